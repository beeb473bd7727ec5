import type { InView, Picture } from "../../../../model/site/picture";
import { useShell, useWords } from "../../runtime/context";
import { SafeImage } from "./SafeImage";
import { type DisplayWidth, sourcesOf } from "./sources";

export const FULL_WIDTH: DisplayWidth = [524, 84];

interface SizedPictureProps {
  picture: Picture;
  displayWidth: DisplayWidth;
  inView?: InView;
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
  inView,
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
      sources={sourcesOf(picture, useShell().base, displayWidth)}
      inView={inView}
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
