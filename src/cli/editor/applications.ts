// What the editor shows of one application, made by the code behind `hompy resume`.
import { namerOf } from "../../content/applications/items";
import {
  type Application,
  findApplication,
  listApplications,
  readApplication,
} from "../../content/applications/readApplications";
import { type LoadedFolder, loadSite } from "../../content/loadSite";
import { includesName } from "../../content/schema/jsonSchema";
import { type Diagnostic, PlainError, type Report } from "../../model/build/problems";
import type { ApplicationReport, Tick } from "../../model/editor/protocol";
import type { ResumeFormat } from "../../model/resume/design";
import { TAG_PARAMETER } from "../../model/visits/insights";
import { type FontAssets, loadFontAssets } from "../../publish/packageAssets";
import { writeResume } from "../../publish/resume/formats";
import { formatDiagnostic } from "../build/pipeline";
import { DIST } from "../packageRoot";

let fonts: Promise<FontAssets> | undefined;
const loadFonts = () => (fonts ??= loadFontAssets(DIST));

function stopOnError(diagnostics: Diagnostic[]): void {
  const error = diagnostics.find(({ severity }) => severity === "error");
  if (error) throw new PlainError(formatDiagnostic(".", error));
}

/** Reads the folder anew. The preview's build may be behind, and skips what is invalid. */
async function open(root: string, file: string) {
  const { loaded, diagnostics } = await loadSite(root, { isResumeOnly: true });
  stopOnError(diagnostics);
  if (!loaded) throw new PlainError("The resume cannot be read.");
  const problems: Diagnostic[] = [];
  const report: Report = (one) => problems.push(one);
  const [found] = findApplication(file, loaded, report);
  return { loaded, problems, report, application: found && readApplication(found, loaded, report) };
}

/** Without their page counts, which take too long for every build. */
export function applicationProblems(loaded: LoadedFolder): Diagnostic[] {
  const problems: Diagnostic[] = [];
  const report: Report = (one) => problems.push(one);
  for (const file of listApplications(loaded, report)) readApplication(file, loaded, report);
  return problems;
}

/** Only what is in a section that the PDF prints. */
function ticksOf({ choices, sections }: Application, loaded: LoadedFolder): Tick[] {
  const nameOf = namerOf(choices);
  const custom = loaded.editions.flatMap(({ written }) => written.resume.customSections);
  const isPrinted = (section: string) =>
    [section, ...custom.flatMap((one) => (one.title === section && one.originalName) || [])].some(
      (name) => !sections || includesName(sections, name),
    );
  return choices
    .filter(({ section }) => isPrinted(section))
    .map((choice) => {
      const { section, isBullet, label, byDefault, omit, include } = choice;
      return {
        section,
        isBullet,
        label,
        byDefault,
        name: nameOf(choice),
        aliases: [...omit, ...include],
      };
    });
}

export async function reportOnApplication(root: string, file: string): Promise<ApplicationReport> {
  const { loaded, problems, report, application } = await open(root, file);
  if (!application) return { problems, ticks: [] };
  const { resume, letter } = application;
  const { bytes, pages, excessLines } = await writeResume("pdf", resume, loadFonts, report);
  const link = resume.linkTag && new URL(resume.linkTag.siteUrl);
  link?.searchParams.set(TAG_PARAMETER, application.tag);
  return {
    problems,
    ticks: ticksOf(application, loaded),
    pages,
    excessLines,
    link: link?.href,
    hasLetter: letter !== undefined,
    pdf: Buffer.from(bytes).toString("base64"),
  };
}

/** As with `hompy resume`, an error means that there is no file. */
export async function downloadApplication(
  root: string,
  file: string,
  format: ResumeFormat,
  isLetter: boolean,
): Promise<Uint8Array> {
  const { problems, report, application } = await open(root, file);
  const printable = isLetter ? application?.letter : application?.resume;
  const written = printable && (await writeResume(format, printable, loadFonts, report));
  stopOnError(problems);
  if (!written) throw new PlainError("This application has no letter.");
  return written.bytes;
}
