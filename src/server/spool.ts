// A site with thousands of posts and pictures is served from one temporary file, not from memory.

import { randomUUID } from "node:crypto";
import { closeSync, openSync, rmSync, unlinkSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { messageOf, PlainError } from "../model/build/problems";
import type { Extent } from "./extent";
import type { ServedFile } from "./servedFile";

/** Bulk files stay in memory up to this total. Most sites fit, and need no spool. */
const MEMORY_BYTES = 16_000_000;

const variantsOf = ({ plain, encoded }: ServedFile) => [plain, ...Object.values(encoded ?? {})];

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
