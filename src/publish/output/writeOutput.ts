import {
  mkdir,
  mkdtemp,
  readdir,
  realpath,
  rename,
  rm,
  rmdir,
  unlink,
  writeFile,
} from "node:fs/promises";
import { dirname, join, posix } from "node:path";
import { RECORD_FILE } from "../../model/build/files";
import { codeOf, messageOf, PlainError } from "../../model/build/problems";
import { inBatches } from "./inBatches";
import { type OutputFile, type Plan, planOutput } from "./plan";
import { formatRecord, type RecordedFile } from "./record";

const STAGING_PREFIX = ".hompy-staging-";

const isPage = (path: string) => path.endsWith(".html");

/** Names the target path, because Node's message names a staged file or none. */
function failure(path: string, verb: string, error: unknown): string {
  return `${path} cannot be ${verb} (${messageOf(error).replace(/, \w+( '.*)?$/s, "")}).`;
}

/** Resolves to the failure messages. One failure does not stop the other removals. */
async function removeFiles(directory: string, paths: string[]): Promise<string[]> {
  const failures: string[] = [];
  for (const path of paths) {
    await unlink(join(directory, path)).catch((error: unknown) => {
      if (codeOf(error) !== "ENOENT")
        failures.push(failure(join(directory, path), "removed", error));
    });
    // Remove parent folders that are now empty. `rmdir` fails on the others.
    for (let folder = posix.dirname(path); folder !== "."; folder = posix.dirname(folder)) {
      await rmdir(join(directory, folder)).catch(() => {});
    }
  }
  return failures;
}

async function removeLeftovers(directory: string): Promise<string[]> {
  const failures: string[] = [];
  for (const name of await readdir(directory)) {
    if (name.startsWith(STAGING_PREFIX)) {
      const path = join(directory, name);
      await rm(path, { recursive: true, force: true }).catch((error: unknown) => {
        failures.push(failure(path, "removed", error));
      });
    }
  }
  return failures;
}

/**
 * Writes all files to a staging folder first, so that a full disk changes nothing. Then renames
 * them into place, one step after another.
 */
async function writeStaged(directory: string, ...steps: OutputFile[][]): Promise<void> {
  const failingAs = (path: string) => (error: unknown) => {
    const target = join(directory, path);
    throw new PlainError(`${failure(target, "written", error)} Every page is still whole.`);
  };
  const staging = await mkdtemp(join(directory, STAGING_PREFIX)).catch(failingAs(""));
  let count = 0;
  const staged = steps.map((files) =>
    files.map((file) => ({ ...file, from: join(staging, `${count++}`) })),
  );
  try {
    await inBatches(staged.flat(), ({ path, bytes, from }) =>
      writeFile(from, bytes).catch(failingAs(path)),
    );
    for (const files of staged) {
      await inBatches(files, ({ path, from }) =>
        mkdir(dirname(join(directory, path)), { recursive: true })
          .then(() => rename(from, join(directory, path)))
          .catch(failingAs(path)),
      );
    }
  } finally {
    await rm(staging, { recursive: true, force: true }).catch(failingAs(""));
  }
}

function recordOf(files: RecordedFile[]): OutputFile {
  return { path: RECORD_FILE, bytes: Buffer.from(formatRecord(files)) };
}

/**
 * Writes assets before pages, and removes them after pages. So if a build is interrupted, every
 * page still works, old or new, and the record lists every file that the next build must remove.
 */
export async function writeOutput(out: string, files: OutputFile[]): Promise<Pick<Plan, "edited">> {
  await mkdir(out, { recursive: true }).catch((error: unknown) => {
    throw codeOf(error) === "EEXIST" ? new PlainError(`${out} is a file, not a folder.`) : error;
  });
  const directory = await realpath(out);
  const { before, after, toWrite, toRemove, edited } = await planOutput(directory, files);
  const stuckLeftovers = await removeLeftovers(directory);
  await writeStaged(
    directory,
    [recordOf([...before, ...after])],
    toWrite.filter(({ path }) => !isPage(path)),
    toWrite.filter(({ path }) => isPage(path)),
  );

  const stuckPages = await removeFiles(directory, toRemove.filter(isPage));
  const assets = stuckPages.length > 0 ? [] : toRemove.filter((path) => !isPage(path));
  const stuck = [...stuckPages, ...(await removeFiles(directory, assets)), ...stuckLeftovers];
  if (stuck.length > 0) {
    const advice = "The new site is in place, and the next build tries again.";
    throw new PlainError([...stuck, advice].join("\n"));
  }
  await writeStaged(directory, [recordOf(after)]);
  return { edited };
}
