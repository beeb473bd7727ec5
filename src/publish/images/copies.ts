import { copyPath, type Picture } from "../../model/site/picture";
import { type FileMap, PICTURES_FOLDER } from "../output/mediaFiles";
import type { Tools } from "../tools";
import { apngAvifProblem } from "./animation";
import { cacheKeyOf } from "./cache";
import { ENCODER_SETTINGS, encodeSizes, SIZE_PLANS } from "./sizes";

/** Adds an image's copies to `files`. `stamp` changes with its bytes, which are read only then. */
export async function addCopies(
  kind: keyof typeof SIZE_PLANS,
  { stamp, read }: { stamp: string; read(): Uint8Array },
  files: FileMap,
  { cached, cache, isQuick }: Tools,
): Promise<{ picture: Omit<Picture, "alt">; whyStill?: string }> {
  const { key, format, height, isAnimated, copies, whyStill } = await cached(
    `${kind} ${stamp}`,
    async () => {
      const bytes = read();
      const key = cacheKeyOf(ENCODER_SETTINGS, JSON.stringify(SIZE_PLANS[kind]), bytes);
      // A preview's copies and a check's are never published.
      const sizes = await cache.get(key, () =>
        encodeSizes(bytes, SIZE_PLANS[kind], isQuick || cache.isReadOnly),
      );
      return { key, ...sizes, whyStill: sizes.whyStill ?? apngAvifProblem(bytes) };
    },
  );
  cache.keep(key);
  const smaller = copies.map(({ width }) => width);
  const width = smaller.pop();
  // Named by hash, because the original file name may reveal something private.
  const name = `${kind === "photo" || kind === "wallpaper" ? `${kind}-` : ""}${key.slice(0, 12)}`;
  const src = `/${PICTURES_FOLDER}${name}-${width}.${format}`;
  const picture = { src, width, height, smaller, isAnimated };
  for (const copy of copies) files.set(copyPath(picture, copy.width).slice(1), copy.bytes);
  return { picture, whyStill };
}
