import sharp, { type Sharp } from "sharp";
import {
  frameLimitProblem,
  gifWithoutMetadata,
  MAX_ANIMATION_PIXELS,
  MAX_ENCODED_GIF_PIXELS,
} from "./animation";
import { withoutHeic } from "./heic";

// No image is opened twice, so libvips's cache would only hold memory.
sharp.cache(false);

/** The copies that are made of one kind of image. */
export interface SizePlan {
  /** Of the smaller copies, in ascending order. */
  widths: number[];
  /** The largest copy fits in this. WebP's limit is 16,383 px. */
  box: [width: number, height: number];
  /** AVIF's effort for a copy of this width. Each step doubles the time, and saves some 5%. */
  effort(width: number): number;
  /** Keeps only an animation's first frame, and enlarges an SVG to the box. */
  isStill?: boolean;
}

/**
 * Each width serves a card or an article, at one to three times the density. 192 and 524 are theirs
 * exactly, since a browser blurs what it scales by a few pixels.
 */
export const SIZE_PLANS = {
  picture: {
    widths: [192, 290, 420, 524, 660, 1000],
    box: [1600, 16_000],
    effort: (width) => (width <= 660 ? 3 : 0),
  },
  /** An album may have hundreds, of which a page shows the thumbnails together. */
  print: {
    widths: [192, 290, 420, 660, 1000],
    box: [1600, 16_000],
    effort: (width) => (width <= 290 ? 3 : 0),
  },
  photo: { widths: [100, 160, 240, 340], box: [480, 480], effort: () => 3, isStill: true },
  wallpaper: { widths: [1440, 1920], box: [2560, 2560], effort: () => 2, isStill: true },
} satisfies Record<string, SizePlan>;
/** Every frame is encoded again for each of these. */
const ANIMATION_WIDTHS = [400, 800];

const WEBP = { quality: 78, effort: 2, smartSubsample: true };
/** As close to the original as the WebP is, by SSIM. Subsampled colour would dull small text. */
const AVIF = { quality: 55, chromaSubsampling: "4:4:4" };
/** With no effort, the same closeness takes a higher setting. */
const NO_EFFORT = { quality: 59 };
/** A copy is worth a file only at this share of the largest one's width and bytes, or less. */
const SAVING = 0.9;

/** Part of the cache key, so that changing these settings invalidates the cache. */
export const ENCODER_SETTINGS = JSON.stringify([WEBP, AVIF, NO_EFFORT, MAX_ENCODED_GIF_PIXELS]);

export interface Sizes {
  /** Of the largest copy. */
  format: "webp" | "gif";
  isAnimated?: true;
  height: number;
  /** In ascending order of width. */
  copies: { width: number; bytes: Uint8Array }[];
  /** Why only an animation's first frame is kept, as a message for the owner. */
  whyStill?: string;
}

/** Pixel art and diagrams are lossless. A photo with a palette would be many times the size. */
async function encodeLargest(source: () => Sharp, mayBeLossless?: boolean): Promise<Buffer> {
  const encode = (lossless: boolean) =>
    source()
      .webp({ ...WEBP, lossless })
      .toBuffer();
  const lossy = await encode(false);
  const lossless = mayBeLossless ? await encode(true) : undefined;
  return lossless && lossless.length < 2 * lossy.length ? lossless : lossy;
}

/** Encodes the largest copy as WebP, which any browser shows, and smaller ones. None has metadata. */
export async function encodeSizes(
  original: Uint8Array,
  plan: SizePlan = SIZE_PLANS.picture,
  isHasty = false,
): Promise<Sizes> {
  const bytes = await withoutHeic(original);
  const { format, pages = 1, isPalette, autoOrient } = await sharp(bytes).metadata();
  const hasFrames = !plan.isStill && pages > 1 && (format === "gif" || format === "webp");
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
  // Rasterize an SVG at 2x or more, for high-density screens.
  const own = autoOrient.width * (format !== "svg" ? 1 : plan.isStill ? Infinity : 2);
  const fitting = Math.floor((plan.box[1] * autoOrient.width) / autoOrient.height);
  const width = Math.max(1, Math.min(own, fitting, plan.box[0]));
  // Ignore decoder warnings: some phones write slightly invalid JPEGs that every viewer shows.
  const largest = () =>
    sharp(bytes, { failOn: "error", animated, limitInputPixels }).autoOrient().resize(width);

  // Decode a still image once, and resize the smaller copies from the largest.
  const decoded = animated
    ? undefined
    : await largest().raw().toBuffer({ resolveWithObject: true });
  const source = (): Sharp =>
    decoded ? sharp(decoded.data, { raw: { ...decoded.info, premultiplied: false } }) : largest();
  const mayBeLossless = isPalette && width === own;
  const whole = { width, bytes: await encodeLargest(source, mayBeLossless) };
  const copies: Sizes["copies"] = [];
  for (const each of animated ? ANIMATION_WIDTHS : plan.widths) {
    // Lossless pixel art is often smaller than any copy, whose bytes grow at least with its width.
    const last = copies.at(-1);
    const least = last ? (last.bytes.length * each) / last.width : 0;
    if (each >= width * SAVING || least > whole.bytes.length * SAVING) break;
    const resized = source().resize(each);
    const effort = isHasty ? 0 : plan.effort(each);
    const copy = await (animated
      ? resized.webp(WEBP)
      : resized.avif({ ...AVIF, effort, ...(effort === 0 && NO_EFFORT) })
    ).toBuffer();
    if (copy.length > whole.bytes.length * SAVING) break;
    copies.push({ width: each, bytes: copy });
  }
  copies.push(whole);
  const height = decoded?.info.height ?? Math.round((width * autoOrient.height) / autoOrient.width);
  return { format: "webp", isAnimated: animated || undefined, height, copies, whyStill };
}
