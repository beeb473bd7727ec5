import sharp, { type Sharp } from "sharp";
import { scaledDown } from "../images/portrait";

export interface OwnerImage {
  image(): Sharp;
  width: number;
  height: number;
  /** A shape on a transparent background, used as the whole figure. A photo becomes the head. */
  isCutOut: boolean;
}

/** Applies EXIF orientation, scales down, and trims transparent margins. */
export async function readOwnerImage(bytes: Uint8Array): Promise<OwnerImage> {
  const upright = await (await scaledDown(bytes, 640)).png({ compressionLevel: 0 }).toBuffer();
  const { isOpaque } = await sharp(upright).stats();
  const trimmed = isOpaque ? sharp(upright) : sharp(upright).trim({ background: "#0000" });
  const { data, info } = await trimmed.toBuffer({ resolveWithObject: true });
  const { width, height } = info;
  const alpha = (await sharp(data).stats()).channels.at(-1)?.mean ?? 0;
  // Profile photos are often cropped to a circle, which fills 78% of its square.
  const isRound = Math.abs(width - height) < width / 20 && alpha > 0.75 * 255;
  return { image: () => sharp(data), width, height, isCutOut: !isOpaque && !isRound };
}

/** An image of at most half the size is treated as pixel art, and scaled by an integer. */
export function resizeToFit(own: OwnerImage, width: number, height: number): Sharp {
  const times = Math.floor(Math.min(width / own.width, height / own.height));
  return times > 1
    ? own.image().resize(own.width * times, null, { kernel: "nearest" })
    : own.image().resize(width, height, { fit: "inside" });
}

/** Keeps the top of a tall photo, where the face is. */
export const cropToSquare = (own: OwnerImage, side: number): Sharp =>
  own.image().resize(side, side, { position: "top" }).flatten({ background: "#fff" });
