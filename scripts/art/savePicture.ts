import sharp from "sharp";
import { type Picture, rgbaOf } from "../../src/art/pixels";

export async function savePicture(picture: Picture, path: string): Promise<void> {
  const { data, width, height } = rgbaOf(picture);
  await sharp(data, { raw: { width, height, channels: 4 } })
    .png({ palette: true, dither: 0, effort: 10, compressionLevel: 9 })
    .toFile(path);
}
