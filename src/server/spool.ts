// A site with thousands of posts and pictures is served from one temporary file, not from memory.
import { randomUUID } from "node:crypto";
import { closeSync, openSync, read, rmSync, unlinkSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { promisify } from "node:util";
import { messageOf, PlainError } from "../model/build/problems";
import type { ServedFile } from "./servedFile";

/** Bulk files stay in memory up to this total. Most sites fit, and need no spool. */
const MEMORY_BYTES = 16_000_000;
const READ_BYTES = 256 * 1024;

/** A byte range of the spool file. */
export interface Extent {
  start: number;
  length: number;
  /** The spool's file descriptor, set by `openSpool`. */
  descriptor?: number;
}

const variantsOf = ({ plain, encoded }: ServedFile) => [plain, ...encoded];

/** `add` moves a file's bytes to the spool once `MEMORY_BYTES` is used up. */
export function createSpool() {
  let [inMemory, size] = [0, 0];
  let spool: { path: string; descriptor: number } | undefined;

  const discard = () => spool && rmSync(spool.path, { force: true });

  function append(bytes: Uint8Array): Extent {
    const path = spool?.path ?? join(tmpdir(), `hompy-${randomUUID()}`);
    try {
      spool ??= { path, descriptor: openSync(path, "wx", 0o600) };
      writeFileSync(spool.descriptor, bytes);
    } catch (error) {
      discard();
      throw new PlainError(`A site this large needs room in ${tmpdir()}: ${messageOf(error)}`);
    }
    size += bytes.length;
    return { start: size - bytes.length, length: bytes.length };
  }

  return {
    discard,
    add(file: ServedFile): void {
      for (const variant of variantsOf(file)) {
        const { bytes } = variant;
        if (inMemory + bytes.length <= MEMORY_BYTES) inMemory += bytes.length;
        else if (bytes instanceof Uint8Array) variant.bytes = append(bytes);
      }
    },
    /** Returns the spool's path, or `undefined` if nothing was written. */
    close(): string | undefined {
      if (spool) closeSync(spool.descriptor);
      return spool?.path;
    },
  };
}

/** Unlinks the spool right after opening it, so it is freed even if the server crashes. */
export function openSpool(path: string, files: ServedFile[]): void {
  const descriptor = openSync(path, "r");
  unlinkSync(path);
  for (const { bytes } of files.flatMap(variantsOf)) {
    if (!(bytes instanceof Uint8Array)) bytes.descriptor = descriptor;
  }
}

export function streamOf({ descriptor = -1, start, length }: Extent): ReadableStream<Uint8Array> {
  let sent = 0;
  async function pull(stream: ReadableStreamDefaultController<Uint8Array>): Promise<void> {
    const chunk = Buffer.alloc(Math.min(READ_BYTES, length - sent));
    const { bytesRead } = await promisify(read)(descriptor, chunk, 0, chunk.length, start + sent);
    sent += bytesRead;
    stream.enqueue(chunk.subarray(0, bytesRead));
    if (sent === length || bytesRead === 0) stream.close();
  }
  return new ReadableStream({ pull }, { highWaterMark: 0 });
}
