import { createHash } from "node:crypto";
import { mkdir, readdir, readFile, rename, rm, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { deserialize, serialize } from "node:v8";

export interface CacheOptions {
  directory: string;
  isReadOnly?: boolean;
}

export type PictureCache = ReturnType<typeof openPictureCache>;

export function cacheKeyOf(...inputs: (string | Uint8Array)[]): string {
  return inputs.reduce((hash, input) => hash.update(input), createHash("sha256")).digest("hex");
}

/** A disk cache of encoded images, keyed by a hash of the inputs. Any I/O error is a cache miss. */
export function openPictureCache(options: CacheOptions | undefined) {
  const { directory = "", isReadOnly = !options } = options ?? {};
  const used = new Set<string>();

  async function store(key: string, value: unknown): Promise<void> {
    // Write and then rename, which is atomic, because two builds may run at once.
    const partial = join(directory, `${key}.${Math.random()}`);
    await mkdir(directory, { recursive: true });
    await writeFile(partial, serialize(value));
    await rename(partial, join(directory, key));
  }

  return {
    async get<Value>(key: string, make: () => Promise<Value>): Promise<Value> {
      used.add(key);
      const read = async (): Promise<Value> => deserialize(await readFile(join(directory, key)));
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
      const names = isReadOnly ? [] : await readdir(directory).catch(() => []);
      for (const name of names.filter((one) => /^[\da-f]{64}$/.test(one) && !used.has(one))) {
        await rm(join(directory, name)).catch(() => {});
      }
    },
  };
}
