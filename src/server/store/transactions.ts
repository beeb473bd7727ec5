import { setTimeout as sleep } from "node:timers/promises";
import type Database from "libsql";
import { codeOf } from "../../model/build/problems";

export type Connection = Database.Database;

/** Uses an explicit COMMIT, because in autocommit mode the driver can hide a failed commit. */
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

/** Runs `work` in a savepoint of the open transaction, and rolls back only that if it throws. */
export function inSavepoint<Result>(
  database: Connection,
  work: () => Result,
): { result: Result } | { error: unknown } {
  database.exec("SAVEPOINT attempt");
  try {
    const result = work();
    database.exec("RELEASE attempt");
    return { result };
  } catch (error) {
    // Some errors, such as a full disk, make SQLite roll back the whole transaction.
    if (!database.inTransaction) throw error;
    database.exec("ROLLBACK TO attempt; RELEASE attempt");
    return { error };
  }
}

/**
 * Retries on a timer while another process holds the lock. The driver is synchronous, so SQLite's
 * own busy timeout would block the event loop and stop pages from being served.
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
