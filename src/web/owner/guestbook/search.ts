import type { StoredEntry } from "../../../model/guestbook/guestbook";

/** Unicode does not split these into a letter and a mark. */
const PLAIN_LETTERS: Record<string, string> = { ø: "o", ł: "l", đ: "d", ı: "i", ß: "ss", æ: "ae" };

/** Without case or accents. Hangul falls into its letters, so a half-typed syllable matches. */
function fold(text: string): string {
  const unmarked = text.normalize("NFKD").replace(/\p{M}/gu, "").toLowerCase();
  return unmarked.replace(/[øłđıßæ]/g, (letter) => PLAIN_LETTERS[letter] ?? letter);
}

/** The entries that have every word in their name, message or reply, or the one with that number. */
export function matching(entries: StoredEntry[], query: string): StoredEntry[] {
  const wanted = fold(query).match(/\S+/g);
  if (!wanted) return entries;
  const number = Number(/^(?:no\.?|#)?(\d+)$/.exec(wanted.join(""))?.[1]);
  return entries.filter(({ id, name, message, reply = "" }) => {
    const text = fold(`${name} ${message} ${reply}`);
    return id === number || wanted.every((word) => text.includes(word));
  });
}
