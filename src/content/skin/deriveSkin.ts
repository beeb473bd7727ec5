import { interpolate, wcagContrast } from "culori";
import { clamp } from "../../model/clamp";
import type { Skin } from "../../model/site/skins";
import { backdropOf } from "./backdropOf";
import { darkenedUntil, hexOf, shadeOf, strengthOf, toneOf } from "./tones";

const WHITE = "#ffffff";
/** WCAG AA requires 4.5. The margin covers browsers' rounding of gradients. */
const TEXT_CONTRAST = 4.6;
/** The least contrast for decoration. The lightest built-in cover has 1.8 against white. */
const ORNAMENT_CONTRAST = 1.7;
/** The fraction of white in a tab's gloss gradient, at the point where its text begins. */
const GLOSS = 0.14;

const suitsWhiteText = (face: string) =>
  wcagContrast(interpolate([face, WHITE])(GLOSS), WHITE) >= TEXT_CONTRAST;

/**
 * Derives a skin from its cover colour, which never has text on it. Each role's lightness and
 * chroma follow the built-in skins, with less chroma for a duller colour, so grey stays grey.
 */
export function deriveSkin(cover: string): Skin {
  const own = toneOf(cover);
  const strength = strengthOf(own);
  const shade = (l: number, share: number, maxChroma: number) =>
    shadeOf(own, l, Math.min(strength * share, maxChroma));

  const page = hexOf(shade(0.97, 0.15, 0.012));
  const accentWash = hexOf(shade(0.974, 0.25, 0.025));
  const isReadable = (ink: string) =>
    [page, accentWash].every((paper) => wcagContrast(ink, paper) >= TEXT_CONTRAST);
  const isLight = wcagContrast(cover, WHITE) < ORNAMENT_CONTRAST;
  // Text keeps a dark colour's lightness, but stays light enough to differ from body text.
  const ink = clamp(own.l, 0.36, 0.51);
  const inkChroma = Math.max(0.17, own.c * 0.8);

  return {
    cover,
    // Also the colour of the link beside a heading, so it needs text contrast.
    coverEdge: darkenedUntil(shade(Math.min(own.l * 0.72, 0.6), 1, 0.14), isReadable),
    stitch: isLight ? hexOf(shade(own.l - 0.25, 1, 0.14)) : WHITE,
    trim: isLight ? hexOf(shade(0.78, 1, 0.2)) : cover,
    page,
    tab: darkenedUntil(shade(ink + 0.02, 1.3, inkChroma), suitsWhiteText),
    title: darkenedUntil(shade(ink * 0.8, 0.7, 0.075), isReadable),
    accent: darkenedUntil(shade(ink - 0.01, 1.3, inkChroma), isReadable),
    accentWash,
    accentLine: hexOf(shade(0.86, 0.6, 0.075)),
    ...backdropOf(own),
  };
}
