import sharp, { type Sharp } from "sharp";
import {
  frameLimitProblem,
  gifWithoutMetadata,
  MAX_ANIMATION_PIXELS,
  MAX_ENCODED_GIF_PIXELS,
} from "./animation";
import { withoutHeic } from "./heic";

const WIDTHS = [400, 800, 1600];
/** WebP's limit is 16,383 px. */
const MAX_HEIGHT = 16_000;
const WEBP = { quality: 78, effort: 2, smartSubsample: true };

/** Part of the cache key, so that changing these settings invalidates the cache. */
export const ENCODER_SETTINGS = JSON.stringify([WIDTHS, WEBP, MAX_ENCODED_GIF_PIXELS]);

export interface Sizes {
  format: "webp" | "gif";
  height: number;
  /** In ascending order of width. */
  copies: { width: number; bytes: Uint8Array }[];
  /** Why only an animation's first frame is kept, as a message for the owner. */
  whyStill?: string;
}

/** Encodes a WebP in each width up to the original: oriented, with animation, without metadata. */
export async function encodeSizes(original: Uint8Array): Promise<Sizes> {
  const bytes = await withoutHeic(original);
  const { format, pages = 1, isPalette, autoOrient } = await sharp(bytes).metadata();
  const hasFrames = pages > 1 && (format === "gif" || format === "webp");
  if (
    hasFrames &&
    format === "gif" &&
    pages * autoOrient.width * autoOrient.height > MAX_ENCODED_GIF_PIXELS
  ) {
    const copy = { width: autoOrient.width, bytes: gifWithoutMetadata(bytes) };
    return { format, height: autoOrient.height, copies: [copy] };
  }
  const whyStill = hasFrames ? frameLimitProblem(pages, autoOrient) : undefined;
  const animated = hasFrames && !whyStill;
  // sharp's pixel limit counts all frames together. `metadata` has already checked one frame.
  const limitInputPixels = animated ? MAX_ANIMATION_PIXELS : true;
  // Rasterize an SVG at 2x, for high-density screens.
  const own = autoOrient.width * (format === "svg" ? 2 : 1);
  const fitting = Math.floor((MAX_HEIGHT * autoOrient.width) / autoOrient.height);
  const width = Math.max(1, Math.min(own, fitting, ...WIDTHS.slice(-1)));
  const largest = () =>
    sharp(bytes, { failOn: "error", animated, limitInputPixels }).autoOrient().resize(width);

  // Decode a still image once, and resize the smaller copies from the largest.
  const decoded = animated
    ? undefined
    : await largest().raw().toBuffer({ resolveWithObject: true });
  const source = (): Sharp =>
    decoded ? sharp(decoded.data, { raw: { ...decoded.info, premultiplied: false } }) : largest();
  const copies: Sizes["copies"] = [];
  for (const each of [...WIDTHS.filter((one) => one < width * 0.9), width]) {
    // Pixel art and diagrams are smaller as lossless WebP, unless they are scaled.
    const lossless = isPalette && each === own;
    const copy = source()
      .resize(each)
      .webp({ ...WEBP, lossless });
    copies.push({ width: each, bytes: await copy.toBuffer() });
  }
  const height = decoded?.info.height ?? Math.round((width * autoOrient.height) / autoOrient.width);
  return { format: "webp", height, copies, whyStill };
}
