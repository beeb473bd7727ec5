import { setTimeout as sleep } from "node:timers/promises";
import type Database from "libsql";
import { codeOf } from "../../model/problems";

export type Connection = Database.Database;

/** Explicit, because outside a transaction the driver can report success for a failed commit. */
export function inTransaction<Result>(database: Connection, work: () => Result): Result {
  database.exec("BEGIN IMMEDIATE");
  try {
    const result = work();
    database.exec("COMMIT");
    return result;
  } catch (error) {
    if (database.inTransaction) database.exec("ROLLBACK");
    throw error;
  }
}

/**
 * Tries again while another process has the lock. SQLite's own waiting would stop every route,
 * because the driver is synchronous.
 */
export async function retryWhileBusy<Result>(
  timeoutMs: number,
  work: () => Result,
): Promise<Result> {
  const deadline = performance.now() + timeoutMs;
  for (;;) {
    try {
      return work();
    } catch (error) {
      if (!codeOf(error)?.startsWith("SQLITE_BUSY") || performance.now() > deadline) throw error;
    }
    await sleep(1);
  }
}
