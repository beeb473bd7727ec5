import { existsSync, statSync } from "node:fs";
import { rename } from "node:fs/promises";
import { messageOf, PlainError } from "../../model/build/problems";
import { backUp, datedFileBeside } from "./backup";
import { columnsOf, withCheckedCopy } from "./checkBackup";
import { closeDatabase, openDatabase, UnusableDatabase } from "./database";
import { loadDriver } from "./driver";
import { sideFilesOf } from "./fileHeader";
import { type Connection, retryWhileBusy } from "./transactions";

const BUSY_TIMEOUT_MS = 5000;

/** The previous database, which a restore keeps under another name. */
export interface Replaced {
  keptAs: string;
  /** Why it could not be opened, if so. Its files were then renamed, even if a server runs. */
  fault?: string;
}

function isSameFile(one: string, other: string): boolean {
  const [first, second] = [one, other].map((path) =>
    existsSync(path) ? statSync(path, { bigint: true }) : undefined,
  );
  return first !== undefined && first.dev === second?.dev && first.ino === second.ino;
}

/** Renames an unusable database or an orphaned WAL, so that a new database can be created. */
async function setAsideIfUnusable(file: string): Promise<Replaced | undefined> {
  let fault = "only its log was left";
  try {
    if (existsSync(file)) return void closeDatabase(await openDatabase(file));
    if (!existsSync(`${file}-wal`)) return undefined;
  } catch (error) {
    if (!(error instanceof UnusableDatabase)) throw error;
    fault = error.reason;
  }
  const keptAs = datedFileBeside(file, "replaced");
  for (const path of [file, ...sideFilesOf(file)].filter(existsSync)) {
    await rename(path, keptAs + path.slice(file.length));
  }
  return { keptAs, fault };
}

function copyRows(database: Connection): void {
  const columns = columnsOf(database);
  for (const table of new Set(columns.map(({ tableName }) => tableName))) {
    const names = columns.filter(({ tableName }) => tableName === table).map(({ name }) => name);
    database.exec(`DELETE FROM main.${table};
      INSERT INTO main.${table} (${names}) SELECT ${names} FROM backup.${table}`);
  }
  // Keep the higher AUTOINCREMENT value: browsers store entry IDs, so IDs must stay unique.
  database.exec(`
    INSERT INTO main.sqlite_sequence SELECT * FROM backup.sqlite_sequence;
    DELETE FROM main.sqlite_sequence WHERE rowid NOT IN
      (SELECT kept FROM (SELECT rowid AS kept, max(seq) FROM main.sqlite_sequence GROUP BY name))`);
}

async function replaceRows(file: string, copy: string, keptAs: string | undefined): Promise<void> {
  const database = await openDatabase(file);
  try {
    database.prepare("ATTACH ? AS backup").run([copy]);
    await retryWhileBusy(BUSY_TIMEOUT_MS, () => database.exec("BEGIN IMMEDIATE"));
    // Snapshot under the lock, so that no write is lost. VACUUM INTO needs a second connection.
    if (keptAs) {
      const reader = new (await loadDriver())(file);
      await backUp(reader, keptAs).finally(() => reader.close());
    }
    copyRows(database);
    database.exec("COMMIT");
  } finally {
    if (database.inTransaction) database.exec("ROLLBACK");
    closeDatabase(database);
  }
}

/**
 * Replaces the database's rows with a backup's, in one transaction. No files are swapped, so
 * neither a running server nor a killed server's WAL can undo the restore.
 */
export async function restore(backup: string, file: string): Promise<Replaced | undefined> {
  if (isSameFile(backup, file)) {
    throw new PlainError(`${backup} is the database itself. Name a backup of it.`);
  }
  return withCheckedCopy(backup, async (copy) => {
    const setAside = await setAsideIfUnusable(file);
    const keptAs = existsSync(file) ? datedFileBeside(file, "replaced") : undefined;
    await replaceRows(file, copy, keptAs).catch((error: unknown) => {
      const state = setAside ? `The old one is now ${setAside.keptAs}` : "It is as it was";
      const cause = messageOf(error).replace(/\.$/, "");
      throw new PlainError(`The database ${file} cannot be replaced: ${cause}. ${state}.`);
    });
    return setAside ?? (keptAs ? { keptAs } : undefined);
  });
}
