// Reads a database file's header directly, before SQLite opens it and replays a WAL into it.
import { closeSync, openSync, readSync, statSync } from "node:fs";

const MAGIC = "SQLite format 3\0";
const WRITE_VERSION = { offset: 18, wal: 2 };

/** The write-ahead log, and its index. */
export const sideFilesOf = (file: string) => [`${file}-wal`, `${file}-shm`];

export interface FileHeader {
  isSqlite: boolean;
  /** True for every database that Hompy has opened, and false for every backup. */
  usesWal: boolean;
}

export function headerAt(descriptor: number): FileHeader {
  const bytes = Buffer.alloc(WRITE_VERSION.offset + 1);
  readSync(descriptor, bytes, 0, bytes.length, 0);
  return {
    isSqlite: bytes.toString("latin1").startsWith(MAGIC),
    usesWal: bytes[WRITE_VERSION.offset] === WRITE_VERSION.wal,
  };
}

/** Never call on a database this process has open: closing any descriptor drops its POSIX locks. */
export function headerOf(file: string): FileHeader {
  const descriptor = openSync(file, "r");
  try {
    return headerAt(descriptor);
  } finally {
    closeSync(descriptor);
  }
}

/** Detects a WAL from another database, as when a backup is copied over the file after a crash. */
export function hasStaleWal(file: string): boolean {
  const sizeOf = (path: string) => statSync(path, { throwIfNoEntry: false })?.size ?? 0;
  return sizeOf(`${file}-wal`) > 0 && sizeOf(file) > 0 && !headerOf(file).usesWal;
}
