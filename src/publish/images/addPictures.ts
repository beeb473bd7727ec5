import { availableParallelism } from "node:os";
import pLimit from "p-limit";
import type { PictureFile } from "../../model/build/files";
import type { Report } from "../../model/build/problems";
import { groupBy } from "../../model/pages/paging";
import type { Site } from "../../model/site/site";
import type { FileMap } from "../output/mediaFiles";
import type { Tools } from "../tools";
import { addCopies } from "./copies";
import { pictureProblem } from "./ownerMedia";

/** Capped, because each job holds a decoded image in memory. */
const CONCURRENCY = Math.min(availableParallelism() + 1, 4);

/** Adds each image's resized copies to `files`, and fills in its `Picture` in place. */
export async function addPictures(
  pictures: PictureFile[],
  files: FileMap,
  tools: Tools,
  report: Report,
  album: Site["album"] = [],
): Promise<void> {
  const byFile = [...groupBy(pictures, ({ file }) => [file.stamp]).values()];
  const prints = new Set(album.map(({ picture }) => picture));
  const limit = pLimit(CONCURRENCY);
  let done = 0;
  const results = await Promise.allSettled(
    byFile.map((uses) =>
      limit(async () => {
        const { file } = uses[0] as PictureFile;
        const kind = uses.every(({ picture }) => prints.has(picture)) ? "print" : "picture";
        return addCopies(kind, file, files, tools).finally(() =>
          tools.onProgress("Pictures", ++done, byFile.length),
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
      const { whyStill } = result.value;
      if (whyStill) {
        const message = `"${file.name}" does not move: only its first frame is published. ${whyStill}`;
        report({ severity: "warning", ...namedAt, message });
      }
      Object.assign(picture, result.value.picture);
      if (link) link.href = picture.src;
    }
  }
}
