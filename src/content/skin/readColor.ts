import { type Color, clampChroma, colorsNamed, formatHex, parse } from "culori";

export const COLOR_NAMES = Object.keys(colorsNamed);

function parsed(css: string): Color | undefined {
  try {
    return parse(css);
  } catch {
    // culori throws on some incomplete CSS functions, and returns undefined for others.
    return undefined;
  }
}

/** Parses a CSS colour, ignoring case, spaces in a name, and a hex code's missing #. */
export function readColor(written: string): { hex: string; alpha: number } | undefined {
  // A value copied from a stylesheet may end in a semicolon.
  const css = written.toLowerCase().replace(/ ?;$/, "");
  const name = css.replace(/[ _-]/g, "");
  const color = parsed(COLOR_NAMES.includes(name) ? name : css);
  if (!color) return undefined;
  // CSS clips rgb() and hsl() channels. A wide-gamut colour keeps its hue and loses chroma.
  const isClipped = ["rgb", "hsl", "hwb"].includes(color.mode);
  const isSane = Object.values(color).every((part) => !(Math.abs(Number(part)) > 1e6));
  if (!isSane) return undefined;
  const hex = formatHex(isClipped ? color : clampChroma(color, "oklch"));
  return { hex, alpha: color.alpha ?? 1 };
}
