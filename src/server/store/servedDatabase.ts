// SQLite keeps writing to a deleted or replaced file without noticing, so the server checks.
import { fstatSync, openSync, statSync } from "node:fs";
import { Outage } from "../../api/sql";
import { messageOf } from "../../model/build/problems";
import { backUp, datedFileBeside } from "./backup";
import { type CommitQueue, commitQueue } from "./commitQueue";
import { closeDatabase, openDatabase } from "./database";
import { headerAt, sideFilesOf } from "./fileHeader";

const WATCH_MS = 1000;

export interface ServedDatabase {
  queue: CommitQueue;
  close(): Promise<void>;
}

const inodeOf = (path: string) => statSync(path, { bigint: true, throwIfNoEntry: false })?.ino;

function watchFiles(file: string) {
  // Never closed: closing any descriptor would drop SQLite's POSIX locks on the file.
  const descriptor = openSync(file, "r");
  const opened = [file, ...sideFilesOf(file)].map((path) => ({ path, inode: inodeOf(path) }));
  const isOverwritten = () => !headerAt(descriptor).usesWal;
  const isDeleted = () => fstatSync(descriptor).nlink === 0;

  function problem(): string | undefined {
    if (isOverwritten()) {
      return `${file} was overwritten. Stop Hompy, and use \`hompy restore\` to put a backup in place`;
    }
    const lost = opened.find(({ path, inode }) => inodeOf(path) !== inode);
    const advice = "Restart Hompy. As it stops, it saves what it holds of a deleted database";
    return lost && `${lost.path} was deleted, moved or replaced. ${advice}`;
  }
  return { isOverwritten, isDeleted, problem };
}

/** Opens a long-running server's database. Requests fail once its files are deleted or replaced. */
export async function openServedDatabase(
  file: string,
  log: (message: string) => void,
): Promise<ServedDatabase> {
  const database = await openDatabase(file);
  const files = watchFiles(file);
  function verifyFiles(): void {
    const problem = files.problem();
    if (problem) throw new Outage(problem);
  }
  const queue = commitQueue(database, log, verifyFiles);
  // Poll, so that an idle server also detects lost files. The queue logs the failed write.
  const watch = setInterval(() => {
    queue
      .read(() => {})
      .catch(() => queue.write(() => {}))
      .catch(() => {});
  }, WATCH_MS).unref();

  async function rescue(): Promise<void> {
    const copy = datedFileBeside(file, "rescued");
    await backUp(database, copy);
    log(`The deleted database is saved as ${copy}. \`hompy restore\` puts it back.`);
  }

  return {
    queue,
    async close() {
      clearInterval(watch);
      await queue.drain();
      // Closing would checkpoint this database's WAL into the file that overwrote it.
      if (files.isOverwritten()) return;
      if (files.isDeleted()) await rescue().catch((error: unknown) => log(messageOf(error)));
      closeDatabase(database);
    },
  };
}
