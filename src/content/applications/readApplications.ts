// Only `hompy resume`, `hompy check` and the editor read applications, so no build can print or publish one.
import { posix } from "node:path";
import type { ListedFile, Printable } from "../../model/build/files";
import type { Diagnostic, Report } from "../../model/build/problems";
import { groupBy } from "../../model/pages/paging";
import { toTag } from "../../model/visits/insights";
import { APPLICATIONS_FOLDER } from "../folder/fileNames";
import { MEGABYTE } from "../folder/folder";
import { FolderListing, stemOf } from "../folder/listing";
import { MAX_TEXT_MEGABYTES } from "../folder/siteFiles";
import type { Edition } from "../languages/edition";
import type { LoadedFolder } from "../loadSite";
import { applicationSchema, type WrittenApplication } from "../schema/application";
import { conform } from "../schema/conform";
import { jsonSchemaOf } from "../schema/jsonSchema";
import { parseStrictly, unknownKey } from "../schema/readSettings";
import type { SourceFile } from "../schema/source";
import type { LoadedEdition } from "../site/readEdition";
import { type ParsedFile, readDataTree } from "../syntax/readTree";
import { isApplicationFile } from "./applicationFiles";
import { type Choice, nearestHint, unusedTags } from "./selection";
import { tailor } from "./tailor";

const MAX_APPLICATIONS = 500;
const ignore: Report = () => {};

export interface ApplicationFile {
  /** The file's name as a `?from=` tag. `--for` takes it too. */
  tag: string;
  file: ListedFile;
}

export interface Application {
  tag: string;
  written: WrittenApplication;
  source: SourceFile;
  resume: Printable;
  letter?: Printable;
  choices: Choice[];
  /** The sections that are printed, if not all. */
  sections?: string[];
}

export function listApplications({ folder }: LoadedFolder, report: Report): ApplicationFile[] {
  const listing = new FolderListing(folder.root);
  const fail = (file: string, message: string): [] => {
    report({ severity: "error", file, message });
    return [];
  };
  const outside = "This leads out of the site folder, so it is not read. Move it into the folder.";
  const [written] = folder.find(APPLICATIONS_FOLDER);
  if (!written) return [];
  if (!listing.has(written)) return fail(written, outside);
  const real = listing.findFolder(written);
  const names = real ? listing.namesIn(real).filter(isApplicationFile) : [];
  if (names.length > MAX_APPLICATIONS)
    return fail(
      written,
      `This has more than ${MAX_APPLICATIONS} applications. Move old ones into a subfolder.`,
    );

  const paths = names.map((name) => posix.join(written, name));
  return [...groupBy(paths, (name) => [toTag(stemOf(name))])].flatMap(
    ([tag, [name = "", rival]]) => {
      const file = listing.file(name);
      if (!tag) return fail(name, "Its name is its tag, so it needs a letter or a digit.");
      if (rival) return fail(rival, `This has the same tag as ${name}: "${tag}". Rename one.`);
      if (!file) return fail(name, outside);
      if (file.size > MAX_TEXT_MEGABYTES * MEGABYTE)
        return fail(name, `This is larger than the limit of ${MAX_TEXT_MEGABYTES} MB.`);
      return { tag, file: { ...file, name } };
    },
  );
}

/** `name` may also be the file's name or path, as a shell completes it. */
export function findApplication(name: string, loaded: LoadedFolder, report: Report) {
  const wanted = toTag(name.replace(/^.*[\\/]|\.(ya?ml|json)$/gi, ""));
  const problems: Diagnostic[] = [];
  const all = listApplications(loaded, (problem) => problems.push(problem));
  const found = all.filter(({ tag }) => tag === wanted);
  // Another application's problem matters only if it may be the reason that this one is missing.
  if (found[0]) return found;
  for (const one of problems) report(one);
  if (problems.some(({ file }) => toTag(stemOf(file)) === wanted)) return [];
  const tags = all.map(({ tag }) => tag);
  const hint = nearestHint(
    wanted,
    tags,
    `Write it in ${APPLICATIONS_FOLDER}/${wanted || "NAME"}.yaml.`,
  );
  const message = `There is no application "${name}". ${hint}`;
  report({ severity: "error", file: APPLICATIONS_FOLDER, message });
  return [];
}

/** "ko" finds a site's "ko-KR", and "ko-KR" its "ko". */
export function editionIn({ editions }: LoadedFolder, language: string): LoadedEdition | undefined {
  const find = (keyOf: (tag: string) => string) =>
    editions.find(({ forPrint }) => keyOf(forPrint.language) === keyOf(language));
  return find((tag) => tag.toLowerCase()) ?? find((tag) => tag.toLowerCase().replace(/-.*/, ""));
}

export function unknownLanguage({ editions }: LoadedFolder, language: string): string {
  const known = editions.map(({ forPrint }) => forPrint.language).join(", ");
  return `The site is not in "${language}", only in ${known}. Add it to "languages" in hompy.yaml, with a translation.`;
}

function readIn(
  parsed: ParsedFile,
  { forPrint }: LoadedEdition,
  loaded: LoadedFolder,
  report: Report,
) {
  const [first, ...others] = loaded.editions;
  const { language } = forPrint;
  const languages = others.map((one) => one.forPrint.language);
  const edition: Edition = { language, languages: [first.forPrint.language, ...languages] };
  const rules = { edition, writtenIn: language, unknownKey };
  const source = conform(parsed, jsonSchemaOf(applicationSchema), rules, report);
  return { source, written: parseStrictly(applicationSchema, source, report) };
}

/** Names the resume's tags that no application asks for. */
export function tagProblems(loaded: LoadedFolder): Diagnostic[] {
  const [first] = loaded.editions;
  const focus = listApplications(loaded, ignore).flatMap(({ file }) => {
    const parsed = readDataTree({ name: file.name, bytes: file.read() }, ignore);
    return parsed ? readIn(parsed, first, loaded, ignore).written.focus : [];
  });
  return focus[0] ? unusedTags(first.written.resumeSource, focus) : [];
}

export function readApplication(
  { tag, file }: ApplicationFile,
  loaded: LoadedFolder,
  report: Report,
): Application | undefined {
  const parsed = readDataTree({ name: file.name, bytes: file.read() }, report);
  if (!parsed) return undefined;
  // The language decides how a text such as { en: …, ko: … } is read, so find it first.
  const [first] = loaded.editions;
  const { language } = readIn(parsed, first, loaded, ignore).written;
  const edition = language ? editionIn(loaded, language) : first;
  const read = { tag, ...readIn(parsed, edition ?? first, loaded, report) };
  if (edition) return { ...read, ...tailor(read, [edition, first], report) };
  report(read.source.problem("error", ["language"], unknownLanguage(loaded, language ?? "")));
  return undefined;
}
