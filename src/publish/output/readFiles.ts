import { setImmediate as yieldToEvents } from "node:timers/promises";
import type { PublishedFile } from "../../model/build/files";
import type { Progress } from "../../model/build/problems";

type Readable = Pick<PublishedFile, "bytes" | "renderAside">;

/** So many pages wait for the other thread, which then has work while this one is busy. */
const QUEUED_PAGES = 128;

/**
 * Calls `use` with each file's bytes, in any order, and keeps none of them. This thread takes the
 * files that only it can make, and then helps with the pages. After a failure nothing more is read.
 */
export async function readFiles<File extends Readable>(
  files: File[],
  use: (file: File, bytes: Uint8Array) => unknown,
  onProgress?: Progress,
): Promise<void> {
  const pages = files.filter((file) => file.renderAside).reverse();
  const others = files.filter((file) => !file.renderAside).reverse();
  let done = 0;
  async function take(file: File, bytes: Uint8Array): Promise<void> {
    await use(file, bytes);
    onProgress?.("Files", ++done, files.length);
  }
  async function here(): Promise<void> {
    for (let file = others.pop(); file; file = others.pop() ?? pages.pop()) {
      await take(file, file.bytes);
      await yieldToEvents();
    }
  }
  async function aside(): Promise<void> {
    for (let file = pages.pop(); file?.renderAside; file = pages.pop())
      await take(file, await file.renderAside());
  }
  const lanes = [...Array.from({ length: QUEUED_PAGES }, aside), here()];
  await Promise.all(lanes).catch(async (error: unknown) => {
    [pages.length, others.length] = [0, 0];
    await Promise.allSettled(lanes);
    throw error;
  });
}
