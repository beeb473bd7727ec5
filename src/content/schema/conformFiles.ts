import type { Report } from "../../model/build/problems";
import type { Edition } from "../languages/edition";
import { overlay } from "../languages/overlay";
import type { ParsedFile } from "../syntax/readTree";
import { type ConformRules, conform } from "./conform";
import type { JsonSchema } from "./jsonSchema";
import { isGroup, type SourceFile } from "./source";

/** The first language's file, and the edition's own if it has one. */
export type EditionFiles = [base: ParsedFile, own?: ParsedFile];

export function conformFiles(
  [base, own]: EditionFiles,
  schema: JsonSchema,
  rules: Pick<ConformRules, "unknownKey" | "isShared">,
  edition: Edition,
  report: Report,
): SourceFile {
  const read = (file: ParsedFile, writtenIn: string) =>
    conform(file, schema, { ...rules, edition, writtenIn }, report);
  const source = read(base, edition.languages[0]);
  if (!own) return source;
  const translated = read(own, edition.language);
  for (const [key, value] of Object.entries(isGroup(translated.value) ? translated.value : {})) {
    if (value === undefined || !rules.isShared?.([key])) continue;
    const problem = `This is the same in every language. Move it to ${base.file}.`;
    report(translated.problem("error", [key], problem));
  }
  return overlay(source, translated, report);
}
