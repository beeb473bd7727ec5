import { DATA_ID, ROOT_ID } from "../constants";

/** A file name has room for 255 bytes, and a letter takes up to four. */
const MAX_LETTERS = 60;

/** The ids of the page itself, which no heading or project may take. */
export const RESERVED_IDS = [ROOT_ID, DATA_ID];

/** Windows cannot make a file or folder with a device's name. Matches a URL path's last segment too. */
const DEVICE_NAME = /(^|\/)(con|prn|aux|nul|(com|lpt)([\d¹²³]|%C2%B[923]))$/i;

/** A step of an address, in the text's own letters. Empty when the text has none. */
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

/** Returns a function that numbers a name if it is taken or a device's, and then takes it. */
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
