import type { Diagnostic, Report } from "../../model/build/problems";
import type { Edition } from "../languages/edition";
import { inheritTags } from "../languages/inheritTags";
import { markHiddenEntries } from "../privacy/markHiddenEntries";
import { isFilled } from "../syntax/tree";
import { hasDay, isKnownDate } from "../text/dates";
import { toLink } from "../text/links";
import type { UnknownKey } from "./conform";
import { conformFiles, type EditionFiles } from "./conformFiles";
import { jsonSchemaOf } from "./jsonSchema";
import { type JsonResume, resumeSchema } from "./resume";
import {
  isGroup,
  isHiddenEntry,
  type Path,
  type PlacedText,
  type SourceFile,
  type SourceValue,
} from "./source";

function clearValueAt(value: SourceValue, [key, ...rest]: Path): void {
  if (typeof value !== "object" || key === undefined) return;
  if (rest.length > 0) clearValueAt(Reflect.get(value, key), rest);
  else Reflect.set(value, key, undefined);
}

function isInHiddenEntry(value: SourceValue, [key, ...rest]: Path): boolean {
  if (typeof value !== "object" || key === undefined) return false;
  return isHiddenEntry(value) || isInHiddenEntry(Reflect.get(value, key), rest);
}

function unknownKey({ path, tree, suggestion }: UnknownKey): ["warning", string] | undefined {
  if (!isFilled(tree)) return undefined;
  const what = path.length === 1 ? "section" : "key here";
  const place = path.length === 1 ? 'a standard section, or to "customSections"' : "a standard key";
  const hint = suggestion ? `Did you mean "${suggestion}"?` : `Move its text to ${place}.`;
  return ["warning", `JSON Resume has no such ${what}, so it is not used. ${hint}`];
}

/** One note for the whole file, since otherwise nearly every date would get one. */
function dayNotes(source: SourceFile): Diagnostic[] {
  const [first, ...more] = source.texts.filter(
    ({ format, text }) => format === "date" && hasDay(text),
  );
  if (!first) return [];
  const others = more.length > 0 ? `, and of ${more.length} more` : "";
  const note = `Dates show as a month and a year, so the day of "${first.text}" is left out${others}.`;
  return [source.problem("note", first.path, note)];
}

function formatWarning({ text, format }: PlacedText): string | undefined {
  if (format === "date" && !isKnownDate(text)) {
    return `"${text}" is not a date that can be read for certain, so it is shown as written. Write it as 2024-06, or as Present.`;
  }
  if (format === "link" && toLink(text) === undefined) {
    return `"${text}" is shown as text. For a link, use an http, https, mailto or tel address.`;
  }
  return undefined;
}

function incompleteSections({ customSections }: JsonResume, source: SourceFile): Diagnostic[] {
  return customSections.flatMap(({ title, hiddenBy, summary, highlights, entries }, index) => {
    const hasContent = Boolean(summary ?? highlights[0] ?? entries[0]);
    if (hiddenBy || hasContent === Boolean(title)) return [];
    const problem = `This section has no "${title ? "entries" : "title"}", so it is not shown.`;
    return source.problem("warning", source.itemPath("customSections", index), problem);
  });
}

/**
 * Most real resumes break the official schema, so a wrong value is skipped with a warning.
 * `original` is the first language's resume, when this one is a translation.
 */
export function readResume(
  files: EditionFiles,
  edition: Edition,
  report: Report,
  original?: SourceFile,
): { resume: JsonResume; source: SourceFile } | undefined {
  const problems: Diagnostic[] = [];
  const collect: Report = (one) => problems.push(one);
  const [parsed, own] = files;
  const schema = jsonSchemaOf(resumeSchema);
  const marked: EditionFiles = [
    markHiddenEntries(parsed, schema, edition, collect),
    own && markHiddenEntries(own, schema, edition, collect, true),
  ];
  const source = conformFiles(marked, schema, { unknownKey }, edition, collect);
  const { value } = source;
  if (!isGroup(value) || !isGroup(value.basics) || typeof value.basics.name !== "string") {
    const cause = parsed.tree ? "basics.name is missing or is not text" : "the file is empty";
    const hint = 'The least that works is {"basics": {"name": "Your Name"}}.';
    const { line } = source.placeOf(["basics", "name"]);
    const problem = `This is not a JSON Resume: ${cause}. ${hint}`;
    report(source.problem("error", { line, written: [] }, problem));
    return undefined;
  }

  source.texts = source.texts.filter(({ path }) => !isInHiddenEntry(value, path));
  for (const problem of [...problems, ...dayNotes(source)]) report(problem);
  for (const placed of source.texts) {
    const warning = formatWarning(placed);
    if (warning) report(source.problem("warning", placed.path, warning));
  }
  for (const { path, message } of resumeSchema.safeParse(value).error?.issues ?? []) {
    // Skipping an invalid `only` would publish the entry where the owner does not want it.
    if (path.at(-1) === "only") report(source.problem("error", path, message));
    else report(source.problem("warning", path, `${message} Until then it is skipped.`));
    clearValueAt(value, path);
  }
  if (original) inheritTags(source, original, report);
  const resume = resumeSchema.parse(value);
  for (const problem of incompleteSections(resume, source)) report(problem);
  return { resume, source };
}
