import assert from "node:assert";

/** Returns a list or a text, and fails if it is empty, since any claim about all of it would hold. */
export function nonEmpty<Items extends { length: number }>(items: Items): Items {
  assert(items?.length > 0, "There is nothing to check.");
  return items;
}
