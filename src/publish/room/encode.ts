import sharp, { type Sharp } from "sharp";
import { type Picture, rgbaOf } from "../../art/pixels";

export function imageOf(picture: Picture): Sharp {
  // An encoder refuses a picture of no pixels, which is what an empty room's atlas is.
  const { data, width, height } = rgbaOf(picture.length > 0 ? picture : [[undefined]]);
  return sharp(data, { raw: { width, height, channels: 4 } });
}

/** Any loss would smear pixel art. */
export const losslessly = (image: Sharp) => image.webp({ lossless: true, effort: 5 }).toBuffer();

/** In 256 colours a room looks the same and is a seventh lighter, and a photo's copies cost nothing. */
export async function withPalette(image: Sharp): Promise<Buffer> {
  const indexed = image.png({ palette: true, dither: 0, effort: 6, compressionLevel: 0 });
  return losslessly(sharp(await indexed.toBuffer()));
}
