// Joins two lines of a paragraph, with a space, with nothing, or without the hyphen between them.

export interface Hyphens {
  /** The document's words, in lower case. */
  words: Set<string>;
  /** Whether the program that made it splits words. */
  isHyphenated: boolean;
}

const COMPOUND_START = /^(self|non|cross|multi|real|full|end|open|high|low|large|well|co|on|e)$/i;
const CUT_URL = /[a-z]\.[a-z]{2,}\/\S*[/_=-]$|\S@([\w-]*|\S*\.c?o?)$|\S[/-]$|^https?:\S+$/;
/** Korean may wrap inside a word. These cannot start one. */
const KOREAN_ENDING =
  /^([을를은는의에로와과고며여서다요]|습?니다|으로|에서|하여|하고|했습니다)[.,]?( |$)/;

/** What `before` ends as, when `after` follows it. */
export function endOfLine(before: string, after: string, { words, isHyphenated }: Hyphens): string {
  const [, compound = "", stem] = /(\S*?)(\p{L}+)-$/u.exec(before.slice(-80)) ?? [];
  if (stem === undefined) {
    const isCut =
      (CUT_URL.test(before.slice(-200)) && !after.startsWith("(")) ||
      (/[가-힣]$/.test(before) && KOREAN_ENDING.test(after));
    return isCut ? before : `${before} `;
  }
  const [rest = ""] = /^\p{L}+/u.exec(after) ?? [];
  const has = (word: string) => words.has(word.toLowerCase());
  const isCompound = has(`${stem}-${rest}`) || /[-/@]/.test(compound) || COMPOUND_START.test(stem);
  const isSplit = has(stem + rest) || (isHyphenated && !isCompound && /^\p{Ll}/u.test(rest));
  return isSplit ? before.slice(0, -1) : before;
}
