// Finds the parts of a shown text that are in another language than its page.

/** What a page or a data file says of its own phrases. */
export interface Untranslated {
  /** The edition's language. */
  edition: string;
  /** By the language that they are in. */
  phrases: Record<string, string[]>;
}

export interface Run {
  text: string;
  /** Absent for the page's own. */
  language?: string;
}

/** Where texts are joined that may be in different languages, as in "Engineer · 서울". */
const JOINTS = /( · |, |: | \(|\))/;

export const hasLetters = (text: string) => /\p{L}/u.test(text);

export function phrasesOf(text: string): string[] {
  return text
    .split(JOINTS)
    .filter(hasLetters)
    .map((phrase) => phrase.trim());
}

/** Punctuation and numbers go with the phrase before them. */
export function runsOf(text: string, languageOf: (phrase: string) => string | undefined): Run[] {
  const runs: Run[] = [];
  let opening = "";
  for (const part of text.split(JOINTS)) {
    const last = runs.at(-1);
    const language = hasLetters(part) ? languageOf(part.trim()) : last?.language;
    if (last && last.language === language) last.text += part;
    else if (hasLetters(part)) runs.push({ text: last ? part : opening + part, language });
    else opening += part;
  }
  return runs;
}
