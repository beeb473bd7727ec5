import type { SqlDatabase } from "../../api/sql";
import { messageOf } from "../../model/build/problems";
import { APPLICATION_ID } from "./database";
import { classifyError } from "./failures";
import { queryRunner } from "./queryRunner";
import { type Connection, inSavepoint, inTransaction, retryWhileBusy } from "./transactions";

/** One event-loop tick is too short: each new connection would get a commit of its own. */
const BATCH_WINDOW_MS = 1;
const BUSY_TIMEOUT_MS = 1000;

/** Group commit: concurrent writes share a transaction, and resolve once it is synced to disk. */
export interface CommitQueue extends SqlDatabase {
  database: Connection;
  /** Resolves when no write is pending. */
  drain(): Promise<void>;
}

interface Batch {
  jobs: (() => void)[];
  committed: Promise<void>;
}

/** `verifyFiles` runs around each commit, and throws if the files were deleted or replaced. */
export function commitQueue(
  database: Connection,
  log: (message: string) => void = () => {},
  verifyFiles: () => void = () => {},
): CommitQueue {
  let openBatch: Batch | undefined;
  let isFailing = false;

  /** Logs the start and the end of an outage, not every failed write. */
  function noteOutcome(error?: unknown): void {
    if (error && !isFailing) log(`The database takes no writes: ${messageOf(error)}.`);
    if (!error && isFailing) log("The database takes writes again.");
    isFailing = error !== undefined;
  }

  async function commit(jobs: Batch["jobs"]): Promise<void> {
    await new Promise((resolve) => setTimeout(resolve, BATCH_WINDOW_MS));
    try {
      await retryWhileBusy(BUSY_TIMEOUT_MS, () => {
        verifyFiles();
        inTransaction(database, () => {
          openBatch = undefined;
          for (const job of jobs) job();
          // Force a real write: an empty commit would succeed on a full disk too.
          if (isFailing) database.exec(`PRAGMA application_id = ${APPLICATION_ID}`);
        });
      });
      // Check again: the files may have been deleted while the commit was syncing.
      verifyFiles();
      noteOutcome();
    } catch (error) {
      if (openBatch?.jobs === jobs) openBatch = undefined;
      noteOutcome(error);
      throw classifyError(error);
    }
  }

  async function write<Result>(work: () => Result): Promise<Result> {
    if (!openBatch) {
      const jobs: Batch["jobs"] = [];
      openBatch = { jobs, committed: commit(jobs) };
    }
    let outcome!: ReturnType<typeof inSavepoint<Result>>;
    openBatch.jobs.push(() => {
      outcome = inSavepoint(database, work);
    });
    await openBatch.committed;
    if ("error" in outcome) throw classifyError(outcome.error);
    return outcome.result;
  }

  return {
    database,
    query: queryRunner(database),
    write,
    async read(work) {
      verifyFiles();
      return retryWhileBusy(BUSY_TIMEOUT_MS, work).catch((error: unknown) => {
        throw classifyError(error);
      });
    },
    async drain() {
      while (openBatch) await openBatch.committed.catch(() => {});
    },
  };
}
