// Pixel art from SVG: shapes are drawn small without smoothing, outlined, and then enlarged.
import sharp, { type Sharp } from "sharp";
import { hash } from "../../src/art/hash";
import { type Bitmap, blank, mix, outlineColorOf, outlined } from "../../src/art/pixels";
import { drawing, each, oval, rect, repeat } from "./svg";

/** A list of shapes is one thing, and gets an outline like the things in the room. */
export type Layer = string | string[];

export const sprite = (picture: Bitmap, left = 0, top = 0) =>
  each(picture, (row, y) =>
    each(row, (color, x) => (color ? rect(left + x, top + y, 1, 1, `#${color.slice(-6)}`) : "")),
  );

async function flattened(width: number, height: number, layers: Layer[]): Promise<Sharp> {
  const parts = layers.map(async (layer) =>
    typeof layer === "string"
      ? layer
      : sprite(outlined(await pixelsOf(width, height, layer), outlineColorOf)),
  );
  return drawing(
    width,
    height,
    '<g shape-rendering="crispEdges">',
    ...(await Promise.all(parts)),
    "</g>",
  );
}

export async function pixelsOf(width: number, height: number, layers: Layer[]): Promise<Bitmap> {
  const bytes = await (await flattened(width, height, layers)).raw().toBuffer();
  const colorAt = (at: number) =>
    (bytes[at + 3] ?? 0) > 127 ? `#${bytes.toString("hex", at, at + 3)}` : undefined;
  return blank(width, height).map((row, y) => row.map((_, x) => colorAt((y * width + x) * 4)));
}

export async function pixelArt(width: number, height: number, times: number, layers: Layer[]) {
  const small = await (await flattened(width, height, layers)).toBuffer();
  return sharp(small).resize({ width: width * times, kernel: "nearest" });
}

/** A sky in bands, with a row of checks where two meet. */
export function bands(width: number, height: number, ...colors: string[]): string {
  const count = Math.ceil(height / 9);
  return repeat(count, (band) => {
    const at = (band / count) * (colors.length - 1);
    const [from = "", to = ""] = colors.slice(Math.floor(at));
    const color = mix(from, to, at % 1);
    return (
      rect(0, band * 9, width, 9, color) +
      repeat(width / 2, (x) => rect(x * 2, band * 9 - 1, 1, 1, color))
    );
  });
}

export const glow = (x: number, y: number, radius: number, color: string) =>
  each([1, 0.72, 0.46], (part) => oval(x, y, radius * part, radius * part, `${color}22`));

type Area = [left: number, top: number, width: number, height: number];

/** Draws something at repeatable random places. Its third argument is a spare number in [0, 1). */
export function strewn(
  count: number,
  [left, top, width, height]: Area,
  draw: (x: number, y: number, chance: number) => string,
) {
  return repeat(count, (at) => {
    const [x, y] = [left + hash(at, count) * width, top + hash(at, -count) * height];
    return draw(Math.floor(x), Math.floor(y), hash(count + top, at));
  });
}

export const stars = (count: number, area: Area) =>
  strewn(count, area, (x, y, chance) =>
    chance > 0.9
      ? rect(x - 1, y, 3, 1, "#fff6cf") + rect(x, y - 1, 1, 3, "#fff6cf")
      : rect(x, y, 1, 1, "#a9b4f0"),
  );

export const cloud = (x: number, y: number, size: number, lit: string, shaded: string) =>
  each(
    [shaded, lit],
    (color, up) =>
      rect(x - size * 2.4, y - 3 - up, size * 4.8 - up * 3, 4 - up, color, 2) +
      each([0.55, 1, 0.7], (part, at) => {
        const radius = size * part;
        return `<path d="M${x + (at - 1) * size * 1.2 - radius} ${y - 1 - up}a1 1 0 0 1 ${radius * 2} 0z" fill="${color}"/>`;
      }),
  );

/** A row of blocks of flats that stand on a line. */
export function skyline(width: number, base: number, tallest: number, wall: string, lamps: string) {
  return repeat(Math.ceil(width / 11), (at) => {
    const [x, wide] = [at * 11 - (tallest % 5), 9 + 2 * Math.floor(hash(at, base) * 3)];
    const top = base - Math.round(tallest * (0.35 + 0.65 * hash(tallest, at)));
    const windows = repeat(Math.floor((base - top - 2) / 3) * 4, (one) =>
      hash(one, at + base) > 0.6
        ? rect(x + 1 + (one % 4) * 2, top + 2 + Math.floor(one / 4) * 3, 1, 1, lamps)
        : "",
    );
    return rect(x, top, wide, base - top, wall) + rect(x + 2, top - 2, 3, 2, wall) + windows;
  });
}
