import sharp, { type Sharp } from "sharp";
import { type Bitmap, rgbaOf } from "../../art/pixels";

export function toSharp(picture: Bitmap): Sharp {
  // sharp rejects an image with no pixels, such as an empty room's atlas.
  const { data, width, height } = rgbaOf(picture.length > 0 ? picture : [[undefined]]);
  return sharp(data, { raw: { width, height, channels: 4 } });
}

/** Lossy compression would smear pixel art. */
export const toLossless = (image: Sharp) => image.webp({ lossless: true, effort: 5 }).toBuffer();

/** With 256 colours a room looks the same and is 1/7 smaller, and a repeated photo is free. */
export async function toPaletteWebp(image: Sharp): Promise<Buffer> {
  const indexed = image.png({ palette: true, dither: 0, effort: 6, compressionLevel: 0 });
  return toLossless(sharp(await indexed.toBuffer()));
}
