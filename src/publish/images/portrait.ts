import sharp, { type Sharp } from "sharp";
import { withoutHeic } from "./heic";

/** Above this height-to-width ratio, a square crop would cut off a forehead or a chin. */
const PORTRAIT_RATIO = 1.1;

/** Applies EXIF orientation, scales down, and strips metadata, which may hold a GPS position. */
export async function scaledDown(bytes: Uint8Array, size: number): Promise<Sharp> {
  // Ignore decoder warnings: some phones write slightly invalid JPEGs that every viewer shows.
  const picture = sharp(await withoutHeic(bytes), { failOn: "error" });
  // An SVG scales without loss, so it may be enlarged to the full size.
  const isSvg = (await picture.metadata()).format === "svg";
  return picture.autoOrient().resize(size, size, { fit: "inside", withoutEnlargement: !isSvg });
}

/** The colour to pad a tall, uncropped photo with: the average of its upper left edge. */
export async function matteOf(bytes: Uint8Array): Promise<string | undefined> {
  const { width, height } = await sharp(bytes).metadata();
  if (height <= width * PORTRAIT_RATIO) return undefined;
  const edge = sharp(bytes).extract({ left: 0, top: 0, width: 1, height: Math.ceil(height / 2) });
  const pixel = await edge
    .flatten({ background: "#fff" })
    .resize(1, 1, { fit: "fill" })
    .raw()
    .toBuffer();
  return `#${pixel.subarray(0, 3).toString("hex")}`;
}
