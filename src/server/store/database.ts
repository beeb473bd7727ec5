import { mkdirSync } from "node:fs";
import { dirname } from "node:path";
import { z } from "zod";
import { MIGRATIONS } from "../../api/migrations";
import { messageOf, PlainError } from "../../model/build/problems";
import { loadDriver } from "./driver";
import { hasStaleWal } from "./fileHeader";
import { type Connection, inTransaction, retryWhileBusy } from "./transactions";

export const DATABASE_FILE = "hompy.db";
/** "HMPY" in ASCII. Distinguishes Hompy's database from other SQLite files. */
export const APPLICATION_ID = 0x484d5059;
const OPEN_TIMEOUT_MS = 5000;

const ADVICE = {
  newer: "Update Hompy",
  foreign: "Choose another folder with --data",
  corrupt:
    "It is left as it was: put a backup in place with `hompy restore FILE`, or move it away to start from 0",
  staleLog:
    "Nothing is changed: put the backup in place with `hompy restore FILE`, or move the log away",
};

/** A database file rejected for its contents. Retrying would not help. */
export class UnusableDatabase extends PlainError {
  constructor(
    file: string,
    readonly reason: string,
    advice: string,
  ) {
    super(`The database ${file} cannot be opened: ${reason}. ${advice}.`);
  }
}

const headerRow = z.object({ version: z.number(), application: z.number(), tables: z.number() });
const checkRow = z.object({ quick_check: z.string() });

function versionOf(database: Connection, file: string): number {
  const header = database.prepare(`
    SELECT user_version AS version, application_id AS application,
      (SELECT count(*) FROM sqlite_schema) AS tables
    FROM pragma_user_version, pragma_application_id`);
  const { version, application, tables } = headerRow.parse(header.all()[0]);
  if (version > MIGRATIONS.length && (application === APPLICATION_ID || tables === 0)) {
    const versions = `format ${version}; this one reads up to ${MIGRATIONS.length}`;
    throw new UnusableDatabase(file, `a newer Hompy made it (${versions})`, ADVICE.newer);
  }
  if (application !== APPLICATION_ID && tables > 0) {
    throw new UnusableDatabase(file, "it belongs to another program", ADVICE.foreign);
  }
  return version;
}

function assertIntact(database: Connection): void {
  const { quick_check } = checkRow.parse(database.prepare("PRAGMA quick_check(1)").all()[0]);
  if (quick_check !== "ok") throw new Error("its pages are malformed");
}

export function migrate(database: Connection, file: string): void {
  database.exec("PRAGMA journal_mode = WAL");
  database.exec("PRAGMA synchronous = FULL");
  if (versionOf(database, file) === MIGRATIONS.length) return;
  inTransaction(database, () => {
    // Reread the version under the lock: another process may have migrated meanwhile.
    for (const migration of MIGRATIONS.slice(versionOf(database, file))) database.exec(migration);
    database.exec(`PRAGMA application_id = ${APPLICATION_ID}`);
    database.exec(`PRAGMA user_version = ${MIGRATIONS.length}`);
  });
}

/** Opens or creates the database, and migrates it. A rejected file is left unchanged. */
export async function openDatabase(file: string, { isMigrating = true } = {}): Promise<Connection> {
  const Database = await loadDriver();
  try {
    mkdirSync(dirname(file), { recursive: true });
    if (hasStaleWal(file)) {
      const reason = `it was overwritten, and ${file}-wal is the log of the database before`;
      throw new UnusableDatabase(file, reason, ADVICE.staleLog);
    }
    // Reconnect on each retry: a statement that hit a lock can leave its connection busy.
    return await retryWhileBusy(OPEN_TIMEOUT_MS, () => {
      const database = new Database(file);
      try {
        versionOf(database, file);
        assertIntact(database);
        if (isMigrating) migrate(database, file);
        return database;
      } catch (error) {
        database.close();
        throw error;
      }
    });
  } catch (error) {
    if (error instanceof UnusableDatabase) throw error;
    const cause = messageOf(error);
    if (/malformed|not a database/.test(cause)) {
      throw new UnusableDatabase(file, `it is corrupt (${cause})`, ADVICE.corrupt);
    }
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
