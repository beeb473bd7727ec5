import { availableParallelism } from "node:os";
import pLimit from "p-limit";
import type { ListedFile, PictureFile } from "../../model/build/files";
import type { Report } from "../../model/build/problems";
import { groupBy } from "../../model/pages/paging";
import { type FileMap, PICTURES_FOLDER } from "../output/mediaFiles";
import type { Tools } from "../tools";
import { apngAvifProblem } from "./animation";
import { cacheKeyOf } from "./cache";
import { pictureProblem } from "./ownerMedia";
import { ENCODER_SETTINGS, encodeSizes } from "./sizes";

/** Capped, because each job holds a decoded image in memory. */
const CONCURRENCY = Math.min(availableParallelism() + 1, 4);

/** Adds each image's resized copies to `files`, and fills in its `Picture` in place. */
export async function addPictures(
  pictures: PictureFile[],
  files: FileMap,
  { cached, cache, onProgress }: Tools,
  report: Report,
): Promise<void> {
  async function encode(file: ListedFile) {
    const bytes = file.read();
    const key = cacheKeyOf(ENCODER_SETTINGS, bytes);
    const sizes = await cache.get(key, () => encodeSizes(bytes));
    return { key, ...sizes, whyStill: sizes.whyStill ?? apngAvifProblem(bytes) };
  }

  const byFile = [...groupBy(pictures, ({ file }) => [file.stamp]).values()];
  const limit = pLimit(CONCURRENCY);
  let done = 0;
  const results = await Promise.allSettled(
    byFile.map(([use]) =>
      limit(async () => {
        const { file } = use as PictureFile;
        return cached(`picture ${file.stamp}`, () => encode(file)).finally(() =>
          onProgress("Pictures", ++done, byFile.length),
        );
      }),
    ),
  );

  for (const [index, result] of results.entries()) {
    for (const { file, namedAt, picture, link } of byFile[index] ?? []) {
      if (result.status === "rejected") {
        const message = `${pictureProblem(file.name, result.reason)} Until then it is left out.`;
        report({ severity: "warning", ...namedAt, message });
        if (link) link.href = undefined;
        continue;
      }
      const { key, format, height, copies, whyStill } = result.value;
      if (whyStill) {
        const message = `"${file.name}" does not move: only its first frame is published. ${whyStill}`;
        report({ severity: "warning", ...namedAt, message });
      }
      // Named by hash, because the original file name may reveal something private.
      const pathOf = (width?: number) => `${PICTURES_FOLDER}${key.slice(0, 12)}-${width}.${format}`;
      for (const { width, bytes } of copies) files.set(pathOf(width), bytes);
      const smaller = copies.map(({ width }) => width);
      const width = smaller.pop();
      Object.assign(picture, { src: `/${pathOf(width)}`, width, height, smaller });
      if (link) link.href = picture.src;
      cache.keep(key);
    }
  }
}
