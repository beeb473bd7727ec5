import { builtInWordsOf, type Words } from "../model/words";
import type { Word } from "../model/words/catalog";

const english = builtInWordsOf("en");
const BUILT_IN: Record<string, Words> = { en: english, ko: builtInWordsOf("ko") };
const TAG_OF_NAME = new Map([
  ["english", "en"],
  ["korean", "ko"],
  ["한국어", "ko"],
]);

export function toLanguageTag(written: string): string | undefined {
  const tag = TAG_OF_NAME.get(written.toLowerCase()) ?? written.replace("_", "-");
  const isWellFormed = /^[a-z]{2,3}(-[a-z]{4})?(-[a-z]{2}|-\d{3})?$/i.test(tag);
  return isWellFormed ? Intl.getCanonicalLocales(tag)[0] : undefined;
}

export function builtInWords(tag: string): Words | undefined {
  return BUILT_IN[new Intl.Locale(tag).language];
}

export function wordsFor(tag: string, own: Record<string, Word | undefined>): Words {
  const filled = Object.entries(own).filter(([, word]) => word !== undefined);
  return { ...(builtInWords(tag) ?? english), ...Object.fromEntries(filled) };
}
