import { DESKTOP_QUERY } from "../../../../model/constants";
import { copyPath, type Picture, type Sources } from "../../../../model/site/picture";
import type { Shell } from "../../../../model/site/shell";

/**
 * An image's displayed width, for `sizes`: in px on a 1440 px desktop, and in vw on a phone.
 * `crop` is its frame's ratio, if it is cropped to fill one, which enlarges a wider image.
 */
export type DisplayWidth = [book: number, screen: number, crop?: number];

/** Undefined for an image with one copy. */
export function sourcesOf(
  picture: Omit<Picture, "alt">,
  base: string,
  [book, screen, crop = Infinity]: DisplayWidth,
): Sources | undefined {
  const { width = 1, height = 1, smaller = [], isAnimated } = picture;
  if (smaller.length === 0) return undefined;
  const scaled = (size: number) => Math.round(size * Math.max(1, width / height / crop));
  return {
    srcSet: [...smaller, width].map((one) => `${base}${copyPath(picture, one)} ${one}w`).join(),
    // The desktop grows with a wide screen.
    sizes: `(min-width:1500px) ${scaled(book / 14.4)}vw,${DESKTOP_QUERY} ${scaled(book)}px,${scaled(screen)}vw`,
    type: isAnimated ? undefined : "image/avif",
  };
}

/** The sources of the owner's photo or wallpaper. */
export function ownSources({ ownPictures, base }: Shell, src: string, width: DisplayWidth) {
  const picture = ownPictures?.find((one) => one.src === src);
  return picture && sourcesOf(picture, base, width);
}

/** Fetches the copy that a page will choose. */
export function prefetchImage(url: string, sources?: Partial<Sources>): void {
  const { srcSet = "", sizes = "" } = sources ?? {};
  Object.assign(new Image(), { sizes, srcset: srcSet, src: url });
}
