import { DESKTOP_QUERY } from "../../../../model/constants";
import type { Picture } from "../../../../model/site/picture";
import { useShell, useWords } from "../../runtime/context";
import { SafeImage } from "./SafeImage";

/** How wide a picture is shown: in the book, in pixels, and elsewhere, in hundredths of the screen. */
export type Shown = [book: number, screen: number];
export const FULL_WIDTH: Shown = [640, 90];

/** The address of the copy that has this width. */
export const copyOf = (src: string, width?: number) => src.replace(/\d+(?=\.\w+$)/, `${width}`);

export function sourcesOf(
  { src, width, smaller = [] }: Picture,
  base: string,
  [book, screen]: Shown,
) {
  if (smaller.length === 0) return {};
  const copies = [...smaller, width].map((one) => `${base}${copyOf(src, one)} ${one}w`);
  return { srcSet: copies.join(), sizes: `${DESKTOP_QUERY} ${book}px, ${screen}vw` };
}

interface SizedPictureProps {
  picture: Picture;
  shown: Shown;
  className?: string;
  /** Where it has a text beside it that says the same. */
  isDecoration?: boolean;
  /** In place of its own. */
  width?: number;
  /** Shown when it cannot be loaded, in place of the usual words. */
  fallback?: string;
}

/** Lazy, in the size that the screen needs, and in space that is reserved for it. */
export function SizedPicture({
  picture,
  shown,
  className,
  isDecoration,
  width,
  fallback,
}: SizedPictureProps) {
  const { photoFailed } = useWords("common");
  const { src, alt, width: own, height } = picture;
  return (
    <SafeImage
      src={src}
      {...sourcesOf(picture, useShell().base, shown)}
      alt={isDecoration ? "" : alt}
      lang={isDecoration ? undefined : picture.lang}
      width={width ?? own}
      height={width && own && height ? Math.round((height * width) / own) : height}
      fallback={fallback || photoFailed}
      className={className}
      referrerPolicy={own ? undefined : "no-referrer"}
    />
  );
}
