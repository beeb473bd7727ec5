import type { PixelRect } from "../model/room/grid";

/** Rows of "#rrggbb" colours. `undefined` is a transparent pixel. */
export type Bitmap = (string | undefined)[][];
export type Palette = Record<string, string>;

const rgbOf = (color: string) => Number.parseInt(color.slice(-6), 16);
const channelsOf = (color: string) => [16, 8, 0].map((shift) => (rgbOf(color) >> shift) & 0xff);
const colorOf = (channels: number[]) =>
  `#${channels.map((part) => Math.round(part).toString(16).padStart(2, "0")).join("")}`;

export function mix(from: string, to: string, share: number): string {
  const target = channelsOf(to);
  return colorOf(channelsOf(from).map((part, at) => part + ((target[at] ?? 0) - part) * share));
}

/** RGB multipliers for one level of shadow. Shadows tend to violet, and highlights to cream. */
const SHADOW = [0.86, 0.82, 0.89];

function computeShade(color: string, level: number): string {
  if (level >= 0) return mix(color, "#fffbe8", Math.min(1, level * 0.36));
  return colorOf(channelsOf(color).map((part, at) => part * (SHADOW[at] ?? 1) ** -level));
}

/** By level, then colour. A room has some 60,000 pixels but only a few hundred shades. */
const shadeCache = new Map<number, Map<string, string>>();

export function shade(color: string, level: number): string {
  const known = shadeCache.get(level) ?? new Map<string, string>();
  const shaded = known.get(color) ?? computeShade(color, level);
  shadeCache.set(level, known.set(color, shaded));
  return shaded;
}

/** Darker and more saturated. `shade` would turn a pastel grey. */
export const deepened = (color: string) =>
  colorOf(channelsOf(color).map((part) => part * 0.94 * (part / 255) ** 0.45));

/** Whether dark details would be invisible on this colour. */
export const isDark = (color: string) => Math.max(...channelsOf(color)) < 0x70;

export const outlineColorOf = (color: string) => mix(shade(color, -4), "#2a1f33", 0.55);

/** Parses ASCII art with one letter per pixel. A character not in the palette is transparent. */
export function parseBitmap(letters: string, palette: Palette): Bitmap {
  return letters
    .trim()
    .split(/\s+/)
    .map((row) => [...row].map((letter) => palette[letter]));
}

export function blank<Pixel = string>(width: number, height: number): (Pixel | undefined)[][] {
  return Array.from({ length: height }, () => Array<undefined>(width).fill(undefined));
}

export function bitmapOf(
  width: number,
  height: number,
  colorAt: (x: number, y: number) => string | undefined,
): Bitmap {
  return blank(width, height).map((row, y) => row.map((_, x) => colorAt(x, y)));
}

export function stamp(onto: Bitmap, picture: Bitmap, left: number, top: number): void {
  for (const [y, row] of picture.entries()) {
    for (const [x, color] of row.entries()) {
      const target = onto[top + y];
      if (color && target && left + x >= 0 && left + x < target.length) target[left + x] = color;
    }
  }
}

export const ADJACENT = [
  [0, -1],
  [-1, 0],
  [1, 0],
  [0, 1],
] as const;

/** Adds a one-pixel outline, coloured from the opaque pixel beside it. */
export function outlined(picture: Bitmap, colorBeside: (color: string) => string): Bitmap {
  return picture.map((row, y) =>
    row.map((color, x) => {
      if (color) return color;
      const beside = picture[y - 1]?.[x] ?? row[x - 1] ?? row[x + 1] ?? picture[y + 1]?.[x];
      return beside && colorBeside(beside);
    }),
  );
}

export const mirrored = (picture: Bitmap): Bitmap => picture.map((row) => row.toReversed());

export const cropped = (picture: Bitmap, { x, y, w, h }: PixelRect): Bitmap =>
  bitmapOf(w, h, (across, down) => picture[y + down]?.[x + across]);

export function boundsOf(picture: Bitmap): PixelRect | undefined {
  const rows = picture.filter((row) => row.some(Boolean));
  if (rows.length === 0) return undefined;
  const x = Math.min(...rows.map((row) => row.findIndex(Boolean)));
  const right = Math.max(...rows.map((row) => row.findLastIndex(Boolean)));
  const y = picture.findIndex((row) => row.some(Boolean));
  const bottom = picture.findLastIndex((row) => row.some(Boolean));
  return { x, y, w: right + 1 - x, h: bottom + 1 - y };
}

export function enlarged(picture: Bitmap, times: number): Bitmap {
  const repeated = <Item>(items: Item[]) => items.flatMap((item) => Array<Item>(times).fill(item));
  return repeated(picture.map(repeated));
}

/** RGBA bytes, for a canvas or an image encoder. */
export function rgbaOf(picture: Bitmap) {
  const [width, height] = [picture[0]?.length ?? 0, picture.length];
  const data = new Uint8ClampedArray(width * height * 4);
  const view = new DataView(data.buffer);
  for (const [y, row] of picture.entries()) {
    for (const [x, color] of row.entries()) {
      if (color) view.setUint32((y * width + x) * 4, (rgbOf(color) << 8) | 0xff);
    }
  }
  return { data, width, height };
}
