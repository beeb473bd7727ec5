import { version } from "../../package.json";
import { type BuildCache, noCache } from "../model/build/buildCache";
import type { Diagnostic, Progress, Report } from "../model/build/problems";
import { type CacheOptions, cacheKeyOf, openPictureCache, type PictureCache } from "./images/cache";
import type { Tasks } from "./tasks";

/** The caches, progress callback and options that large or repeated builds need. */
export interface Tools {
  cached: BuildCache;
  cache: PictureCache;
  onProgress: Progress;
  /** For `hompy dev`: skips the work that only saves a visitor bytes, or that only others see. */
  isQuick: boolean;
  /** Runs tasks on a second thread. Without it, this one does all the work. */
  aside?: Tasks;
}

export type PublishOptions = Partial<Omit<Tools, "cache">> & { cache?: CacheOptions };

export function toolsOf(options: PublishOptions): Tools {
  const { cached = noCache, cache, onProgress = () => {}, isQuick = false, aside } = options;
  return { cached, cache: openPictureCache(cache), onProgress, isQuick, aside };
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

/** Keeps a result in memory and on disk, for as long as this Hompy builds with these inputs. */
export function stored<Value>(
  { cached, cache }: Tools,
  inputs: unknown[],
  make: () => Promise<Value>,
): Promise<Value> {
  const key = cacheKeyOf(JSON.stringify([version, inputs]));
  cache.keep(key);
  return cached(key, () => cache.get(key, make));
}
