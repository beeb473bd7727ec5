// Reports the strings that an edition shows untranslated.

import type { Diagnostic } from "../../model/build/problems";
import type { LocalizedText } from "../../model/i18n/languages";
import { formatPath, type PlacedText, type SourceFile, type SourcePlace } from "../schema/source";
import { type Edition, isMultilingual } from "./edition";
import { countryCodeHint, englishNameOf } from "./languageTags";
import { hasLetters } from "./textLanguages";
import type { Translation } from "./translations";

const MAX_NAMED = 30;

export function someOf(names: string[]): string {
  const more = names.length - MAX_NAMED;
  return names.slice(0, MAX_NAMED).join(", ") + (more > 0 ? ` and ${more} more` : "");
}

export function fallbackNote(
  noun: string,
  missing: { name: string; language: string }[],
  { language }: Edition,
): string {
  const shown = [...new Set(missing.map((one) => englishNameOf(one.language) ?? one.language))];
  const [subject, verb] =
    missing.length === 1 ? [`1 ${noun} is`, "shows"] : [`${missing.length} ${noun}s are`, "show"];
  const names = someOf([...new Set(missing.map(({ name }) => name))]);
  return `${subject} not translated into "${language}", and ${verb} in ${shown.join(" or ")}: ${names}.`;
}

function isTranslatable(placed: PlacedText): placed is PlacedText & LocalizedText {
  const { path, text, format, language } = placed;
  const isInLanguage = format === undefined || format === "prose" || format === "name";
  return language !== undefined && path[0] !== "words" && isInLanguage && hasLetters(text);
}

export const translatableTextsOf = (source: SourceFile) => source.texts.filter(isTranslatable);

/** One note per file. Keywords and other names are not counted, as they are rarely translated. */
export function fallbackNotes(source: SourceFile, edition: Edition): Diagnostic[] {
  const missing = translatableTextsOf(source).filter(
    ({ language, format }) => language !== edition.language && format !== "name",
  );
  if (!missing[0]) return [];
  // With many strings, list their entries instead, so that the list stays complete.
  const depth = missing.length > MAX_NAMED ? 2 : undefined;
  const named = missing.map(({ path, language }) => ({
    name: formatPath(path.slice(0, depth)),
    language,
  }));
  const message = fallbackNote("text", named, edition);
  return [{ severity: "note", ...source.namedAt(missing[0].path), message }];
}

export interface PlacedTranslation {
  place: SourcePlace;
  translation: Translation;
}

/** One note per file that has translations into languages which the site does not list. */
export function unshownTranslations(
  translated: PlacedTranslation[],
  edition: Edition,
  source: SourceFile,
): Diagnostic[] {
  const [first, ...more] = translated.filter(
    ({ translation }) => !isMultilingual(edition) || translation.unused.length > 0,
  );
  if (!first) return [];
  const { key, unused } = first.translation;
  const others = more.length > 0 ? `, here and in ${more.length} more` : "";
  const other = unused[0]?.key ?? "";
  const note = isMultilingual(edition)
    ? `"${other}" is not among the site's languages, so its text is not shown${others}. ${countryCodeHint(other)}`
    : `The site has one language, so only the "${key}" text is shown${others}. The setting "languages" adds another.`;
  return [source.problem("note", first.place, note.trim())];
}
