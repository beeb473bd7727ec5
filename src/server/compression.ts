// A file is compressed when it is first asked for, so a server need not wait for all of them.
import { promisify } from "node:util";
import { brotliCompress, constants, gzip } from "node:zlib";
import { LRUCache } from "lru-cache";
import pLimit from "p-limit";
import { clamp } from "../model/clamp";
import { readWhole } from "./extent";
import { type Encoding, encodedVariant, type ServedFile, type Variant } from "./servedFile";

/** Brotli's best quality saves 7% on a page, and takes 60 times as long. */
const QUALITY = { fast: 5, best: 11 };
/** The best quality takes 50 ms at most for this size, so a visitor gets it at once. */
const SMALL_BYTES = 32_000;
const CACHE_BYTES = 8_000_000;
/** A crawler would otherwise queue minutes of work. */
const MAX_QUEUED = 16;

export function compress(bytes: Uint8Array, encoding: Encoding, quality: keyof typeof QUALITY) {
  if (encoding === "gzip") return promisify(gzip)(bytes, { level: quality === "best" ? 9 : 6 });
  const params = {
    [constants.BROTLI_PARAM_QUALITY]: QUALITY[quality],
    [constants.BROTLI_PARAM_SIZE_HINT]: bytes.length,
    // The encoder's memory grows with its window, which need not be larger than the file.
    [constants.BROTLI_PARAM_LGWIN]: clamp(Math.ceil(Math.log2(bytes.length + 16)), 16, 22),
  };
  return promisify(brotliCompress)(bytes, { params });
}

/** A page is sent at the fast quality until the best one, which is made meanwhile, is ready. */
export function createCompressor() {
  const inBackground = pLimit(1);
  const cache = new LRUCache<string, Variant, [ServedFile, Encoding]>({
    maxSize: CACHE_BYTES,
    sizeCalculation: ({ bytes }) => bytes.length + 1,
    // A waiting request still gets its bytes if the entry is replaced or evicted.
    ignoreFetchAbort: true,
    async fetchMethod(key, _, { context: [file, encoding] }) {
      const bytes = await readWhole(file.plain.bytes);
      const make = async (quality: keyof typeof QUALITY) =>
        encodedVariant(file, encoding, await compress(bytes, encoding, quality));
      if (bytes.length <= SMALL_BYTES) return make("best");
      const fast = await make("fast");
      // A site that is too large for memory would have its pages compressed over and over.
      const isWorthIt = encoding === "br" && bytes === file.plain.bytes;
      if (isWorthIt && inBackground.pendingCount < MAX_QUEUED)
        inBackground(async () => cache.set(key, await make("best"))).catch(() => {});
      return fast;
    },
  });
  return (file: ServedFile, encoding: Encoding): Variant | Promise<Variant> => {
    const key = `${encoding} ${file.path}`;
    return cache.get(key) ?? cache.forceFetch(key, { context: [file, encoding] });
  };
}
