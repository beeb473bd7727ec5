import sharp from "sharp";

/** Taller than this, a picture would lose a forehead or a chin in a square frame. */
const PORTRAIT_RATIO = 1.1;

/** Upright, no larger than needed, and without metadata: a phone's photo says where it was taken. */
export async function encodePicture(bytes: Uint8Array, size: number): Promise<Uint8Array> {
  // Some phones write JPEGs with harmless faults, which every viewer shows all the same.
  const picture = sharp(bytes, { failOn: "error" });
  // A drawing has no pixels of its own, so it is drawn at the full size.
  const isDrawing = (await picture.metadata()).format === "svg";
  return picture
    .autoOrient()
    .resize(size, size, { fit: "inside", withoutEnlargement: !isDrawing })
    .webp({ quality: 78 })
    .toBuffer();
}

/** A portrait is shown whole. This is the colour of its upper edge, to fill the frame beside it. */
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
