import type { Bitmap } from "../../src/art/pixels";
import { toSharp } from "../../src/publish/room/encode";

export async function savePicture(picture: Bitmap, path: string): Promise<void> {
  const image = toSharp(picture);
  await (path.endsWith(".webp")
    ? image.webp({ lossless: true, effort: 6, quality: 100 })
    : image.png({ palette: true, dither: 0, effort: 10, compressionLevel: 9 })
  ).toFile(path);
}
