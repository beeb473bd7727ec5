import { clampChroma, formatHex, oklch } from "culori";
import { clamp } from "../../model/clamp";

/** A colour in OKLCH, whose lightness and chroma can change while its hue looks the same. */
export interface Tone {
  l: number;
  c: number;
  h: number;
}

export function toneOf(hex: string): Tone {
  const { l = 0, c = 0, h = 0 } = oklch(hex) ?? {};
  return { l, c, h };
}

export const hexOf = (tone: Tone) => formatHex(clampChroma({ mode: "oklch", ...tone }, "oklch"));

const GREY_CHROMA = 0.015;

/** The chroma that the colour would have at mid lightness. A pastel's gamut allows little. */
export function strengthOf({ l, c }: Tone): number {
  if (c < GREY_CHROMA) return c;
  return c * clamp(0.28 / Math.max(1 - l, 0.01), 1, 3);
}

const YELLOW = { hue: 100, reach: 35, turn: 85 };

/** The same hue at another lightness. Dark yellow is olive, so yellow shifts to amber. */
export function shadeOf({ l: from, h }: Tone, l: number, c: number): Tone {
  const yellowness = Math.max(0, 1 - ((h - YELLOW.hue) / YELLOW.reach) ** 2);
  return { l, c, h: h - YELLOW.turn * yellowness * Math.max(0, from - l) };
}

/** The lightest shade that passes. It is tested as a hex code, so rounding cannot make it fail. */
export function darkenedUntil(tone: Tone, passes: (hex: string) => boolean): string {
  for (let { l } = tone; l > 0; l -= 0.004) {
    const hex = hexOf({ ...tone, l });
    if (passes(hex)) return hex;
  }
  return "#000000";
}
