import { availableParallelism } from "node:os";
import pLimit from "p-limit";
import type { ListedFile, PictureFile } from "../../model/files";
import { groupBy } from "../../model/paging";
import type { Report } from "../../model/problems";
import { type FileMap, PICTURES_FOLDER } from "../mediaFiles";
import { pictureProblem } from "../ownerMedia";
import type { Tools } from "../tools";
import { unreadAnimation } from "./animation";
import { cacheKeyOf } from "./cache";
import { encodeSizes, RECIPE } from "./sizes";

/** Each holds a decoded photo in memory. */
const AT_ONCE = Math.min(availableParallelism() + 1, 4);

/** Adds every picture's copies to the site's files, and fills in its place in the site. */
export async function addPictures(
  pictures: PictureFile[],
  files: FileMap,
  { memo, cache, onProgress }: Tools,
  report: Report,
): Promise<void> {
  async function encode(file: ListedFile) {
    const bytes = file.read();
    const key = cacheKeyOf(RECIPE, bytes);
    const sizes = await cache.get(key, () => encodeSizes(bytes));
    return { key, ...sizes, whyStill: sizes.whyStill ?? unreadAnimation(bytes) };
  }

  const byFile = [...groupBy(pictures, ({ file }) => [file.stamp]).values()];
  const limit = pLimit(AT_ONCE);
  let done = 0;
  const results = await Promise.allSettled(
    byFile.map(([use]) =>
      limit(async () => {
        const { file } = use as PictureFile;
        return memo(`picture ${file.stamp}`, () => encode(file)).finally(() =>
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
      const { key, height, copies, whyStill } = result.value;
      if (whyStill) {
        const message = `"${file.name}" does not move: only its first frame is published. ${whyStill}`;
        report({ severity: "warning", ...namedAt, message });
      }
      // Not named after the file, whose name may say more than the owner would.
      const pathOf = (width?: number) => `${PICTURES_FOLDER}${key.slice(0, 12)}-${width}.webp`;
      for (const { width, bytes } of copies) files.set(pathOf(width), bytes);
      const smaller = copies.map(({ width }) => width);
      const width = smaller.pop();
      Object.assign(picture, { src: `/${pathOf(width)}`, width, height, smaller });
      if (link) link.href = picture.src;
      cache.keep(key);
    }
  }
}
