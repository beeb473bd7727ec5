import { setImmediate as yieldToEvents } from "node:timers/promises";
import type { PublishedFile } from "../../model/build/files";
import type { Progress } from "../../model/build/problems";

type Readable = Pick<PublishedFile, "bytes" | "render">;

/** So many pages wait for the other thread, which then has work while this one is busy. */
const QUEUED_PAGES = 128;

/**
 * Calls `use` with each file's bytes, in any order, and keeps none of them. This thread takes the
 * files that only it can make, and then helps with the pages. After a failure nothing more is read.
 */
export async function readFiles<File extends Readable>(
  files: File[],
  use: (file: File, parts: Uint8Array[]) => unknown,
  onProgress?: Progress,
): Promise<void> {
  const pages = files.filter((file) => file.render).reverse();
  const others = files.filter((file) => !file.render).reverse();
  let done = 0;
  async function take(file: File, parts: Uint8Array[]): Promise<void> {
    await use(file, parts);
    onProgress?.("Files", ++done, files.length);
  }
  async function here(): Promise<void> {
    const next = () => others.pop() ?? pages.pop();
    for (let file = next(); file; file = next()) {
      await take(file, (await file.render?.(false)) ?? [file.bytes]);
      await yieldToEvents();
    }
  }
  async function aside(): Promise<void> {
    for (let file = pages.pop(); file?.render; file = pages.pop())
      await take(file, await file.render(true));
  }
  const lanes = [...Array.from({ length: QUEUED_PAGES }, aside), here()];
  await Promise.all(lanes).catch(async (error: unknown) => {
    [pages.length, others.length] = [0, 0];
    await Promise.allSettled(lanes);
    throw error;
  });
}
