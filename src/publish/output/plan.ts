import { lstatSync, readFileSync } from "node:fs";
import { readdir, readFile } from "node:fs/promises";
import { join, posix } from "node:path";
import type { StagedFile, Staging } from "../../disk/writeAtomically";
import { type PublishedFile, RECORD_FILE } from "../../model/build/files";
import { PlainError, type Progress } from "../../model/build/problems";
import { groupBy } from "../../model/pages/paging";
import { readFiles } from "./readFiles";
import { digestOf, parseRecord, type RecordedFile } from "./record";

export type OutputFile = Pick<PublishedFile, "path" | "bytes" | "render">;

/** The changes that a build must make to the output folder. Planning only stages them. */
export interface Plan {
  before: RecordedFile[];
  after: RecordedFile[];
  toWrite: StagedFile[];
  /** Includes files that an interrupted build already removed, since their folders may remain. */
  toRemove: string[];
  /** No longer part of the site, but changed since Hompy wrote them. */
  edited: string[];
}

async function filesOfLastBuild(directory: string): Promise<RecordedFile[]> {
  const present = await readdir(directory);
  if (present.includes(RECORD_FILE)) {
    const files = parseRecord(await readFile(join(directory, RECORD_FILE), "utf8"));
    if (files) return files;
    throw new PlainError(
      `${directory} was built by an old Hompy, which did not list its files. Move the folder aside, build again, and copy your own files back.`,
    );
  }
  if (present.every((name) => name.startsWith("."))) return [];
  throw new PlainError(
    `${directory} holds files that Hompy did not make. Choose a new or empty folder with --out.`,
  );
}

/** `obstacle` is a symlink, a folder at the file's path, or a file at a parent folder's path. */
interface Found {
  digest?: string;
  obstacle?: string;
  isFolder?: boolean;
}

/** Returns a function that tells what is at a file's path. It looks at each folder once. */
function inspector(directory: string): (path: string) => Found {
  const folders = new Map<string, Found>([[".", { isFolder: true }]]);
  function inspect(path: string, asFolder = false): Found {
    const parent = posix.dirname(path);
    const above = folders.get(parent) ?? inspect(parent, true);
    folders.set(parent, above);
    if (!above.isFolder) return above;
    const stats = lstatSync(join(directory, path), { throwIfNoEntry: false });
    if (!stats) return {};
    if (!(asFolder ? stats.isDirectory() : stats.isFile())) return { obstacle: path };
    return asFolder
      ? { isFolder: true }
      : { digest: digestOf(readFileSync(join(directory, path))) };
  }
  return inspect;
}

/** Stages each changed file as soon as it is made, so that a large site is never in memory whole. */
export async function planOutput(
  directory: string,
  files: OutputFile[],
  staging: Staging,
  onProgress?: Progress,
): Promise<Plan> {
  const before = await filesOfLastBuild(directory);
  const plan: Plan = { before, after: [], toWrite: [], toRemove: [], edited: [] };
  // After an interrupted build, a path has both its old digest and its new one.
  const recorded = groupBy(before, ({ path }) => [path]);

  const inspect = inspector(directory);
  function add({ path }: OutputFile, parts: Uint8Array[]): void {
    const [digest, found] = [digestOf(...parts), inspect(path)];
    const isOwners = found.digest && found.digest !== digest && !recorded.has(path);
    if (found.obstacle || isOwners) {
      const clash = join(directory, found.obstacle ?? path);
      throw new PlainError(`Hompy did not make ${clash}, and will not replace it. Move it away.`);
    }
    if (found.digest !== digest) plan.toWrite.push(staging.add(path, ...parts));
    plan.after.push({ path, digest });
    recorded.delete(path);
  }
  await readFiles(files, add, onProgress);
  for (const [path, versions] of recorded) {
    const { digest, obstacle } = inspect(path);
    if (obstacle) continue;
    const isEdited = digest && !versions.some((one) => one.digest === digest);
    (isEdited ? plan.edited : plan.toRemove).push(path);
  }
  return plan;
}
