// The owner's sprite sheet: the drawn figure, or one animated from the owner's image.
import sharp, { type Sharp } from "sharp";
import { bodySheet, figureSheet, headAt } from "../../art/figure/figure";
import { blank, enlarged } from "../../art/pixels";
import { cellsOf } from "../../model/room/grid";
import type { Outfit } from "../../model/room/outfit";
import { FIGURE_FRAME } from "../../model/room/view";
import { toLossless, toPaletteWebp, toSharp } from "./encode";
import { cropToSquare, type OwnerImage, resizeToFit } from "./ownPicture";

const { width: WIDTH, height: HEIGHT, foot } = FIGURE_FRAME;
const FRAMES = cellsOf({ x: 0, y: 0, w: 5, h: 5 });
const STANDING_ROW = 4;
/** Image pixels per room pixel, when the figure uses the owner's image. */
const DENSITY = 3;
const HEAD_SIZE = 22 * DENSITY;

/** Few colours, so that a photo compresses as the art around it does. */
const quantized = (image: Sharp) =>
  image.png({ palette: true, colours: 64, dither: 0.4 }).toBuffer({ resolveWithObject: true });

/** A photo becomes a round head, with a white rim and an outline. */
function headOf(own: OwnerImage): Sharp {
  const middle = HEAD_SIZE / 2;
  const circle = (radius: number, paint: string) =>
    `<circle cx="${middle}" cy="${middle}" r="${radius}" ${paint}/>`;
  const svg = (shapes: string) =>
    Buffer.from(
      `<svg xmlns="http://www.w3.org/2000/svg" width="${HEAD_SIZE}" height="${HEAD_SIZE}">${shapes}</svg>`,
    );
  const ring = (inset: number, color: string) =>
    circle(middle - inset, `fill="none" stroke="${color}" stroke-width="${DENSITY}"`);
  return cropToSquare(own, HEAD_SIZE)
    .ensureAlpha()
    .composite([
      { input: svg(circle(middle - 1, "")), blend: "dest-in" },
      { input: svg(ring(DENSITY * 1.2, "#fff") + ring(DENSITY / 2, "#3a2c45")) },
    ]);
}

async function sheetWith(own: OwnerImage, outfit: Outfit): Promise<Sharp> {
  const { isCutOut } = own;
  const { data, info } = await quantized(
    isCutOut ? resizeToFit(own, WIDTH * DENSITY, foot.y * DENSITY) : headOf(own),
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
  return toSharp(enlarged(bodies, DENSITY)).composite(copies);
}

/** The sprite sheet, and the standing frame alone, which is all that a static room needs. */
export async function drawFigure(outfit: Outfit, picture?: OwnerImage) {
  const sheet = picture
    ? await toPaletteWebp(await sheetWith(picture, outfit))
    : await toLossless(toSharp(figureSheet(outfit)));
  const [width, height] = picture ? [WIDTH * DENSITY, HEIGHT * DENSITY] : [WIDTH, HEIGHT];
  const standing = sharp(sheet).extract({ left: 0, top: STANDING_ROW * height, width, height });
  return { sheet, standing: await toLossless(standing) };
}
