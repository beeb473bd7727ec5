// Writes a site folder's first files, for `hompy init` and the wizard.
import { lstat, readdir, readFile, rename } from "node:fs/promises";
import { join } from "node:path";
import { APPLICATIONS_FOLDER, RESUME_NAMES, SETTINGS_NAMES } from "../../content/folder/fileNames";
import type { ImportedFormat } from "../../content/formats/formats";
import { writeAtomically } from "../../disk/writeAtomically";
import type { OwnerFile } from "../../model/build/files";
import { codeOf, PlainError } from "../../model/build/problems";
import { printLine } from "../terminal";
import { type SourceInFolder, sourceInFolder } from "./sourceInFolder";
import {
  APPLICATIONS_NOTICE,
  applicationFiles,
  type Hosts,
  manifestFile,
  STARTER,
  settingsFiles,
  vendoredCopy,
} from "./starterFiles";
import { mayBeDeployed, newWorkerName } from "./workerName";

export interface SiteOptions extends Hosts {
  workflow?: boolean;
  hompy?: string;
}

interface OwnFiles {
  /** The resume comes first. */
  files?: OwnerFile[];
  imported?: { format: ImportedFormat; source: string; language?: string };
}

export function listFolder(directory: string): Promise<string[]> {
  return readdir(directory).catch((error: unknown) => {
    if (codeOf(error) === "ENOENT") return [];
    throw codeOf(error) === "ENOTDIR" ? new PlainError(`${directory} is not a folder.`) : error;
  });
}

/** The file of a listing that has one of `names`, in any letter case. */
export const findIn = (listing: string[], names: string[]) =>
  listing.find((name) => names.includes(name.toLowerCase()));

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

/** Prints each file's fate, and resolves to what was there of a package.json. */
export async function createSite(
  directory: string,
  options: SiteOptions,
  { files: own, imported }: OwnFiles = {},
) {
  const listing = await listFolder(directory);
  const source = imported && (await sourceInFolder(directory, listing, imported));
  const staying = listing.filter((name) => name !== source?.rename?.from);
  const [resume, settings, manifest] = [RESUME_NAMES, SETTINGS_NAMES, ["package.json"]].map(
    (names) => findIn(staying, names),
  );
  if (resume && own?.[0] && !(await readFile(join(directory, resume))).equals(own[0].bytes)) {
    const hint = "Move it away, or choose another folder. Nothing was written.";
    throw new PlainError(`${join(directory, resume)} is another resume, and is kept. ${hint}`);
  }

  const manifestText = manifest && (await readFile(join(directory, manifest), "utf8"));
  const isPinned = /"hompy"\s*:/.test(manifestText ?? "");
  const isNewWorker = options.cloudflare && !mayBeDeployed(directory, listing, manifestText);
  const workerName = isNewWorker ? newWorkerName(directory) : undefined;
  const hasFolder = (name: string) => Boolean(findIn(staying, [name]));
  // A folder of that name may hold the owner's own programs.
  const applications =
    settings || hasFolder(APPLICATIONS_FOLDER)
      ? []
      : applicationFiles(listing.includes(".gitignore"));
  const files = [
    ...(resume ? [] : (own ?? [STARTER.resume])),
    ...(settings || own?.some(({ name }) => SETTINGS_NAMES.includes(name))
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
  if (source) printLine(`\n${source.warning}`);
  return { manifest, manifestText, isPinned };
}
