// The one way to write a file that outlives its command. The write-file-atomic and atomically
// packages ignore a short write, so on a full disk they rename a cut file into place.
import { closeSync, mkdirSync, mkdtempSync, openSync, renameSync, writeFileSync } from "node:fs";
import { lstat, open, readdir, rm } from "node:fs/promises";
import { dirname, join } from "node:path";
import { setImmediate as yieldToEvents } from "node:timers/promises";
import { codeOf, messageOf, PlainError } from "../model/build/problems";

export const STAGING_PREFIX = ".hompy-staging-";

/** A staging folder this old belongs to a killed process. */
const ABANDONED_MS = 60 * 60 * 1000;

export interface FileToWrite {
  /** Relative to the folder. Missing parent folders are created. */
  path: string;
  /** The bytes, or a function that creates the file at a temporary path. */
  bytes: Uint8Array | ((temporary: string) => Promise<unknown>);
}

interface WriteOptions {
  /** For files that the next build verifies. Skips the fsync, and leaves leftovers to the caller. */
  isRebuildable?: boolean;
  /** Runs once every file is staged. Throw here to change nothing. */
  beforeRename?(): unknown;
}

/** Names the target path, because Node's message names a staged file or none. */
export class FileError extends PlainError {
  constructor(path: string, verb: "written" | "removed", cause: unknown) {
    const reason = messageOf(cause).replace(/, \w+( '.*)?$/s, "");
    super(`${path} cannot be ${verb} (${reason}).`, { cause });
  }
}

/** Removes the staging folders that killed processes left. Resolves to the failures. */
export async function removeLeftovers(directory: string, minAgeMs = 0): Promise<FileError[]> {
  const failures: FileError[] = [];
  const names = await readdir(directory).catch(() => []);
  for (const name of names.filter((one) => one.startsWith(STAGING_PREFIX))) {
    const path = join(directory, name);
    try {
      if (minAgeMs > 0 && Date.now() - (await lstat(path)).mtimeMs < minAgeMs) continue;
      await rm(path, { recursive: true, force: true });
    } catch (error) {
      if (codeOf(error) !== "ENOENT") failures.push(new FileError(path, "removed", error));
    }
  }
  return failures;
}

/** A file in the staging folder, and its `path` once it is in place. */
export interface StagedFile {
  path: string;
  from: string;
}

/** Its calls are synchronous: for thousands of files, promises would cost as much as the disk does. */
export interface Staging {
  add(path: string, ...parts: Uint8Array[]): StagedFile;
  moveIntoPlace(files: StagedFile[]): Promise<void>;
}

function writeParts(path: string, parts: Uint8Array[]): void {
  const descriptor = openSync(path, "w");
  try {
    for (const part of parts) writeFileSync(descriptor, part);
  } finally {
    closeSync(descriptor);
  }
}

/** Lets a lock be renewed, and Ctrl+C be seen, between so many renames. */
const RENAMES_PER_TASK = 256;

/** Runs `work` with a staging folder, which is made for the first file and removed at the end. */
export async function withStaging<Result>(
  directory: string,
  work: (staging: Staging) => Promise<Result>,
): Promise<Result> {
  function writing<Value>(path: string, write: () => Value): Value {
    try {
      return write();
    } catch (error) {
      throw new FileError(join(directory, path), "written", error);
    }
  }
  let [folder, count] = ["", 0];
  try {
    return await work({
      add(path, ...parts) {
        folder ||= writing("", () => {
          mkdirSync(directory, { recursive: true });
          return mkdtempSync(join(directory, STAGING_PREFIX));
        });
        const from = join(folder, `${count++}`);
        writing(path, () => writeParts(from, parts));
        return { path, from };
      },
      async moveIntoPlace(files) {
        let parent = ".";
        for (const [index, { path, from }] of files.entries()) {
          if (index % RENAMES_PER_TASK === 0) await yieldToEvents();
          writing(path, () => {
            if (dirname(path) !== parent)
              mkdirSync(join(directory, dirname(path)), { recursive: true });
            renameSync(from, join(directory, path));
          });
          parent = dirname(path);
        }
      },
    });
  } finally {
    // A failure here must not hide the result. The folder is removed later, as a leftover.
    if (folder) await rm(folder, { recursive: true, force: true }).catch(() => {});
  }
}

async function syncToDisk(path: string): Promise<void> {
  const handle = await open(path, "r+");
  await handle.sync().finally(() => handle.close());
}

/**
 * Writes all files to a staging folder first, so that a full disk changes nothing. Then renames
 * them into place, in order. So each file is whole, old or new, or absent.
 */
export async function writeAtomically(
  directory: string,
  files: FileToWrite[],
  { isRebuildable = false, beforeRename }: WriteOptions = {},
): Promise<void> {
  if (!isRebuildable && files.length > 0) await removeLeftovers(directory, ABANDONED_MS);
  await withStaging(directory, async (staging) => {
    const staged: StagedFile[] = [];
    for (const { path, bytes } of files) {
      const file = typeof bytes === "function" ? staging.add(path) : staging.add(path, bytes);
      try {
        if (typeof bytes === "function") await rm(file.from).then(() => bytes(file.from));
        if (!isRebuildable) await syncToDisk(file.from);
      } catch (error) {
        throw new FileError(join(directory, path), "written", error);
      }
      staged.push(file);
    }
    await beforeRename?.();
    await staging.moveIntoPlace(staged);
  });
}
