import { randomUUID } from "node:crypto";
import { constants, existsSync, readFileSync, renameSync } from "node:fs";
import { access, chmod, chown, realpath, rm, stat, writeFile } from "node:fs/promises";
import { basename, dirname, join } from "node:path";
import { PlainError } from "../../../model/build/problems";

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

/**
 * Atomically replaces a file if it still has the `old` bytes (or, with no `old`, is still missing).
 * Symbolic links are preserved. Resolves to whether the file was replaced.
 */
export async function replaceFile(named: string, old: Uint8Array | undefined, bytes: Uint8Array) {
  const path = old ? await realpath(named) : named;
  const stats = old && (await writableStats(path));
  const temporary = join(dirname(path), `.${basename(path)}.${randomUUID()}`);
  try {
    await writeFile(temporary, bytes, { flag: "wx", flush: true });
    if (stats) {
      await chmod(temporary, stats.mode);
      // Keep the file's owner when running as root, as in a container. Others may not chown.
      await chown(temporary, stats.uid, stats.gid).catch(() => {});
    }
    // Synchronous, so that nothing else in this process runs between the check and the rename.
    const current = existsSync(path) ? readFileSync(path) : undefined;
    const isUnchanged = old ? current?.equals(old) : !current;
    if (isUnchanged) renameSync(temporary, path);
    return Boolean(isUnchanged);
  } finally {
    await rm(temporary, { force: true });
  }
}
