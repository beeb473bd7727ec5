import type { Picture } from "../../src/art/pixels";
import { imageOf } from "../../src/publish/room/encode";

export async function savePicture(picture: Picture, path: string): Promise<void> {
  const image = imageOf(picture);
  await (path.endsWith(".webp")
    ? image.webp({ lossless: true, effort: 6, quality: 100 })
    : image.png({ palette: true, dither: 0, effort: 10, compressionLevel: 9 })
  ).toFile(path);
}
