import { type Memo, noMemo } from "../model/memo";
import type { Diagnostic, Progress, Report } from "../model/problems";
import { type CacheOptions, openPictureCache, type PictureCache } from "./pictures/cache";

export interface PublishOptions {
  memo?: Memo;
  cache?: CacheOptions;
  onProgress?: Progress;
}

/** What makes a large or repeated build bearable. None of it changes the result. */
export interface Tools {
  memo: Memo;
  cache: PictureCache;
  onProgress: Progress;
}

export function toolsOf({ memo = noMemo, cache, onProgress = () => {} }: PublishOptions): Tools {
  return { memo, cache: openPictureCache(cache), onProgress };
}

/** For work that reports problems, which a remembered result reports again. */
export async function remembered<Value>(
  memo: Memo,
  key: string,
  work: (report: Report) => Promise<Value>,
  report: Report,
): Promise<Value> {
  const { value, problems } = await memo(key, async () => {
    const problems: Diagnostic[] = [];
    return { value: await work((problem) => problems.push(problem)), problems };
  });
  for (const problem of problems) report(problem);
  return value;
}
