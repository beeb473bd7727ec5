import { DOTS, GINGHAM, GRID, SKINS, type Skin, STARS, STRIPES } from "../../model/skins";
import { hexOf, shadeOf, type Tone } from "./tones";

type Backdrop = Pick<Skin, "ground" | "groundMark" | "backdrop">;

/** The pattern of the ready-made skin that is nearest in hue, in tones that set the cover off. */
export function backdropOf(cover: Tone): Backdrop {
  const { l, c, h } = cover;
  const tint = (lightness: number, chroma: number) =>
    hexOf(shadeOf(cover, lightness, Math.min(chroma, c * 0.7)));
  const on = (backdrop: string, ground: string, groundMark: string) => ({
    ground,
    groundMark,
    backdrop,
  });
  const night = on(STARS, tint(0.25, 0.06), SKINS.midnight.groundMark);

  if (c < 0.025) {
    const ground = l > 0.72 ? l - 0.36 : Math.max(0.61, l + 0.22);
    return on(GRID, tint(ground, 0.02), tint(ground + 0.07, 0.02));
  }
  // Neon needs the dark, and a pastel would fade into a tint of itself.
  if (l > 0.84 && c > 0.14) return night;
  const isPale = l > 0.84;
  if (h < 45 || h >= 320)
    return on(DOTS, isPale ? tint(l - 0.13, 0.09) : tint(0.92, 0.04), "#ffffff");
  if (h < 120) {
    const ground = isPale ? l - 0.12 : 0.956;
    return on(STRIPES, tint(ground, 0.047), tint(ground - 0.045, 0.075));
  }
  if (h < 215) {
    const ground = isPale ? l - 0.1 : 0.975;
    return on(GINGHAM, tint(ground, 0.016), tint(ground - 0.125, 0.07));
  }
  if (h >= 265 && l > 0.5) return night;
  return isPale
    ? on(GRID, tint(0.62, 0.05), tint(0.69, 0.05))
    : on(GRID, tint(0.92, 0.03), tint(0.98, 0.01));
}
