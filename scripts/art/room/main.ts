// Draws the mini-rooms, their skies, the little figures and the deluxe example's wallpaper,
// and notes where each room's spots are.

import { mkdir, writeFile } from "node:fs/promises";
import { minimiPicture } from "../../../src/art/figure/minimis";
import { blank, enlarged, outlined, type Picture, stamp } from "../../../src/art/pixels";
import { CANVAS } from "../../../src/art/room/canvas";
import { render } from "../../../src/art/room/render";
import { AVATARS } from "../../../src/model/avatars";
import { savePicture } from "../savePicture";
import { ROOMS } from "./rooms";
import { skyPicture } from "./skies";

const [ART, FIGURES] = ["src/web/room/art", "src/web/ui/minimi"];
const SPOTS = ["diploma", "computer", "printer", "notebook", "stereo"];

/** The ring that lights up around a spot. */
function haloOf(mask: Picture): Picture {
  const ringed = outlined(
    outlined(mask, () => "#ffffff"),
    () => "#ffb52e",
  );
  return ringed.map((row, y) => row.map((color, x) => (mask[y]?.[x] ? undefined : color)));
}

/** Left, top, width and height. */
function boundsOf(picture: Picture): number[] {
  const filled = picture.flatMap((row, y) => row.flatMap((color, x) => (color ? [{ x, y }] : [])));
  const [xs, ys] = [filled.map(({ x }) => x), filled.map(({ y }) => y)];
  const [left, top] = [Math.min(...xs), Math.min(...ys)];
  return [left, top, Math.max(...xs) + 1 - left, Math.max(...ys) + 1 - top];
}

for (const folder of [ART, FIGURES]) await mkdir(folder, { recursive: true });
for (const avatar of AVATARS) await savePicture(minimiPicture(avatar), `${FIGURES}/${avatar}.png`);
for (const sky of ["dawn", "day", "dusk", "night"] as const) {
  await savePicture(skyPicture(sky), `${ART}/sky-${sky}.png`);
}

await savePicture(
  enlarged(skyPicture("dusk", { isAlone: true }), 6),
  "examples/deluxe/wallpaper.png",
);

// The policy allows no style attributes, so the positions go into a style sheet.
const rules = [`[data-room] { --width: ${CANVAS.width}; --height: ${CANVAS.height}; }`];
for (const [style, build] of Object.entries(ROOMS)) {
  const { picture, maskOf } = render(build());
  const halos = blank(CANVAS.width, CANVAS.height);
  const room = `[data-room="${style}"]`;
  rules.push(`${room} { --halos: url("./${style}-halos.png"); }`);
  for (const spot of SPOTS) {
    const halo = haloOf(maskOf(spot));
    stamp(halos, halo, 0, 0);
    const [x, y, w, h] = boundsOf(halo);
    rules.push(`${room} [data-spot="${spot}"] { --x: ${x}; --y: ${y}; --w: ${w}; --h: ${h}; }`);
  }
  await savePicture(picture, `${ART}/${style}.png`);
  await savePicture(halos, `${ART}/${style}-halos.png`);
}
await writeFile(
  `${ART}/spots.css`,
  `/* Written by \`npm run art:room\`. */\n${rules.join("\n\n")}\n`,
);
