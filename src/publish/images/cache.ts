import { createHash } from "node:crypto";
import { readdir, readFile, rm } from "node:fs/promises";
import { join } from "node:path";
import { deserialize, serialize } from "node:v8";
import { crc32 } from "node:zlib";
import { removeLeftovers, writeAtomically } from "../../disk/writeAtomically";

export interface CacheOptions {
  directory: string;
  isReadOnly?: boolean;
}

export type PictureCache = ReturnType<typeof openPictureCache>;

export function cacheKeyOf(...inputs: (string | Uint8Array)[]): string {
  return inputs.reduce((hash, input) => hash.update(input), createHash("sha256")).digest("hex");
}

const CHECKSUM_BYTES = 4;

/** An entry ends with a checksum, because damaged image bytes would still deserialize. */
function encodeEntry(value: unknown): Buffer {
  const [body, checksum] = [serialize(value), Buffer.alloc(CHECKSUM_BYTES)];
  checksum.writeUInt32BE(crc32(body));
  return Buffer.concat([body, checksum]);
}

function decodeEntry<Value>(entry: Buffer): Value | undefined {
  const body = entry.subarray(0, -CHECKSUM_BYTES);
  return crc32(body) === entry.readUInt32BE(body.length) ? deserialize(body) : undefined;
}

/** A disk cache of encoded images, keyed by a hash of the inputs. Any error is a cache miss. */
export function openPictureCache(options: CacheOptions | undefined) {
  const { directory = "", isReadOnly = !options } = options ?? {};
  const used = new Set<string>();

  const store = (key: string, value: unknown) =>
    writeAtomically(directory, [{ path: key, bytes: encodeEntry(value) }], {
      isRebuildable: true,
    });

  return {
    isReadOnly: options?.isReadOnly,
    async get<Value>(key: string, make: () => Promise<Value>): Promise<Value> {
      used.add(key);
      const read = async () => decodeEntry<Value>(await readFile(join(directory, key)));
      const known = options && (await read().catch(() => undefined));
      if (known) return known;
      const value = await make();
      if (!isReadOnly) await store(key, value).catch(() => {});
      return value;
    },
    /** Saves a key from `prune` when the in-memory cache had its value, so `get` was not called. */
    keep: (key: string) => used.add(key),
    /** Removes what this build did not use, so that a deleted photo leaves no copy behind. */
    async prune(): Promise<void> {
      if (isReadOnly) return;
      await removeLeftovers(directory);
      const names = await readdir(directory).catch(() => []);
      for (const name of names.filter((one) => /^[\da-f]{64}\b/.test(one) && !used.has(one))) {
        await rm(join(directory, name)).catch(() => {});
      }
    },
  };
}
