import { existsSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { writeAtomically } from "../../disk/writeAtomically";
import { PlainError } from "../../model/build/problems";
import { type Connection, retryWhileBusy } from "./transactions";

const BUSY_TIMEOUT_MS = 5000;

export function assertNoFile(file: string): void {
  if (existsSync(file)) throw new PlainError(`${file} exists, and is kept. Choose a new name.`);
}

/** Writes a consistent snapshot. A plain copy of the file would lack what is in the WAL. */
export async function backUp(database: Connection, file: string): Promise<void> {
  assertNoFile(file);
  const snapshot = (temporary: string) =>
    retryWhileBusy(BUSY_TIMEOUT_MS, () => database.prepare("VACUUM INTO ?").run([temporary]));
  await writeAtomically(dirname(file), [{ path: basename(file), bytes: snapshot }], {
    beforeRename: () => assertNoFile(file),
  });
}

/** Such as `replaced-2026-03-01T12-00-00.000Z.db`. Windows allows no colon in a file name. */
export function datedFileBeside(file: string, label: string): string {
  return join(dirname(file), `${label}-${new Date().toISOString().replaceAll(":", "-")}.db`);
}
