// Tells which phrases of an edition's data are in another language. The data is derived from the
// owner's texts by joining, shortening and parsing them, so a phrase is known by its words.
import type { SiteContent } from "../../model/build/files";
import { phrasesOf, type Untranslated } from "../../model/i18n/untranslated";

/** Addresses and names that no page shows. A document's body carries its own marks. */
const UNSHOWN = new Set(
  "kind topic tag path url href link src id styles chunks nodes lines nearest".split(" "),
);

const wordsIn = (phrase: string) => phrase.match(/[\p{L}\p{M}]+/gu) ?? [];

export type LanguageOf = (phrase: string) => string | undefined;

/** Its result is undefined for a phrase in the edition's own language. */
export function languageFinder({ site, texts = [] }: SiteContent): LanguageOf {
  const isOwn = (language: string | undefined) => language === site.language;
  const byPhrase = new Map<string, string>();
  const byWord = new Map<string, Set<string>>();
  for (const { text, language } of texts) {
    for (const phrase of phrasesOf(text))
      if (!isOwn(byPhrase.get(phrase))) byPhrase.set(phrase, language);
    for (const word of wordsIn(text))
      byWord.set(word, (byWord.get(word) ?? new Set()).add(language));
  }
  const languages = [...new Set([site.language, ...texts.map(({ language }) => language)])];
  return (phrase) => {
    const hasAllWords = (language: string) =>
      wordsIn(phrase).every((word) => byWord.get(word)?.has(language));
    const language = byPhrase.get(phrase) ?? languages.find(hasAllWords);
    return isOwn(language) ? undefined : language;
  };
}

function shownTexts(value: unknown): string[] {
  if (typeof value === "string") return [value];
  if (typeof value !== "object" || value === null) return [];
  return Object.entries(value).flatMap(([key, inner]) =>
    UNSHOWN.has(key) ? [] : shownTexts(inner),
  );
}

export type Marker = <Data extends object>(data: Data) => Data & { untranslated?: Untranslated };

/** Returns a function that adds to a page's data, or a data file's, the list of such phrases. */
export function markerOf(content: SiteContent): Marker {
  if (!content.texts) return (data) => data;
  const languageOf = languageFinder(content);
  return (data) => {
    const phrases: Untranslated["phrases"] = {};
    for (const phrase of new Set(Array.isArray(data) ? [] : shownTexts(data).flatMap(phrasesOf))) {
      const language = languageOf(phrase);
      if (!language) continue;
      phrases[language] ??= [];
      phrases[language].push(phrase);
    }
    const isEmpty = Object.keys(phrases).length === 0;
    return isEmpty ? data : { ...data, untranslated: { edition: content.site.language, phrases } };
  };
}
