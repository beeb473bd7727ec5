// When `hompy dev` builds again.
import { once } from "node:events";
import { relative, resolve, sep } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { STAGING_PREFIX } from "../../disk/writeAtomically";
import { messageOf } from "../../model/build/problems";
import { printError } from "../terminal";

/** Editors save in several steps. A later step only causes another build. */
const DEBOUNCE_MS = 10;
/** While changes keep coming, builds are abandoned for this long at most. */
const MAX_BEHIND_MS = 1500;

/** Rejects with a StaleBuild if the folder has changed since the build began. */
export type Checkpoint = () => Promise<void>;
export class StaleBuild extends Error {}

/**
 * Builds after each burst of calls, and never concurrently. `saved` resolves once the editor's
 * saves are on the disk, which a running build would otherwise hold up.
 */
export function rebuildOnChange(
  build: (checkpoint: Checkpoint) => Promise<void>,
  saved: () => Promise<void>,
): () => void {
  let queue = Promise.resolve();
  let isWaiting = false;
  let behindSince: number | undefined;
  async function checkpoint(): Promise<void> {
    await sleep(0).then(saved);
    if (isWaiting && performance.now() - (behindSince ?? 0) < MAX_BEHIND_MS) throw new StaleBuild();
  }
  return () => {
    if (isWaiting) return;
    isWaiting = true;
    const settled = sleep(DEBOUNCE_MS);
    queue = queue.then(async () => {
      await settled.then(saved);
      isWaiting = false;
      behindSince ??= performance.now();
      try {
        await build(checkpoint);
        behindSince = undefined;
      } catch (error) {
        if (!(error instanceof StaleBuild)) printError(`hompy: ${messageOf(error)}`);
      }
    });
  };
}

export async function watchFolder(directory: string, onChange: () => void): Promise<void> {
  const { watch } = await import("chokidar");
  const root = resolve(directory);
  const ignored = (path: string) =>
    /^(\.|node_modules$|out$)/.test(relative(root, path).split(sep)[0] ?? "") ||
    path.includes(STAGING_PREFIX);
  const watcher = watch(root, { ignoreInitial: true, followSymlinks: false, ignored });
  watcher.on("error", (error) => printError(`Some files are not watched: ${messageOf(error)}`));
  await once(watcher, "ready");
  // "change" drops a write that follows another within 50 ms, and the raw events do not.
  watcher.on("raw", (_, name, details) => {
    const { watchedPath = root }: { watchedPath?: string } = Object(details);
    if (!ignored(resolve(watchedPath, name ?? "."))) onChange();
  });
  watcher.on("all", (event) => event === "change" || onChange());
}
