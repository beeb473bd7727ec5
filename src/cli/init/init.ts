import { lstat, readdir, readFile, rename } from "node:fs/promises";
import { join } from "node:path";
import { type Command, InvalidArgumentError, Option } from "commander";
import { APPLICATIONS_FOLDER, RESUME_NAMES, SETTINGS_NAMES } from "../../content/folder/fileNames";
import { writeAtomically } from "../../disk/writeAtomically";
import type { OwnerFile } from "../../model/build/files";
import { codeOf, PlainError } from "../../model/build/problems";
import { printLine } from "../terminal";
import { cloudflareSteps, pagesSteps, WORKFLOW_STEPS } from "./deploySteps";
import { type SourceInFolder, sourceInFolder } from "./sourceInFolder";
import {
  APPLICATIONS_NOTICE,
  applicationFiles,
  type Hosts,
  manifestFile,
  pinOf,
  STARTER,
  settingsFiles,
  vendoredCopy,
} from "./starterFiles";
import { mayBeDeployed, newWorkerName, workerNameNotice } from "./workerName";

interface InitOptions extends Hosts {
  from?: string;
  workflow?: boolean;
  hompy?: string;
}

function parseSource(text: string): string {
  if (/^(git\+\w+|git|github|https?|ssh):|^git@|\.(tgz|tar\.gz)$/.test(text)) return text;
  throw new InvalidArgumentError("Expected a git URL, or the path or address of a .tgz file.");
}

function listFolder(directory: string): Promise<string[]> {
  return readdir(directory).catch((error: unknown) => {
    if (codeOf(error) === "ENOENT") return [];
    throw codeOf(error) === "ENOTDIR" ? new PlainError(`${directory} is not a folder.`) : error;
  });
}

/**
 * Writes the files that do not exist yet, and resolves to those. On a full disk it writes none and
 * moves no source, since a second run would take a part of them for the owner's own.
 */
async function writeNew(directory: string, files: OwnerFile[], move: SourceInFolder["rename"]) {
  const fresh: OwnerFile[] = [];
  for (const file of files) {
    const found = await lstat(join(directory, file.name)).catch((error: unknown) => {
      if (codeOf(error) !== "ENOENT") throw error;
    });
    if (!found || file.name === move?.from.toLowerCase()) fresh.push(file);
  }
  async function moveSource(): Promise<void> {
    if (!move) return;
    const [from, to] = [join(directory, move.from), join(directory, move.to)];
    await rename(from, to);
    printLine(`Moved ${from} to ${to}`);
  }
  const written = fresh.map(({ name, bytes }) => ({ path: name, bytes }));
  await writeAtomically(directory, written, { beforeRename: moveSource });
  return fresh;
}

function ignoreFile(line: string | undefined): OwnerFile {
  const { name, bytes } = STARTER.ignore;
  return { name, bytes: Buffer.concat([bytes, Buffer.from(line ? `${line}\n` : "")]) };
}

async function init(directory: string, options: InitOptions): Promise<void> {
  const listing = await listFolder(directory);
  const { files: own, imported } =
    options.from === undefined ? {} : await (await import("./ownResume")).ownResume(options.from);
  const source = imported && (await sourceInFolder(directory, listing, imported));
  const present = (...names: string[]) =>
    listing.find((one) => one !== source?.rename?.from && names.includes(one.toLowerCase()));
  const [resume, settings, manifest] = [RESUME_NAMES, SETTINGS_NAMES, ["package.json"]].map(
    (names) => present(...names),
  );
  if (resume && own?.[0] && !(await readFile(join(directory, resume))).equals(own[0].bytes)) {
    const hint = "Move it away, or choose another folder. Nothing was written.";
    throw new PlainError(`${join(directory, resume)} is another resume, and is kept. ${hint}`);
  }

  const manifestText = manifest && (await readFile(join(directory, manifest), "utf8"));
  const isPinned = /"hompy"\s*:/.test(manifestText ?? "");
  const isNewWorker = options.cloudflare && !mayBeDeployed(directory, listing, manifestText);
  const workerName = isNewWorker ? newWorkerName(directory) : undefined;
  const hasFolder = (name: string) => Boolean(present(name));
  // A folder of that name may hold the owner's own programs.
  const applications =
    settings || hasFolder(APPLICATIONS_FOLDER)
      ? []
      : applicationFiles(listing.includes(".gitignore"));
  const files = [
    ...(resume ? [] : (own ?? [STARTER.resume])),
    ...(settings
      ? []
      : settingsFiles(hasFolder, Boolean(resume ?? own), {
          workerName,
          language: imported?.language,
        })),
    ...applications,
    ...(manifest ? [] : [manifestFile(options.hompy, options)]),
    ...(isPinned || options.hompy ? [] : [await vendoredCopy()]),
    ignoreFile(source?.ignoreLine),
    ...(options.workflow ? [STARTER.workflow] : []),
    ...(options.cloudflare ? [STARTER.cloudflareWorkflow] : []),
  ];
  const written = await writeNew(directory, files, source?.rename);
  for (const name of [resume, settings, manifest])
    if (name) printLine(`Kept  ${join(directory, name)}`);
  for (const file of files) {
    printLine(`${written.includes(file) ? "Wrote" : "Kept "} ${join(directory, file.name)}`);
  }
  if (written.some(({ name }) => name.endsWith(".gitignore")))
    printLine(`\n${APPLICATIONS_NOTICE}`);
  if (imported) printLine(`\n${imported.report}`);
  if (source) printLine(`\n${source.warning}`);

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
      "your resume: a JSON Resume, a LinkedIn data export (zip or folder), or a Reactive Resume or RenderCV file",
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
      "\nExamples:\n  hompy init my-site --from resume.json --pages\n  hompy init my-site --from Basic_LinkedInDataExport.zip",
    )
    .action(init);
}
