// Draws the deluxe example's pictures: all of them, or those whose paths contain an argument.
import { mkdir } from "node:fs/promises";
import { dirname } from "node:path";
import type { Sharp } from "sharp";
import { pipeline } from "./pebble/pipeline";
import { playground } from "./pebble/playground";
import { portrait } from "./portrait";
import { lanternCover, lanternSamples } from "./renders/lantern";
import { penumbra } from "./renders/penumbra";
import { autotile } from "./tilewright/autotile";
import { editor } from "./tilewright/editor";

const PICTURES: Record<string, () => Sharp | Promise<Sharp>> = {
  "projects/lantern/cover.jpg": lanternCover,
  "projects/lantern/samples.jpg": lanternSamples,
  "posts/soft-shadows/penumbra.jpg": penumbra,
  "projects/tilewright/cover.png": editor,
  "projects/tilewright/autotile.png": autotile,
  "projects/pebble/cover.png": playground,
  "projects/pebble/pipeline.png": pipeline,
  "me.png": portrait,
};

const wanted = process.argv.slice(2);
for (const [name, draw] of Object.entries(PICTURES)) {
  if (wanted.length > 0 && !wanted.some((part) => name.includes(part))) continue;
  const [path, picture] = [`examples/deluxe/${name}`, await draw()];
  if (name.endsWith(".jpg"))
    picture.jpeg({ quality: 86, mozjpeg: true, chromaSubsampling: "4:4:4" });
  else picture.png({ palette: true, dither: 0, effort: 10, compressionLevel: 9 });
  await mkdir(dirname(path), { recursive: true });
  await picture.toFile(path);
}
