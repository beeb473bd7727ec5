// Draws the deluxe example's pictures: all of them, or those whose paths contain an argument.
import { mkdir } from "node:fs/promises";
import { dirname } from "node:path";
import sharp, { type Sharp } from "sharp";
import { firstSnow } from "./album/firstSnow";
import { hanRiver } from "./album/hanRiver";
import { levelOne, titleScreen } from "./album/littleKeeper";
import { nightMarket } from "./album/nightMarket";
import { rooftopCat } from "./album/rooftopCat";
import { codeClub, joon, mina } from "./buttons";
import { pipeline } from "./pebble/pipeline";
import { playground } from "./pebble/playground";
import { portrait } from "./portrait";
import { lanternCover, lanternSamples } from "./renders/lantern";
import { MARBLES } from "./renders/marbles";
import { PAPER_MOON } from "./renders/paperMoon";
import { penumbra } from "./renders/penumbra";
import { STAIRS } from "./renders/stairs";
import { autotile } from "./tilewright/autotile";
import { editor } from "./tilewright/editor";
import { photograph, type Shot } from "./tracer/camera";

const traced = (shot: Shot, width: number, height: number) => async () =>
  sharp(await photograph(shot, width, height, 48));

const PICTURES: Record<string, () => Sharp | Promise<Sharp>> = {
  "projects/lantern/cover.jpg": lanternCover,
  "projects/lantern/samples.jpg": lanternSamples,
  "posts/soft-shadows/penumbra.jpg": penumbra,
  "projects/tilewright/cover.png": editor,
  "projects/tilewright/autotile.png": autotile,
  "projects/pebble/cover.png": playground,
  "projects/pebble/pipeline.png": pipeline,
  "me.png": portrait,
  "friends/mina.png": mina,
  "friends/joon.png": joon,
  "friends/code-club.png": codeClub,
  "photos/Seoul/han-river-at-dusk.png": hanRiver,
  "photos/Seoul/rooftop-cat.png": rooftopCat,
  "photos/Seoul/night-market.png": nightMarket,
  "photos/Seoul/first-snow.png": firstSnow,
  "photos/Game jam/title-screen.png": titleScreen,
  "photos/Game jam/level-one.png": levelOne,
  "photos/Renders/glass-marbles.jpg": traced(MARBLES, 1024, 768),
  "photos/Renders/paper-moon.jpg": traced(PAPER_MOON, 768, 1024),
  "photos/Renders/pastel-stairs.jpg": traced(STAIRS, 1024, 768),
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
