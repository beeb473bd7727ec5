import { DATA_ID, ROOT_ID } from "../constants";

/** File names are limited to 255 bytes, and a UTF-8 character takes up to four. */
const MAX_LETTERS = 60;

/** Element IDs that every page uses, so no heading or project may have them. */
export const RESERVED_IDS = [ROOT_ID, DATA_ID];

/** Device names, which Windows forbids as file names. Also matches a URL path's last segment. */
const DEVICE_NAME = /(^|\/)(con|prn|aux|nul|(com|lpt)([\d¹²³]|%C2%B[923]))$/i;

/** A URL slug, not transliterated. Empty when the text has no letters or digits. */
export function slugOf(text: string): string {
  const words = text
    .normalize()
    .toLowerCase()
    .replace(/(?<=[a-z])(\+\+|#)(?![\p{L}\d])/gu, (mark) => (mark === "#" ? "-sharp" : "pp"))
    .replace(/['’]/g, "")
    .match(/[\p{L}\p{N}_][\p{L}\p{M}\p{N}_]*/gu);
  return [...(words ?? []).join("-")].slice(0, MAX_LETTERS).join("").replace(/-$/, "");
}

export function pathUnder(parent: string, slug: string): string {
  return `${parent}/${encodeURIComponent(slug)}`;
}

/** Returns a function that makes names unique, by numbering duplicates and device names. */
export function uniqueNames(reserved: string[] = []): (name: string) => string {
  const counts = new Map(reserved.map((name) => [name, 1]));
  return (name) => {
    let unique = name;
    while (counts.has(unique) || DEVICE_NAME.test(unique)) {
      counts.set(name, (counts.get(name) ?? 1) + 1);
      unique = `${name}-${counts.get(name)}`;
    }
    counts.set(unique, 1);
    return unique;
  };
}
