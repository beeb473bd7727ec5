// The owner's figure: the paper doll, or a picture of their own that walks as it does.
import sharp, { type Sharp } from "sharp";
import { bodySheet, figureSheet, headAt } from "../../art/figure/figure";
import { blank, enlarged } from "../../art/pixels";
import type { Outfit } from "../../model/outfit";
import { cellsOf } from "../../model/room/grid";
import { FIGURE_FRAME } from "../../model/room/view";
import { imageOf, losslessly, withPalette } from "./encode";
import { fitted, type OwnPicture } from "./ownPicture";

const { width: WIDTH, height: HEIGHT, foot } = FIGURE_FRAME;
const FRAMES = cellsOf({ x: 0, y: 0, w: 5, h: 5 });
const STANDING_ROW = 4;
/** A photo gets this many pixels for each of the room's. */
const DENSITY = 3;
const HEAD_SIZE = 22 * DENSITY;

/** Few colours, so that a photo compresses as the art around it does. */
const quantized = (image: Sharp) =>
  image.png({ palette: true, colours: 64, dither: 0.4 }).toBuffer({ resolveWithObject: true });

/** A photo becomes a round head, with a white rim and an outline. */
function headOf(own: OwnPicture): Sharp {
  const middle = HEAD_SIZE / 2;
  const circle = (radius: number, paint: string) =>
    `<circle cx="${middle}" cy="${middle}" r="${radius}" ${paint}/>`;
  const svg = (shapes: string) =>
    Buffer.from(
      `<svg xmlns="http://www.w3.org/2000/svg" width="${HEAD_SIZE}" height="${HEAD_SIZE}">${shapes}</svg>`,
    );
  const ring = (inset: number, color: string) =>
    circle(middle - inset, `fill="none" stroke="${color}" stroke-width="${DENSITY}"`);
  return own
    .image()
    .resize(HEAD_SIZE, HEAD_SIZE, { position: "top" })
    .flatten({ background: "#fff" })
    .ensureAlpha()
    .composite([
      { input: svg(circle(middle - 1, "")), blend: "dest-in" },
      { input: svg(ring(DENSITY * 1.2, "#fff") + ring(DENSITY / 2, "#3a2c45")) },
    ]);
}

async function sheetWith(own: OwnPicture, outfit: Outfit): Promise<Sharp> {
  const { isCutOut } = own;
  const { data, info } = await quantized(
    isCutOut ? fitted(own, WIDTH * DENSITY, foot.y * DENSITY) : headOf(own),
  );
  const copies = FRAMES.map(({ x: column, y: row }) => {
    const head = headAt(row, column);
    const bob = head.y - headAt(STANDING_ROW, 0).y;
    const top = isCutOut
      ? (foot.y + 1 + bob) * DENSITY - info.height
      : head.y * DENSITY - info.height / 2;
    return {
      input: data,
      left: Math.round((column * WIDTH + head.x) * DENSITY - info.width / 2),
      top: Math.round(row * HEIGHT * DENSITY + top),
    };
  });
  const bodies = isCutOut ? blank(5 * WIDTH, 5 * HEIGHT) : bodySheet(outfit);
  return imageOf(enlarged(bodies, DENSITY)).composite(copies);
}

/** The figure standing, which is all that a still room needs, and the sheet of all its frames. */
export async function drawFigure(outfit: Outfit, picture?: OwnPicture) {
  const sheet = picture
    ? await withPalette(await sheetWith(picture, outfit))
    : await losslessly(imageOf(figureSheet(outfit)));
  const [width, height] = picture ? [WIDTH * DENSITY, HEIGHT * DENSITY] : [WIDTH, HEIGHT];
  const standing = sharp(sheet).extract({ left: 0, top: STANDING_ROW * height, width, height });
  return { sheet, standing: await losslessly(standing) };
}
