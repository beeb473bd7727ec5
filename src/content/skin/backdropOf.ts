import { DOTS, GINGHAM, GRID, SKINS, type Skin, STARS, STRIPES } from "../../model/site/skins";
import { hexOf, shadeOf, strengthOf, type Tone } from "./tones";

type Backdrop = Pick<Skin, "ground" | "groundMark" | "backdrop">;

/** The upper bound of each hue family, in OKLCH degrees. Pink runs from purple through 0. */
const LAST_HUE = { red: 45, yellow: 120, green: 215, blue: 265, purple: 320 };

const pattern = (backdrop: string, ground: string, groundMark: string): Backdrop => ({
  ground,
  groundMark,
  backdrop,
});

/** Uses the pattern of the built-in skin nearest in hue, in tones that contrast with the cover. */
export function backdropOf(cover: Tone): Backdrop {
  const { l, c, h } = cover;
  const strength = strengthOf(cover);
  const tint = (lightness: number, maxChroma: number) =>
    hexOf(shadeOf(cover, lightness, Math.min(maxChroma, strength * 0.7)));
  const grid = (ground: number, maxChroma: number) =>
    pattern(GRID, tint(ground, maxChroma), tint(ground + 0.07, maxChroma));
  const { ground: night, groundMark: starlight } = SKINS.midnight;

  if (strength < 0.03) return grid(l > 0.72 ? l - 0.38 : Math.max(0.76, l + 0.2), 0.02);
  // Neon needs a dark ground. All hues get the midnight skin's, as dark yellow would be brown.
  if (c > 0.26 || (l > 0.84 && c > 0.14)) return pattern(STARS, night, starlight);

  // A pastel cover would blend into a lighter tint, so its ground is darker.
  const isPastel = l > 0.85;
  if (h < LAST_HUE.red || h >= LAST_HUE.purple) {
    return pattern(DOTS, isPastel ? tint(l - 0.12, 0.11) : tint(0.92, 0.04), "#ffffff");
  }
  if (h < LAST_HUE.yellow) {
    // A darker cream would be khaki, so shift its hue towards orange.
    const warm = (lightness: number, chroma: number) =>
      hexOf({ l: lightness, c: Math.min(chroma, strength), h: Math.min(h, 82) });
    return isPastel
      ? pattern(STRIPES, warm(l - 0.1, 0.085), warm(l - 0.145, 0.1))
      : pattern(STRIPES, tint(0.956, 0.047), tint(0.911, 0.075));
  }
  if (h < LAST_HUE.green) {
    return isPastel
      ? pattern(GINGHAM, tint(l - 0.1, 0.07), tint(l - 0.24, 0.1))
      : pattern(GINGHAM, tint(0.975, 0.016), tint(0.85, 0.07));
  }
  if (h >= LAST_HUE.blue && l > 0.5) return pattern(STARS, tint(0.25, 0.067), starlight);
  return l > 0.72 ? grid(l - 0.24, 0.07) : grid(0.87, 0.045);
}
