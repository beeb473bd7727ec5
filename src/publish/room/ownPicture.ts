import sharp, { type Sharp } from "sharp";

export interface OwnPicture {
  image(): Sharp;
  width: number;
  height: number;
  /** A shape on a transparent background, which is trimmed away. Any other picture is a photo. */
  isCutOut: boolean;
}

/** Upright, and no larger than it is ever shown. */
export async function readOwnPicture(bytes: Uint8Array): Promise<OwnPicture> {
  const source = sharp(bytes, { failOn: "error" });
  const isDrawing = (await source.metadata()).format === "svg";
  const upright = await source
    .autoOrient()
    .resize(640, 640, { fit: "inside", withoutEnlargement: !isDrawing })
    .png({ compressionLevel: 0 })
    .toBuffer();
  const { isOpaque } = await sharp(upright).stats();
  const trimmed = isOpaque ? sharp(upright) : sharp(upright).trim({ background: "#0000" });
  const { data, info } = await trimmed.toBuffer({ resolveWithObject: true });
  const { width, height } = info;
  const alpha = (await sharp(data).stats()).channels.at(-1)?.mean ?? 0;
  // A profile photo often comes cut to a circle, which fills 78% of its square.
  const isRound = Math.abs(width - height) < width / 20 && alpha > 0.75 * 255;
  return { image: () => sharp(data), width, height, isCutOut: !isOpaque && !isRound };
}

/** As large as fits. What is much smaller is pixel art, and grows by whole pixels. */
export function fitted(own: OwnPicture, width: number, height: number): Sharp {
  const times = Math.floor(Math.min(width / own.width, height / own.height));
  return times > 1
    ? own.image().resize(own.width * times, null, { kernel: "nearest" })
    : own.image().resize(width, height, { fit: "inside" });
}
