/** An image of a project, a post or the album, or the owner's photo or wallpaper. */
export interface Picture {
  /** The largest copy's path, or a remote URL. Empty before publishing, or if encoding fails. */
  src: string;
  alt: string;
  lang?: string;
  /** Unknown for a remote image. */
  width?: number;
  height?: number;
  /** The widths of the smaller copies, in ascending order. */
  smaller?: number[];
  /** An animation's smaller copies are WebP, as the largest is. Any other's are AVIF. */
  isAnimated?: true;
}

/** The path of the copy with this width. */
export function copyPath({ src, width, isAnimated }: Omit<Picture, "alt">, wanted: number): string {
  if (wanted === width) return src;
  return src.replace(/\d+\.\w+$/, `${wanted}.${isAnimated ? "webp" : "avif"}`);
}

/** The attributes of a `source` element. */
export interface Sources {
  srcSet: string;
  sizes?: string;
  type?: string;
}

/** The layout in whose first screen an image is large. */
export type InView = "desktop" | "mobile" | "both";

/** An image that a prerendered page preloads, since a lazy one would wait for layout. */
export interface Preload {
  url: string;
  inView: InView;
  sources?: Sources;
}
