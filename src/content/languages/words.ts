import type { Diagnostic } from "../../model/build/problems";
import { builtInWordsOf, type Words } from "../../model/i18n/words";
import type { UiString } from "../../model/i18n/words/catalog";
import type { ResumeAndSettings } from "../site/reading";
import { type Edition, isMultilingual } from "./edition";
import { someOf } from "./fallbacks";
import { builtInWords, englishNameOf } from "./languageTags";

/** Each UI string by its key, with the language that it is written in. */
export type UiStrings = Map<string, { word: UiString; language: string }>;

function dateWordsOf(language: string): Pick<Words, "months" | "monthAndYear"> {
  const format = new Intl.DateTimeFormat(language, {
    year: "numeric",
    month: "short",
    calendar: "gregory",
    timeZone: "UTC",
  });
  const partsOf = (month: number) => format.formatToParts(Date.UTC(2000, month));
  const nameOf = (month: number) =>
    partsOf(month).find(({ type }) => type === "month")?.value ?? "";
  return {
    months: Array.from({ length: 12 }, (_, month) => nameOf(month)),
    monthAndYear: partsOf(0)
      .map(({ type, value }) => (type === "month" || type === "year" ? `{${type}}` : value))
      .join(""),
  };
}

/** The owner's UI strings override the built-in ones, which override the first language's. */
export function uiStringsOf(
  edition: Edition,
  own: Record<string, UiString | undefined>,
  first?: UiStrings,
): UiStrings {
  const { language } = edition;
  const localized = (words: Record<string, UiString | undefined>, language: string) =>
    Object.entries(words).flatMap(([key, word]) =>
      word === undefined ? [] : [[key, { word, language }] as const],
    );
  const given = builtInWords(language) ?? (isMultilingual(edition) ? dateWordsOf(language) : {});
  return new Map([
    ...(first ?? localized(builtInWordsOf("en"), "en")),
    ...localized(given, language),
    ...localized(own, language),
  ]);
}

export function plainWords(words: UiStrings): Words {
  return Object.fromEntries([...words].map(([key, { word }]) => [key, word])) as Words;
}

export function missingWords(
  words: UiStrings,
  edition: Edition,
  { settings, settingsSource: source }: Pick<ResumeAndSettings, "settings" | "settingsSource">,
): Diagnostic[] {
  const { language } = edition;
  const missing = [...words].filter(([, word]) => word.language !== language);
  const [first] = missing;
  if (!first) return [];
  const shown = englishNameOf(first[1].language);
  if (!Object.values(settings.words).some(Boolean)) {
    const [key, hint] = isMultilingual(edition)
      ? ["languages", `Translate it under "words", as in words: { ${language}: { main: … } }.`]
      : ["language", 'Use "en" or "ko", or translate it under "words".'];
    const problem = `The interface has no "${language}", so it is ${shown}. ${hint}`;
    return [source.problem("warning", [key], problem)];
  }
  const keys = someOf(missing.map(([key]) => key));
  const note = `${missing.length} of the interface's ${words.size} words are not translated into "${language}", and show in ${shown}: ${keys}.`;
  return isMultilingual(edition) ? [source.problem("note", ["words"], note)] : [];
}
