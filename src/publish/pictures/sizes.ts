import sharp, { type Sharp } from "sharp";
import { MAX_ANIMATION_PIXELS, tooLongAnimation } from "./animation";

const WIDTHS = [400, 800, 1600];
/** WebP holds no more. */
const MAX_HEIGHT = 16_000;
const WEBP = { quality: 78, effort: 2, smartSubsample: true };

/** Part of a cached picture's key. */
export const RECIPE = JSON.stringify([WIDTHS, WEBP]);

export interface Sizes {
  height: number;
  /** The largest last. */
  copies: { width: number; bytes: Uint8Array }[];
  /** Set for an animation of which only the first frame is kept. */
  whyStill?: string;
}

/** Upright, without metadata, and in each width up to its own. An animation stays one. */
export async function encodeSizes(bytes: Uint8Array): Promise<Sizes> {
  const { format, pages = 1, isPalette, autoOrient } = await sharp(bytes).metadata();
  const hasFrames = pages > 1 && (format === "gif" || format === "webp");
  const whyStill = hasFrames ? tooLongAnimation(pages, autoOrient) : undefined;
  const animated = hasFrames && !whyStill;
  // sharp's own limit counts all frames together. It has held for one frame, in `metadata`.
  const limitInputPixels = animated ? MAX_ANIMATION_PIXELS : true;
  // A drawing has no pixels of its own, so it is drawn for a dense screen.
  const own = autoOrient.width * (format === "svg" ? 2 : 1);
  const fitting = Math.floor((MAX_HEIGHT * autoOrient.width) / autoOrient.height);
  const width = Math.max(1, Math.min(own, fitting, ...WIDTHS.slice(-1)));
  const largest = () =>
    sharp(bytes, { failOn: "error", animated, limitInputPixels }).autoOrient().resize(width);

  // A photo is decoded once, and its copies are made from the largest.
  const decoded = animated
    ? undefined
    : await largest().raw().toBuffer({ resolveWithObject: true });
  const source = (): Sharp =>
    decoded ? sharp(decoded.data, { raw: { ...decoded.info, premultiplied: false } }) : largest();
  const copies: Sizes["copies"] = [];
  for (const each of [...WIDTHS.filter((one) => one < width * 0.9), width]) {
    // Pixel art and diagrams are smaller without loss, as long as they are not scaled.
    const lossless = isPalette && each === own;
    const copy = source()
      .resize(each)
      .webp({ ...WEBP, lossless });
    copies.push({ width: each, bytes: await copy.toBuffer() });
  }
  const height = decoded?.info.height ?? Math.round((width * autoOrient.height) / autoOrient.width);
  return { height, copies, whyStill };
}
