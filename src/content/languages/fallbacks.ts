// What an edition shows in another language than its own.
import type { SpokenText } from "../../model/languages";
import type { Diagnostic } from "../../model/problems";
import { englishNameOf } from "../language";
import { nameOf, type PlacedText, type Source } from "../schema/source";
import type { Edition } from "./edition";

const MAX_NAMED = 8;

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
  const names = someOf(missing.map(({ name }) => name));
  return `${subject} not translated into "${language}", and ${verb} in ${shown.join(" or ")}: ${names}.`;
}

function isWording(placed: PlacedText): placed is PlacedText & SpokenText {
  const { text, format, language } = placed;
  const isInLanguage = format === undefined || format === "prose" || format === "name";
  return language !== undefined && isInLanguage && /\p{L}/u.test(text);
}

export const spokenTextsOf = (source: Source) => source.texts.filter(isWording);

/** One note for a file. Keywords and other names are the same in most languages, and do not count. */
export function fallbackNotes(source: Source, edition: Edition): Diagnostic[] {
  const missing = spokenTextsOf(source).filter(
    ({ language, format }) => language !== edition.language && format !== "name",
  );
  if (!missing[0]) return [];
  const named = missing.map(({ path, language }) => ({ name: nameOf(path), language }));
  const message = fallbackNote("text", named, edition);
  return [{ severity: "note", ...source.namedAt(missing[0].path), message }];
}
