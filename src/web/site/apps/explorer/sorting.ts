import type { LocatedNode } from "../../../../model/desktop/fileTree";

export const COLUMNS = ["name", "kind", "tags", "date", "size"] as const;
export type Column = (typeof COLUMNS)[number];

/** With no column, files are in the owner's order. */
export interface Order {
  column?: Column;
  isDescending?: boolean;
}

/** Folders come first, and files with no value last, in either direction. */
export function sorted(
  items: LocatedNode[],
  { column, isDescending }: Order,
  language: string,
): LocatedNode[] {
  if (!column) return items;
  const { compare } = new Intl.Collator(language, { numeric: true });
  const keyOf = ({ node }: LocatedNode) => `${node[column === "name" ? "title" : column] ?? ""}`;
  const rankOf = (item: LocatedNode) => (item.node.children ? 0 : 2) + (keyOf(item) ? 0 : 1);
  return items.toSorted(
    (a, b) => rankOf(a) - rankOf(b) || compare(keyOf(a), keyOf(b)) * (isDescending ? -1 : 1),
  );
}
