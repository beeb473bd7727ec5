import { DESKTOP_QUERY } from "../../../../model/constants";
import type { Picture } from "../../../../model/site/picture";
import { useShell, useWords } from "../../runtime/context";
import { SafeImage } from "./SafeImage";

/** An image's displayed width, for `sizes`: in px on the desktop, and in vw on a phone. */
export type DisplayWidth = [book: number, screen: number];
export const FULL_WIDTH: DisplayWidth = [640, 90];

export const resizedUrl = (src: string, width?: number) => src.replace(/\d+(?=\.\w+$)/, `${width}`);

export function srcSetProps(
  { src, width, smaller = [] }: Picture,
  base: string,
  [book, screen]: DisplayWidth,
) {
  if (smaller.length === 0) return {};
  const copies = [...smaller, width].map((one) => `${base}${resizedUrl(src, one)} ${one}w`);
  return { srcSet: copies.join(), sizes: `${DESKTOP_QUERY} ${book}px, ${screen}vw` };
}

interface SizedPictureProps {
  picture: Picture;
  displayWidth: DisplayWidth;
  className?: string;
  /** Empties the alt text, for when adjacent text says the same. */
  isDecorative?: boolean;
  /** Overrides the image's intrinsic width. */
  width?: number;
  /** Replaces the default text shown if the image fails to load. */
  fallback?: string;
}

/** A lazy, responsive image whose dimensions reserve its space. */
export function SizedPicture({
  picture,
  displayWidth,
  className,
  isDecorative,
  width,
  fallback,
}: SizedPictureProps) {
  const { photoFailed } = useWords("common");
  const { src, alt, width: own, height } = picture;
  return (
    <SafeImage
      src={src}
      {...srcSetProps(picture, useShell().base, displayWidth)}
      alt={isDecorative ? "" : alt}
      lang={isDecorative ? undefined : picture.lang}
      width={width ?? own}
      height={width && own && height ? Math.round((height * width) / own) : height}
      fallback={fallback || photoFailed}
      className={className}
      referrerPolicy={own ? undefined : "no-referrer"}
    />
  );
}
