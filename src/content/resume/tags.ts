// Reads the `for` tags by which an application selects, from a resume before or after validation.

/** People also write several tags as "a, b". */
export const splitTags = (written: string) => written.split(/ ?, ?/).filter(Boolean);

const isObject = (value: unknown) => typeof value === "object" && value !== null;

export function ownTags(item: unknown): string[] {
  const written = isObject(item) && "for" in item ? [item.for].flat() : [];
  return written.flatMap((tag) => (typeof tag === "string" ? splitTags(tag) : []));
}

/** The tags of a value and of all that is in it, except in hidden entries. */
export function deepTags(value: unknown): string[] {
  if (!isObject(value) || ("hiddenBy" in value && value.hiddenBy !== undefined)) return [];
  return [...ownTags(value), ...Object.values(value).flatMap(deepTags)];
}
