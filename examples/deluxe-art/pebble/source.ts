// A line of Pebble, coloured.
import { each, FONTS, sized, text } from "../svg";
import { COLORS } from "./mascot";

export function colorOf(token: string): string {
  if (/^(fn|let)$/.test(token)) return COLORS.pink;
  if (/^\d/.test(token)) return COLORS.yellow;
  if (/^(area|Real)$/.test(token)) return COLORS.blue;
  return /\w/.test(token) ? COLORS.pale : "#b4a8ee";
}

export function source(code: string, x: number, y: number, size: number): string {
  const font = sized(size, FONTS.code);
  const letters = [...code.matchAll(/[\w.]+|./g)].flatMap(([token]) =>
    [...token].map((letter) => ({ letter, token })),
  );
  // Each is drawn twice, half a font pixel apart, to make it bold.
  return each(letters, ({ letter, token }, at) =>
    each([0, size / 24], (by) =>
      text(letter, x + (at * size * 7) / 12 + by, y, colorOf(token), font),
    ),
  );
}
