import { existsSync } from "node:fs";
import { chmod, copyFile, mkdtemp, rm, stat } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { z } from "zod";
import { codeOf, messageOf, PlainError } from "../../model/build/problems";
import { closeDatabase, DATABASE_FILE, migrate, openDatabase, UnusableDatabase } from "./database";
import { MissingDriver } from "./driver";
import { headerOf } from "./fileHeader";
import type { Connection } from "./transactions";

/** Every SQLite page size is a multiple of this. */
const MIN_PAGE_SIZE = 512;

const columnRows = z.array(z.object({ tableName: z.string(), name: z.string() }));

export function columnsOf(database: Connection): z.infer<typeof columnRows> {
  const columns = database.prepare(`
    SELECT tables.name AS tableName, columns.name
    FROM main.sqlite_schema AS tables, pragma_table_info(tables.name, 'main') AS columns
    WHERE tables.type = 'table' AND tables.name NOT LIKE 'sqlite_%'`);
  return columnRows.parse(columns.all());
}

/** SQLite would treat an empty file as a new database, and pad a truncated page with zeros. */
async function assertSqliteFile(file: string): Promise<void> {
  const stats = await stat(file);
  if (stats.isDirectory()) throw new Error("it is a folder. Name the backup's file");
  if (stats.size === 0) throw new Error("it is empty");
  if (!headerOf(file).isSqlite) {
    throw new Error(
      "it is not a database. Use the file that `hompy backup` wrote, unpacked and not converted as text",
    );
  }
  if (stats.size % MIN_PAGE_SIZE !== 0) throw new Error("it was cut short or changed on its way");
}

async function copyForReading(file: string, copy: string): Promise<void> {
  // A database copied from a data folder has its latest writes in the WAL.
  const hasWal = headerOf(file).usesWal && existsSync(`${file}-wal`);
  for (const suffix of hasWal ? ["", "-wal"] : [""]) {
    await copyFile(file + suffix, copy + suffix);
    await chmod(copy + suffix, 0o600);
  }
}

async function migrateAndCheck(database: Connection, file: string): Promise<void> {
  // Migrating would turn a file with no tables into a valid, empty database.
  if (columnsOf(database).length === 0) throw new Error("it holds no data of Hompy's");
  migrate(database, file);
  const [verdict] = database.prepare("PRAGMA integrity_check(1)").pluck().all();
  if (verdict !== "ok") throw new Error(`it is corrupt (${verdict})`);
  const namesIn = (one: Connection) =>
    columnsOf(one).map(({ tableName, name }) => `${tableName}.${name}`);
  const present = namesIn(database);
  const missing = namesIn(await openDatabase(":memory:")).find((name) => !present.includes(name));
  if (missing) throw new Error(`it lacks ${missing}`);
  if (database.prepare("SELECT id FROM counter").all().length === 0) {
    throw new Error("it lacks the counter's row");
  }
}

function reasonOf(error: unknown): string {
  if (error instanceof UnusableDatabase) return error.reason;
  return codeOf(error) === "ENOENT" ? "there is no such file" : messageOf(error);
}

async function checkedCopyOf(file: string, scratch: string): Promise<string> {
  const copy = join(scratch, DATABASE_FILE);
  try {
    await assertSqliteFile(file);
    await copyForReading(file, copy);
    const database = await openDatabase(copy, { isMigrating: false });
    await migrateAndCheck(database, copy).finally(() => closeDatabase(database));
    return copy;
  } catch (error) {
    if (error instanceof MissingDriver) throw error;
    throw new PlainError(`${file} cannot be restored: ${reasonOf(error)}. Nothing was changed.`);
  }
}

/** Runs `work` on a validated, migrated copy of a backup. The backup itself is not modified. */
export async function withCheckedCopy<Result>(
  file: string,
  work: (copy: string) => Promise<Result>,
) {
  const scratch = await mkdtemp(join(tmpdir(), "hompy-restore-"));
  try {
    return await work(await checkedCopyOf(file, scratch));
  } finally {
    // On Windows the driver may still hold the copy open.
    await rm(scratch, { recursive: true }).catch(() => {});
  }
}
