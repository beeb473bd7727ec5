import { mkdir, realpath, rmdir, unlink } from "node:fs/promises";
import { join, posix } from "node:path";
import { withFolderLock } from "../../disk/folderLock";
import { FileError, removeLeftovers, type Staging, withStaging } from "../../disk/writeAtomically";
import { RECORD_FILE } from "../../model/build/files";
import { codeOf, messageOf, PlainError, type Progress } from "../../model/build/problems";
import { type OutputFile, type Plan, planOutput } from "./plan";
import { formatRecord, type RecordedFile } from "./record";

const isPage = (path: string) => path.endsWith(".html");

/** Resolves to the failures. One failure does not stop the other removals. */
async function removeFiles(directory: string, paths: string[]): Promise<FileError[]> {
  const failures: FileError[] = [];
  for (const path of paths) {
    await unlink(join(directory, path)).catch((error: unknown) => {
      if (codeOf(error) !== "ENOENT")
        failures.push(new FileError(join(directory, path), "removed", error));
    });
    // Remove parent folders that are now empty. `rmdir` fails on the others.
    for (let folder = posix.dirname(path); folder !== "."; folder = posix.dirname(folder)) {
      await rmdir(join(directory, folder)).catch(() => {});
    }
  }
  return failures;
}

/** Every failure in here leaves the folder as it was, or with some of its files replaced. */
function staged<Result>(directory: string, work: (staging: Staging) => Promise<Result>) {
  return withStaging(directory, work).catch((error: unknown) => {
    if (!(error instanceof FileError)) throw error;
    throw new PlainError(`${error.message} Every page is still whole.`);
  });
}

const stageRecord = (staging: Staging, files: RecordedFile[]) =>
  staging.add(RECORD_FILE, Buffer.from(formatRecord(files)));

/**
 * Writes assets before pages, and removes them after pages. So if a build is interrupted, every
 * page still works, old or new, and the record lists every file that the next build must remove.
 */
async function replaceOutput(directory: string, files: OutputFile[], onProgress?: Progress) {
  const stuckLeftovers = await removeLeftovers(directory);
  const { after, toRemove, edited } = await staged(directory, async (staging) => {
    const plan = await planOutput(directory, files, staging, onProgress);
    await staging.moveIntoPlace([
      stageRecord(staging, [...plan.before, ...plan.after]),
      ...plan.toWrite.filter(({ path }) => !isPage(path)),
      ...plan.toWrite.filter(({ path }) => isPage(path)),
    ]);
    return plan;
  });

  const stuckPages = await removeFiles(directory, toRemove.filter(isPage));
  const assets = stuckPages.length > 0 ? [] : toRemove.filter((path) => !isPage(path));
  const stuck = [...stuckPages, ...(await removeFiles(directory, assets)), ...stuckLeftovers];
  if (stuck.length > 0) {
    const advice = "The new site is in place, and the next build tries again.";
    throw new PlainError([...stuck.map(messageOf), advice].join("\n"));
  }
  await staged(directory, (staging) => staging.moveIntoPlace([stageRecord(staging, after)]));
  return { edited };
}

/** Builds into one folder take turns. `onWait` is called if this one has to wait. */
export async function writeOutput(
  out: string,
  files: OutputFile[],
  onWait?: () => void,
  onProgress?: Progress,
): Promise<Pick<Plan, "edited">> {
  await mkdir(out, { recursive: true }).catch((error: unknown) => {
    throw codeOf(error) === "EEXIST" ? new PlainError(`${out} is a file, not a folder.`) : error;
  });
  const directory = await realpath(out);
  return withFolderLock(directory, () => replaceOutput(directory, files, onProgress), onWait);
}
