import { statSync } from "node:fs";
import { basename, dirname, resolve } from "node:path";
import { whyPublished } from "../../content/applications/outputFile";
import {
  editionIn,
  findApplication,
  listApplications,
  readApplication,
  tagProblems,
  unknownLanguage,
} from "../../content/applications/readApplications";
import { type LoadedFolder, loadSite } from "../../content/loadSite";
import { writeAtomically } from "../../disk/writeAtomically";
import type { Printable } from "../../model/build/files";
import { type Diagnostic, hasErrors, PlainError, type Report } from "../../model/build/problems";
import type { ResumeFormat } from "../../model/resume/design";
import { pluralize } from "../../model/text/pluralize";
import type { FontAssets } from "../../publish/packageAssets";
import { writeResume } from "../../publish/resume/formats";
import { printProblems } from "../build/pipeline";
import { DIST } from "../packageRoot";
import { printLine } from "../terminal";
import { outputProblems } from "./gitProblems";

export interface ResumeFlags {
  for?: string;
  all?: boolean;
  letter?: boolean;
  language?: string;
}

type Job = [path: string, printable: Printable];

function generalResume(loaded: LoadedFolder, language: string | undefined): Printable {
  const edition = language ? editionIn(loaded, language) : loaded.editions[0];
  if (!edition) throw new PlainError(unknownLanguage(loaded, language ?? ""));
  return edition.content.pdf;
}

function jobsOf(file: string, flags: ResumeFlags, loaded: LoadedFolder, report: Report): Job[] {
  if (flags.for === undefined && !flags.all) return [[file, generalResume(loaded, flags.language)]];
  const files =
    flags.for === undefined
      ? listApplications(loaded, report)
      : findApplication(flags.for, loaded, report);
  const applications = files.flatMap((one) => readApplication(one, loaded, report) ?? []);
  if (applications.some(({ written }) => written.focus[0])) tagProblems(loaded).forEach(report);
  // A run of letters must not replace the resumes of the run before.
  const suffix = flags.letter && !/letter/i.test(basename(file)) ? "-letter" : "";
  return applications.flatMap(({ tag, resume, letter, source }): Job[] => {
    const printable = flags.letter ? letter : resume;
    if (!printable && !flags.all)
      report(source.problem("error", [], 'This has no letter. Write one under "letter".'));
    const path = flags.all ? file.replace(/\.\w+$/, (ending) => `-${tag}${suffix}${ending}`) : file;
    return printable ? [[path, printable]] : [];
  });
}

function refuseUnsafe(path: string, loaded: LoadedFolder): void {
  if (statSync(path, { throwIfNoEntry: false })?.isDirectory())
    throw new PlainError(`${path} is a folder. Name a file.`);
  const reason = whyPublished(resolve(path), loaded);
  if (!reason) return;
  const hint = "Write it into applications/, or outside the site folder.";
  throw new PlainError(`${path} ${reason}, so the site would publish it. ${hint}`);
}

export async function writeResumes(
  file: string,
  format: ResumeFormat,
  directory: string,
  flags: ResumeFlags,
): Promise<void> {
  const {
    content,
    loaded,
    diagnostics: ofSite,
  } = await loadSite(directory, { isResumeOnly: true });
  // A write-up's warnings are about its page, which is not written here.
  const diagnostics = ofSite.filter(
    ({ severity, file }) => severity === "error" || /^resume\.([\w-]+\.)?\w+$/i.test(file),
  );
  const report: Report = (one: Diagnostic) => diagnostics.push(one);
  function stopOnErrors(): void {
    if (!hasErrors(diagnostics)) return;
    printProblems(directory, diagnostics);
    throw new PlainError("Nothing was written.");
  }

  const jobs = content && loaded ? jobsOf(file, flags, loaded, report) : [];
  stopOnErrors();
  if (!loaded || jobs.length === 0)
    throw new PlainError(
      `There is no application${flags.letter ? " with a letter" : ""} in applications/.`,
    );
  for (const [path] of jobs) refuseUnsafe(path, loaded);

  let assets: Promise<FontAssets> | undefined;
  const loadAssets = () =>
    (assets ??= import("../../publish/packageAssets").then((one) => one.loadFontAssets(DIST)));
  const written = [];
  for (const [path, printable] of jobs)
    written.push({ path, ...(await writeResume(format, printable, loadAssets, report)) });
  stopOnErrors();
  printProblems(directory, diagnostics);
  await writeAtomically(
    dirname(file),
    written.map(({ path, bytes }) => ({ path: basename(path), bytes })),
  );
  for (const { path, pages } of written)
    printLine(`Wrote ${path}${pages ? ` (${pluralize(pages, "page")})` : ""}`);
  const isGeneral = flags.for === undefined && !flags.all;
  if (written[0] && !isGeneral) printProblems(directory, await outputProblems(written[0].path));
}
