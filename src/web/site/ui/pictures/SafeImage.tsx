import { type ComponentProps, useEffect, useRef, useState } from "react";
import { fill } from "../../../../model/i18n/fill";
import type { InView, Sources } from "../../../../model/site/picture";
import { useRuntime, useShell, useUrl, useWords } from "../../runtime/context";
import { classes } from "../classes";
import { ICONS, type IconName } from "../icons";
import defaultAvatar from "./avatar.png";
import styles from "./SafeImage.module.css";
import { type DisplayWidth, ownSources } from "./sources";

interface SafeImageProps extends ComponentProps<"img"> {
  src: string;
  alt: string;
  /** Text shown in the image's place if it fails to load. */
  fallback: string;
  sources?: Sources;
  inView?: InView;
}

/** Loads lazily, so that the hidden layout fetches none of its images. */
export function SafeImage(props: SafeImageProps) {
  const { src, alt, fallback, className, sources, inView, ...rest } = props;
  const { preloads } = useRuntime();
  const url = useUrl(src);
  const image = useRef<HTMLImageElement>(null);
  const [hasFailed, setHasFailed] = useState(false);
  // A remote image is fetched without a referrer, which a preload link would send.
  if (inView && src.startsWith("/")) preloads?.push({ url, inView, sources });

  // A prerendered image may have failed before hydration.
  useEffect(() => {
    const { complete, currentSrc, naturalWidth } = image.current ?? {};
    if (complete && currentSrc && naturalWidth === 0) setHasFailed(true);
  }, []);

  if (hasFailed) {
    const name = alt ? { role: "img", "aria-label": alt } : { "aria-hidden": true };
    return (
      <span className={classes(className, styles.failed)} {...name}>
        {fallback}
      </span>
    );
  }
  const img = (
    <img
      ref={image}
      loading={src.startsWith("data:") ? "eager" : "lazy"}
      src={url}
      alt={alt}
      className={className}
      draggable={false}
      onError={() => setHasFailed(true)}
      {...rest}
    />
  );
  if (!sources) return img;
  return (
    <picture>
      <source {...sources} />
      {img}
    </picture>
  );
}

const SIZES = { 16: styles.size16, 24: styles.size24, 32: styles.size32, 48: styles.size48 };

export type IconSize = keyof typeof SIZES;

interface IconProps {
  size: IconSize;
  className?: string;
}

/** An icon has no alt text, because it sits beside its label or in a named control. */
export function IconImage({ src, size, className }: IconProps & { src: string }) {
  const { iconFailed } = useWords("common");
  return (
    <SafeImage src={src} alt="" fallback={iconFailed} className={classes(SIZES[size], className)} />
  );
}

export function Icon({ name, ...rest }: IconProps & { name: IconName }) {
  return <IconImage src={ICONS[name]} {...rest} />;
}

/** The same for both layouts' cards, or a browser may fetch another copy for the hidden one. */
const ON_CARD: DisplayWidth = [210, 29, 210 / 224];

interface PhotoProps extends Pick<Partial<SafeImageProps>, "className" | "alt" | "inView"> {
  displayWidth?: DisplayWidth;
}

export function Photo({ className, alt, displayWidth = ON_CARD, inView }: PhotoProps) {
  const words = useWords("common");
  const shell = useShell();
  const { name, photo } = shell.owner;
  return (
    <SafeImage
      src={photo ?? defaultAvatar}
      sources={photo ? ownSources(shell, photo, displayWidth) : undefined}
      inView={inView}
      alt={alt ?? fill(words.photoOf, { name })}
      fallback={words.photoFailed}
      className={classes(styles.photo, !photo && styles.pixels, className)}
    />
  );
}
