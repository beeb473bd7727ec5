// The few SVG shapes that every picture is drawn with.
import { readFileSync } from "node:fs";
import sharp from "sharp";
import { Typeface } from "../../src/publish/fonts/typeface";
import { textOutline } from "../../src/publish/seo/linkPreview/textOutline";

const font = (file: string) => new Typeface(readFileSync(`node_modules/${file}`));
const galmuri = (name: string, size: number) => ({
  face: font(`galmuri/dist/Galmuri${name}.ttf`),
  size,
});

/** The pixel fonts are sharp at whole multiples of their sizes. */
export const FONTS = {
  tiny: galmuri("7", 8),
  small: galmuri("9", 10),
  bold: galmuri("11-Bold", 12),
  code: galmuri("Mono11", 48),
  smooth: { face: font("pretendard/dist/public/static/Pretendard-Bold.otf"), size: 30 },
};

export const sized = (size: number, font = FONTS.smooth) => ({ ...font, size });

export function text(
  words: string,
  x: number,
  y: number,
  fill: string,
  { face, size } = FONTS.smooth,
) {
  return textOutline(face, words, { x, baseline: y, size, width: Infinity, fill });
}

export function centred(words: string, x: number, y: number, fill: string, font = FONTS.smooth) {
  return text(words, Math.round(x - font.face.widthOf(words, font.size) / 2), y, fill, font);
}

export const rect = (x: number, y: number, w: number, h: number, fill: string, round = 0) =>
  `<rect x="${x}" y="${y}" width="${w}" height="${h}" rx="${round}" fill="${fill}"/>`;
export const oval = (x: number, y: number, rx: number, ry: number, fill: string) =>
  `<ellipse cx="${x}" cy="${y}" rx="${rx}" ry="${ry}" fill="${fill}"/>`;
export const shape = (path: string, fill: string) => `<path d="${path}" fill="${fill}"/>`;
export const line = (path: string, color: string, width = 1) =>
  `<path d="${path}" transform="translate(.5 .5)" fill="none" stroke="${color}" stroke-width="${width}" stroke-linecap="round" stroke-linejoin="round"/>`;
export const placed = (x: number, y: number, body: string, scale = 1) =>
  `<g transform="translate(${x} ${y}) scale(${scale})">${body}</g>`;

/** Paints a shape, and then details that stay inside it. */
export function filled(path: string, fill: string, ...details: string[]): string {
  const id = `clip${path.replace(/\W/g, "_")}`;
  const clip = `<clipPath id="${id}"><path d="${path}"/></clipPath>`;
  return `${clip}${shape(path, fill)}<g clip-path="url(#${id})">${details.join("")}</g>`;
}

export const repeat = (count: number, draw: (index: number) => string) =>
  Array.from({ length: count }, (_, index) => draw(index)).join("");
export const each = <Item>(items: readonly Item[], draw: (item: Item, index: number) => string) =>
  items.map(draw).join("");

export function drawing(width: number, height: number, ...parts: string[]) {
  const size = `width="${width}" height="${height}"`;
  return sharp(
    Buffer.from(`<svg xmlns="http://www.w3.org/2000/svg" ${size}>${parts.join("")}</svg>`),
  );
}
