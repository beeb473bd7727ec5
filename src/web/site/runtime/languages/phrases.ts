// The phrases that the data so far has named as not translated.
import { type Run, runsOf, type Untranslated } from "../../../../model/i18n/untranslated";

const byEdition = new Map<string, Map<string, string>>();
let shown: string | undefined;

export function learnPhrases<Data extends { untranslated?: Untranslated }>(data: Data): Data {
  if (!data.untranslated) return data;
  const { edition, phrases } = data.untranslated;
  const known = byEdition.get(edition) ?? new Map();
  byEdition.set(edition, known);
  for (const [language, listed] of Object.entries(phrases))
    for (const phrase of listed) known.set(phrase, language);
  return data;
}

export function showPhrasesOf(edition: string): void {
  shown = edition;
}

/** Forgets every other page's, so that the build and the browser render this one alike. */
export function startPhrases(data: {
  untranslated?: Untranslated;
  page: { language: string };
}): void {
  byEdition.clear();
  learnPhrases(data);
  showPhrasesOf(data.page.language);
}

export const hasPhrases = () => shown !== undefined && byEdition.has(shown);

export function shownRunsOf(text: string): Run[] {
  const known = byEdition.get(shown ?? "");
  return runsOf(text, (phrase) => known?.get(phrase));
}
