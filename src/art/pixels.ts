import type { Rect } from "../model/room/grid";

/** Colours are "#rrggbb". In a picture, nothing is transparent. */
export type Picture = (string | undefined)[][];
export type Palette = Record<string, string>;

const numberOf = (color: string) => Number.parseInt(color.slice(-6), 16);
const channelsOf = (color: string) => [16, 8, 0].map((shift) => (numberOf(color) >> shift) & 0xff);
const colorOf = (channels: number[]) =>
  `#${channels.map((part) => Math.round(part).toString(16).padStart(2, "0")).join("")}`;

export function mix(from: string, to: string, share: number): string {
  const target = channelsOf(to);
  return colorOf(channelsOf(from).map((part, at) => part + ((target[at] ?? 0) - part) * share));
}

/** Shadows lean toward violet and lights toward cream, as a painter's do. */
const SHADOW = [0.86, 0.82, 0.89];

function shadeAnew(color: string, level: number): string {
  if (level >= 0) return mix(color, "#fffbe8", Math.min(1, level * 0.36));
  return colorOf(channelsOf(color).map((part, at) => part * (SHADOW[at] ?? 1) ** -level));
}

/** A room has some 60,000 pixels, in a few hundred shades. */
const shades = new Map<number, Map<string, string>>();

export function shade(color: string, level: number): string {
  const known = shades.get(level) ?? new Map<string, string>();
  const shaded = known.get(color) ?? shadeAnew(color, level);
  shades.set(level, known.set(color, shaded));
  return shaded;
}

/** Darker and richer, like a second dip in the dye. A shadow would turn a pastel grey. */
export const deepened = (color: string) =>
  colorOf(channelsOf(color).map((part) => part * 0.94 * (part / 255) ** 0.45));

/** Too dark for a dark mark to show on it. */
export const isDark = (color: string) => Math.max(...channelsOf(color)) < 0x70;

export const inkOf = (color: string) => mix(shade(color, -4), "#2a1f33", 0.55);

/** A drawing of one letter a pixel. A letter that the palette lacks is transparent. */
export function drawn(letters: string, palette: Palette): Picture {
  return letters
    .trim()
    .split(/\s+/)
    .map((row) => [...row].map((letter) => palette[letter]));
}

export function blank(width: number, height: number): Picture {
  return Array.from({ length: height }, () => Array<undefined>(width).fill(undefined));
}

export function stamp(onto: Picture, picture: Picture, left: number, top: number): void {
  for (const [y, row] of picture.entries()) {
    for (const [x, color] of row.entries()) {
      const target = onto[top + y];
      if (color && target && left + x >= 0 && left + x < target.length) target[left + x] = color;
    }
  }
}

export const AROUND = [
  [0, -1],
  [-1, 0],
  [1, 0],
  [0, 1],
] as const;

/** Paints the transparent pixels that touch the picture. */
export function outlined(picture: Picture, colorBeside: (color: string) => string): Picture {
  return picture.map((row, y) =>
    row.map((color, x) => {
      if (color) return color;
      const beside = picture[y - 1]?.[x] ?? row[x - 1] ?? row[x + 1] ?? picture[y + 1]?.[x];
      return beside && colorBeside(beside);
    }),
  );
}

export const mirrored = (picture: Picture): Picture => picture.map((row) => row.toReversed());

export function cropped<Item>(rows: Item[][], { x, y, w, h }: Rect): (Item | undefined)[][] {
  return blank(w, h).map((row, down) => row.map((_, across) => rows[y + down]?.[x + across]));
}

/** The least rectangle that holds all that is painted. */
export function boundsOf(picture: Picture): Rect | undefined {
  const rows = picture.filter((row) => row.some(Boolean));
  if (rows.length === 0) return undefined;
  const x = Math.min(...rows.map((row) => row.findIndex(Boolean)));
  const right = Math.max(...rows.map((row) => row.findLastIndex(Boolean)));
  const y = picture.findIndex((row) => row.some(Boolean));
  const bottom = picture.findLastIndex((row) => row.some(Boolean));
  return { x, y, w: right + 1 - x, h: bottom + 1 - y };
}

export function enlarged(picture: Picture, times: number): Picture {
  const repeated = <Item>(items: Item[]) => items.flatMap((item) => Array<Item>(times).fill(item));
  return repeated(picture.map(repeated));
}

/** Four bytes a pixel, as a canvas and an encoder take them. */
export function rgbaOf(picture: Picture) {
  const [width, height] = [picture[0]?.length ?? 0, picture.length];
  const data = new Uint8ClampedArray(width * height * 4);
  const view = new DataView(data.buffer);
  for (const [y, row] of picture.entries()) {
    for (const [x, color] of row.entries()) {
      if (color) view.setUint32((y * width + x) * 4, (numberOf(color) << 8) | 0xff);
    }
  }
  return { data, width, height };
}
