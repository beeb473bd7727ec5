import { type BuildCache, cacheAcrossBuilds } from "../../model/build/buildCache";
import { type BuildOptions, type BuildResult, buildSite } from "../build/pipeline";
import type { Checkpoint } from "./watch";

export type BuildPreview = (showsDrafts: boolean, checkpoint?: Checkpoint) => Promise<BuildResult>;

export type Build = (directory: string, options: BuildOptions) => Promise<BuildResult>;

/** `keepsStyles` is for `npm run dev`, whose style sheets are Vite's, which a page cannot replace. */
export function previewBuilder(
  directory: string,
  build: Build = buildSite,
  keepsStyles = false,
): BuildPreview {
  // Separate caches, so that nothing built from drafts reaches a guest.
  const [nextCache, nextGuestCache] = [cacheAcrossBuilds(), cacheAcrossBuilds()];
  /** An abandoned build's cache is used again. A new one would evict all that it did not reach. */
  let unfinished: BuildCache | undefined;
  return async (showsDrafts, checkpoint) => {
    if (showsDrafts) unfinished ??= nextCache();
    const result = await build(directory, {
      cached: showsDrafts ? unfinished : nextGuestCache(),
      showsDrafts,
      checkpoint,
      // Otherwise the guest build would evict the drafts' images from the cache.
      writesNothing: !showsDrafts,
      isQuick: true,
      continuesPastErrors: true,
      // The site without its drafts is also the one that the editor checks.
      showsNotes: !showsDrafts,
      // Count in memory, so that a preview never touches the real counts in Firestore.
      override: ({ counter }) => ({
        counter: counter === "off" ? "off" : "server",
        isPreview: !keepsStyles,
      }),
    });
    if (showsDrafts) unfinished = undefined;
    return result;
  };
}
