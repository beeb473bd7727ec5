import { mkdirSync } from "node:fs";
import { dirname } from "node:path";
import Database from "libsql";
import { z } from "zod";
import { messageOf, PlainError } from "../../model/problems";
import { MIGRATIONS } from "./migrations";
import { type Connection, inTransaction, retryWhileBusy } from "./transactions";

export const DATABASE_FILE = "hompy.db";
/** "HMPY": tells Hompy's database from any other SQLite file. */
export const APPLICATION_ID = 0x484d5059;
const OPEN_TIMEOUT_MS = 5000;

const headerRow = z.object({ version: z.number(), application: z.number(), tables: z.number() });
const checkRow = z.object({ quick_check: z.string() });

function versionOf(database: Connection): number {
  const header = database.prepare(`
    SELECT user_version AS version, application_id AS application,
      (SELECT count(*) FROM sqlite_schema) AS tables
    FROM pragma_user_version, pragma_application_id`);
  const { version, application, tables } = headerRow.parse(header.all()[0]);
  if (version > MIGRATIONS.length && (application === APPLICATION_ID || tables === 0)) {
    const versions = `format ${version}; this one reads up to ${MIGRATIONS.length}`;
    throw new Error(`a newer Hompy made it (${versions}). Update Hompy`);
  }
  if (application !== APPLICATION_ID && tables > 0) {
    throw new Error("it belongs to another program. Choose another folder with --data");
  }
  return version;
}

function refuseIfDamaged(database: Connection): void {
  const { quick_check } = checkRow.parse(database.prepare("PRAGMA quick_check(1)").all()[0]);
  if (quick_check !== "ok") throw new Error("its pages are malformed");
}

function migrate(database: Connection): void {
  database.exec("PRAGMA journal_mode = WAL");
  database.exec("PRAGMA synchronous = FULL");
  if (versionOf(database) === MIGRATIONS.length) return;
  inTransaction(database, () => {
    // Asked again under the lock: another process may have migrated meanwhile.
    for (const migration of MIGRATIONS.slice(versionOf(database))) database.exec(migration);
    database.exec(`PRAGMA application_id = ${APPLICATION_ID}`);
    database.exec(`PRAGMA user_version = ${MIGRATIONS.length}`);
  });
}

/** Opens or creates the database, at the current version. A file that it refuses is not changed. */
export async function openDatabase(file: string, { isMigrating = true } = {}): Promise<Connection> {
  try {
    mkdirSync(dirname(file), { recursive: true });
    // A new connection for each try: a statement that met a lock can keep the old one busy.
    return await retryWhileBusy(OPEN_TIMEOUT_MS, () => {
      const database = new Database(file);
      try {
        versionOf(database);
        refuseIfDamaged(database);
        if (isMigrating) migrate(database);
        return database;
      } catch (error) {
        database.close();
        throw error;
      }
    });
  } catch (error) {
    const cause = messageOf(error).replace(
      /.*(malformed|not a database).*/s,
      "it is corrupt ($&). It is left as it was: restore a backup, or move it away to start from 0",
    );
    throw new PlainError(`The database ${file} cannot be opened: ${cause}.`);
  }
}

export function closeDatabase(database: Connection): void {
  try {
    // The driver keeps a connection open while its statements live, and would leave the WAL behind.
    database.exec("PRAGMA wal_checkpoint(TRUNCATE)");
  } catch {
    // The WAL stays beside the file, and the next open replays it.
  }
  database.close();
}
