import { mkdtemp, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { basename, join } from "node:path";
import type { OwnerFile } from "../../model/build/files";
import { PlainError } from "../../model/build/problems";
import type { OwnResume } from "../init/importedResume";
import { ownResume } from "../init/ownResume";

/**
 * Imports a file that the browser sent, as `hompy init --from` does. The importers read paths, so
 * it lies in a private temporary folder until they are done.
 */
export async function importUpload({ name, bytes }: OwnerFile): Promise<OwnResume> {
  const folder = await mkdtemp(join(tmpdir(), "hompy-"));
  const path = join(
    folder,
    basename(name)
      .replace(/[\\:\p{Cc}]|^\.+$|^$/gu, "_")
      .slice(-80),
  );
  try {
    await writeFile(path, bytes);
    return await ownResume(path, { keepsFaulty: true });
  } catch (error) {
    if (!(error instanceof PlainError)) throw error;
    const message = error.message.replace(path, name).replace(" Nothing was written.", "");
    throw new PlainError(
      message.replace("--from takes", "Hompy reads").replace(" with `hompy init --from`", ""),
    );
  } finally {
    await rm(folder, { recursive: true, force: true });
  }
}
