import { type BuildCache, noCache } from "../model/build/buildCache";
import type { Diagnostic, Progress, Report } from "../model/build/problems";
import { type CacheOptions, openPictureCache, type PictureCache } from "./images/cache";

/** The caches, progress callback and options that large or repeated builds need. */
export interface Tools {
  cached: BuildCache;
  cache: PictureCache;
  onProgress: Progress;
  /** `hompy dev` uses WOFF, because a Korean diary's WOFF2 subset takes a second to encode. */
  fontFormat: "woff" | "woff2";
}

export type PublishOptions = Partial<Omit<Tools, "cache">> & { cache?: CacheOptions };

export function toolsOf(options: PublishOptions): Tools {
  const { cached = noCache, cache, onProgress = () => {}, fontFormat = "woff2" } = options;
  return { cached, cache: openPictureCache(cache), onProgress, fontFormat };
}

/** Caches work together with its diagnostics, and reports them again on a cache hit. */
export async function cachedWithDiagnostics<Value>(
  cached: BuildCache,
  key: string,
  work: (report: Report) => Promise<Value>,
  report: Report,
): Promise<Value> {
  const { value, problems } = await cached(key, async () => {
    const problems: Diagnostic[] = [];
    return { value: await work((problem) => problems.push(problem)), problems };
  });
  for (const problem of problems) report(problem);
  return value;
}
