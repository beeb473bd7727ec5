import type { StoredEntry } from "../../../model/guestbook/guestbook";

/** Letters that NFKD does not decompose. */
const PLAIN_LETTERS: Record<string, string> = { ø: "o", ł: "l", đ: "d", ı: "i", ß: "ss", æ: "ae" };

/** Drops case and accents. NFKD splits Hangul into jamo, so a half-typed syllable matches. */
function fold(text: string): string {
  const unmarked = text.normalize("NFKD").replace(/\p{M}/gu, "").toLowerCase();
  return unmarked.replace(/[øłđıßæ]/g, (letter) => PLAIN_LETTERS[letter] ?? letter);
}

/** Matches entries with every query word in their name, message or reply, or an entry by its ID. */
export function searchEntries(entries: StoredEntry[], query: string): StoredEntry[] {
  const wanted = fold(query).match(/\S+/g);
  if (!wanted) return entries;
  const number = Number(/^(?:no\.?|#)?(\d+)$/.exec(wanted.join(""))?.[1]);
  return entries.filter(({ id, name, message, reply = "" }) => {
    const text = fold(`${name} ${message} ${reply}`);
    return id === number || wanted.every((word) => text.includes(word));
  });
}
