import type { z } from "zod";
import type { Report } from "../../model/build/problems";
import type { Edition } from "../languages/edition";
import { translationsByKey } from "../languages/translations";
import type { ParsedFile } from "../syntax/readTree";
import { pairsOf } from "../syntax/tree";
import type { UnknownKey } from "./conform";
import { conformFiles, type EditionFiles } from "./conformFiles";
import { jsonSchemaOf, normalizeKey } from "./jsonSchema";
import { isTranslatedSetting, type Settings, settingsSchema } from "./settings";
import { isGroup, type Path, type SourceFile } from "./source";

const MAX_LISTED_KEYS = 40;

export function unknownKey({ suggestion, known }: UnknownKey): ["error", string] {
  const others =
    known.length > MAX_LISTED_KEYS
      ? "docs/settings.md lists them all."
      : `The keys here are: ${known.join(", ")}.`;
  const hint = suggestion ? `Did you mean "${suggestion}"?` : others;
  return ["error", `There is no such setting. ${hint}`];
}

type PathIssue = { path: PropertyKey[]; message: string };

/** For a union, keeps only the issues of the variant whose shape the value has. */
function issuesOfMatchingVariant(issue: z.core.$ZodIssue): PathIssue[] {
  if (issue.code !== "invalid_union") return [issue];
  const taken = issue.errors.find((faults) => faults.some(({ path }) => path.length > 0));
  return (taken ?? issue.errors[0] ?? [])
    .flatMap(issuesOfMatchingVariant)
    .map(({ path, message }) => ({ path: [...issue.path, ...path], message }));
}

const isShared = ([key]: Path) => !isTranslatedSetting(key);

function withWordsByKey({ file, tree }: ParsedFile, edition: Edition): ParsedFile {
  const pairs = pairsOf(tree).map((pair) =>
    normalizeKey(pair.key) === "words"
      ? { ...pair, tree: translationsByKey(pair.tree, edition) }
      : pair,
  );
  return { file, tree: pairs.length > 0 ? { pairs } : tree };
}

/** A UI string overridden for another language must not replace this edition's built-in one. */
function dropOtherLanguageWords({ value, texts }: SourceFile, { language }: Edition): void {
  const words = isGroup(value) && isGroup(value.words) ? value.words : {};
  for (const { path, language: spoken } of texts) {
    if (path[0] === "words" && spoken !== language) delete words[String(path[1])];
  }
}

/** An invalid value is an error. It falls back to its default, so that checking can continue. */
export function parseStrictly<Value>(schema: z.ZodType<Value>, source: SourceFile, report: Report) {
  const valid = isGroup(source.value) ? source.value : {};
  const issues = schema.safeParse(source.value ?? {}).error?.issues ?? [];
  for (const { path, message } of issues.flatMap(issuesOfMatchingVariant)) {
    report(source.problem("error", path, message));
    valid[String(path[0])] = undefined;
  }
  return schema.parse(valid);
}

export function readSettings(
  files: EditionFiles,
  edition: Edition,
  report: Report,
): { settings: Settings; source: SourceFile } {
  const [base, own] = files;
  const rules = { unknownKey, isShared };
  const source = conformFiles(
    [withWordsByKey(base, edition), own],
    jsonSchemaOf(settingsSchema),
    rules,
    edition,
    report,
  );
  dropOtherLanguageWords(source, edition);
  for (const { path } of source.texts.filter(({ text }) => /\bpdf_?only\s*[:：=]/i.test(text))) {
    const problem = '"pdfOnly" is read as part of this text. Start its line with no indentation.';
    report(source.problem("error", path, problem));
  }
  return { settings: parseStrictly(settingsSchema, source, report), source };
}
