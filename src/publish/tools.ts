import { type BuildCache, noCache } from "../model/build/buildCache";
import type { Diagnostic, Progress, Report } from "../model/build/problems";
import { type CacheOptions, openPictureCache, type PictureCache } from "./images/cache";

/** What makes a large or repeated build bearable. */
export interface Tools {
  cached: BuildCache;
  cache: PictureCache;
  onProgress: Progress;
  /** WOFF2 is smaller, but a Korean diary's takes a second to make after each new syllable. */
  fontFormat: "woff" | "woff2";
}

export type PublishOptions = Partial<Omit<Tools, "cache">> & { cache?: CacheOptions };

export function toolsOf(options: PublishOptions): Tools {
  const { cached = noCache, cache, onProgress = () => {}, fontFormat = "woff2" } = options;
  return { cached, cache: openPictureCache(cache), onProgress, fontFormat };
}

/** For work that reports problems, which a remembered result reports again. */
export async function remembered<Value>(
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
