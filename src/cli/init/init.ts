import { type Command, InvalidArgumentError, Option } from "commander";
import { printLine } from "../terminal";
import { createSite, type SiteOptions } from "./createSite";
import { cloudflareSteps, pagesSteps, WORKFLOW_STEPS } from "./deploySteps";
import { pinOf } from "./starterFiles";
import { workerNameNotice } from "./workerName";

interface InitOptions extends SiteOptions {
  from?: string;
}

function parseSource(text: string): string {
  if (/^(git\+\w+|git|github|https?|ssh):|^git@|\.(tgz|tar\.gz)$/.test(text)) return text;
  throw new InvalidArgumentError("Expected a git URL, or the path or address of a .tgz file.");
}

async function init(directory: string, options: InitOptions): Promise<void> {
  const own =
    options.from === undefined
      ? undefined
      : await (await import("./ownResume")).ownResume(options.from);
  const { manifest, manifestText, isPinned } = await createSite(directory, options, own);
  if (own?.imported) printLine(`\n${own.imported.report}`);

  // An existing package.json may have other scripts, and may not depend on Hompy.
  const install = manifest && !isPinned ? `npm install "${pinOf(options.hompy)}"` : "npm install";
  const steps = [install, manifest ? "npx --no -- hompy dev" : "npm run dev"];
  const enter =
    directory === "." ? [] : [`cd ${/\s/.test(directory) ? `"${directory}"` : directory}`];
  printLine(`\nTo see your site while you edit it:\n  ${[...enter, ...steps].join("\n  ")}`);
  if (options.pages) printLine(`\n${pagesSteps(manifestText, options.cloudflare)}`);
  if (options.workflow) printLine(`\n${WORKFLOW_STEPS}`);
  if (options.cloudflare) {
    printLine(`\n${await workerNameNotice(directory)}\n\n${cloudflareSteps(manifestText)}`);
  }
}

export function addInitCommand(program: Command): void {
  program
    .command("init")
    .summary("start a site folder")
    .description(
      "Start a site folder: a resume, commented settings, a write-up, a draft post, an application, and a package.json that pins Hompy. A file that exists is never overwritten.",
    )
    .argument("[DIR]", "the folder, which is made if it is missing", ".")
    .option(
      "--from <RESUME>",
      "your resume: a PDF, a Word file, a JSON Resume, a LinkedIn data export (zip or folder), or a Reactive Resume or RenderCV file",
    )
    .option("--pages", "add a script that pushes only the built files to GitHub Pages")
    .addOption(
      new Option(
        "--workflow",
        "as --pages, and add a workflow that builds on GitHub, from sources that are public on the free plan",
      ).implies({ pages: true }),
    )
    .option("--cloudflare", "add a deploy script and a workflow for Cloudflare")
    .option(
      "--hompy <SOURCE>",
      "a git URL or tarball to pin (default: a copy of this Hompy, in DIR/vendor)",
      parseSource,
    )
    .addHelpText(
      "after",
      "\nExamples:\n  hompy init my-site --from resume.pdf --pages\n  hompy init my-site --from Basic_LinkedInDataExport.zip",
    )
    .action(init);
}
