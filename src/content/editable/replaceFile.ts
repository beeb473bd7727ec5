import { constants, existsSync, readFileSync } from "node:fs";
import { access, chmod, chown, realpath, stat, writeFile } from "node:fs/promises";
import { basename, dirname } from "node:path";
import pLimit from "p-limit";
import { writeAtomically } from "../../disk/writeAtomically";
import { PlainError } from "../../model/build/problems";

/** A rename would replace even a read-only file, so that is checked here. */
async function writableStats(path: string) {
  const stats = await stat(path);
  const isAllowed = await access(path, constants.W_OK).then(
    () => true,
    () => false,
  );
  if (isAllowed && stats.mode & 0o222) return stats;
  throw new PlainError("The file is read-only. Allow writing to it, and save again.");
}

class FileChanged extends Error {}

/** One at a time, so that nothing else in this process writes between the check and the rename. */
const serially = pLimit(1);

/**
 * Atomically replaces a file if it still has the `old` bytes (or, with no `old`, is still missing).
 * Symbolic links are preserved. Resolves to whether the file was replaced.
 */
export async function replaceFile(named: string, old: Uint8Array | undefined, bytes: Uint8Array) {
  const path = old ? await realpath(named) : named;
  const stats = old && (await writableStats(path));
  async function create(temporary: string): Promise<void> {
    await writeFile(temporary, bytes);
    if (!stats) return;
    await chmod(temporary, stats.mode);
    // Keep the file's owner when running as root, as in a container. Others may not chown.
    await chown(temporary, stats.uid, stats.gid).catch(() => {});
  }
  function beforeRename(): void {
    const current = existsSync(path) ? readFileSync(path) : undefined;
    if (old ? !current?.equals(old) : current) throw new FileChanged();
  }
  const file = { path: basename(path), bytes: create };
  return serially(() => writeAtomically(dirname(path), [file], { beforeRename })).then(
    () => true,
    (error: unknown) => (error instanceof FileChanged ? false : Promise.reject(error)),
  );
}
