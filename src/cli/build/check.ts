import type { Command } from "commander";
import { APPLICATIONS_FOLDER } from "../../content/folder/fileNames";
import type { PublishedFile } from "../../model/build/files";
import { type Diagnostic, hasErrors } from "../../model/build/problems";
import { PATHS } from "../../model/pages/routes";
import { pluralize } from "../../model/text/pluralize";
import { printLine } from "../terminal";
import { type BuildResult, buildSite, formatDiagnostic, inReadingOrder } from "./pipeline";
import { addTargetOption, type TargetOptions } from "./target";

const SEVERITIES: Diagnostic["severity"][] = ["error", "warning", "note"];

async function describePdf({ path, bytes, load }: PublishedFile): Promise<string> {
  const count = await (await import("../../publish/pdf/pageCount")).pageCountOf(
    (await load?.()) ?? bytes,
  );
  return count === undefined
    ? `The PDF at /${path} cannot be opened. Is it damaged, or does it ask for a password?`
    : `The PDF at /${path} has ${pluralize(count, "page")}.`;
}

const isResumePdf = ({ path, isVerbatim }: PublishedFile) =>
  !isVerbatim && `/${path}`.endsWith(PATHS.resumePdf);

/** Adds what a build does not look at: the applications, and the page counts as `lines`. */
export async function findingsOf({ built, loaded, diagnostics }: BuildResult) {
  const applications = loaded?.folder.find(APPLICATIONS_FOLDER)[0]
    ? await (await import("../resume/checkApplications")).checkApplications(loaded)
    : { lines: [], diagnostics: [] };
  const pdfs = await Promise.all(built?.files.filter(isResumePdf).map(describePdf) ?? []);
  return {
    diagnostics: [...diagnostics, ...applications.diagnostics].sort(inReadingOrder),
    lines: [...pdfs, ...applications.lines],
  };
}

async function check(directory: string, { target }: TargetOptions): Promise<void> {
  const result = await buildSite(directory, {
    target,
    continuesPastErrors: true,
    writesNothing: true,
    showsNotes: true,
  });
  const { diagnostics, lines } = await findingsOf(result);
  // Group the withheld items, so that a post withheld by mistake is easy to spot.
  const withheld = diagnostics.filter(({ isWithheld }) => isWithheld);
  const others = diagnostics.filter(({ isWithheld }) => !isWithheld);
  const print = (one: Diagnostic) => printLine(formatDiagnostic(directory, one));
  if (withheld.length > 0) {
    printLine(`Withheld (${withheld.length}):`);
    withheld.forEach(print);
    if (others.length > 0) printLine("");
  }
  others.forEach(print);
  const counts = SEVERITIES.flatMap((severity) => {
    const { length } = diagnostics.filter((diagnostic) => diagnostic.severity === severity);
    return length > 0 ? pluralize(length, severity) : [];
  });
  const verdict = result.built ? "The site can be built." : "The site cannot be built yet.";
  if (counts.length > 0) printLine("");
  for (const line of lines) printLine(line);
  printLine(`${counts.join(", ") || "No problems"}. ${verdict}`);
  if (hasErrors(diagnostics)) process.exitCode = 1;
}

export function addCheckCommand(program: Command): void {
  addTargetOption(program.command("check"))
    .summary("list a site folder's problems")
    .description(
      "List every problem of a site folder, with its file and line, and count the pages of its PDF and of each application. Nothing is written.",
    )
    .argument("[DIR]", "the site folder", ".")
    .addHelpText(
      "after",
      `
What it lists:
  error    stops a build or an application, and makes this command exit with 1
  warning  something is skipped, or shown otherwise than you may expect
  note     what is withheld and why, a placeholder that is still in use, or advice`,
    )
    .action(check);
}
