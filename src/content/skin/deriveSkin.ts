import { differenceEuclidean, interpolate, wcagContrast } from "culori";
import type { Skin } from "../../model/skins";
import { backdropOf } from "./backdropOf";
import { darkenedUntil, hexOf, shadeOf, toneOf } from "./tones";

const WHITE = "#ffffff";
/** WCAG AA asks for 4.5. The rest is for a browser's rounding of gradients. */
const TEXT_CONTRAST = 4.6;
/** The share of white in a tab's gloss, where its text begins. */
const GLOSS = 0.14;
/** In OKLab. A cover that is nearer than this to its pages loses their edges, and its stitch. */
const COVER_GAP = 0.055;

const distance = differenceEuclidean("oklab");

/**
 * A whole skin, with that colour as its cover. The lightness and chroma of each role are those of
 * the ready-made skins, with less chroma for a duller colour, so that a grey stays grey.
 */
export function deriveSkin(color: string): Skin {
  const own = toneOf(color);
  const shade = (l: number, share: number, maxChroma: number) =>
    shadeOf(own, l, Math.min(own.c * share, maxChroma));

  const page = hexOf(shade(0.97, 0.15, 0.012));
  const accentWash = hexOf(shade(0.972, 0.25, 0.02));
  const isReadable = (ink: string) =>
    [page, accentWash].every((paper) => wcagContrast(ink, paper) >= TEXT_CONTRAST);
  const carriesWhite = (face: string) =>
    wcagContrast(interpolate([face, WHITE])(GLOSS), WHITE) >= TEXT_CONTRAST;
  const standsOut = (cover: string) =>
    [page, WHITE].every((paper) => distance(cover, paper) >= COVER_GAP);

  const cover = standsOut(color) ? color : darkenedUntil(own, standsOut);
  // A dark colour is its own ink, as long as it can be told from the body's text.
  const inkLightness = Math.min(Math.max(own.l, 0.4), 0.5);
  return {
    cover,
    // It is also the ink of a heading's anchor.
    coverEdge: darkenedUntil(shade(Math.min(own.l * 0.72, 0.6), 1, 0.14), isReadable),
    page,
    tab: darkenedUntil(shade(inkLightness + 0.02, 1.5, 0.17), carriesWhite),
    title: darkenedUntil(shade(inkLightness - 0.1, 0.7, 0.075), isReadable),
    accent: darkenedUntil(shade(inkLightness - 0.01, 1.5, 0.17), isReadable),
    accentWash,
    accentLine: hexOf(shade(0.855, 0.6, 0.07)),
    ...backdropOf(toneOf(cover)),
  };
}
