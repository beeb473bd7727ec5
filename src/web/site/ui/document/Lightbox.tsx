import { type ReactNode, useLayoutEffect, useRef, useState } from "react";
import { createPortal, flushSync } from "react-dom";
import type { Picture } from "../../../../model/site/picture";
import { useWords } from "../../runtime/context";
import { onPlainClick } from "../../runtime/modifierKeys";
import { useOverlayEntry } from "../../runtime/navigation/useOverlayEntry";
import { Glyph, GlyphButton, type Shape } from "../Glyph";
import { CLOSE, EXTERNAL } from "../glyphs";
import modal from "../modalWindow.module.css";
import { NewTabLink } from "../NewTabLink";
import { SafeImage } from "../pictures/SafeImage";
import styles from "./Lightbox.module.css";

const ZOOM = 2.5;
/** A picture that is no wider is shown at about its full size already. */
const FITTING_WIDTH = 444;
const MAGNIFIER: Shape = {
  name: "zoom",
  path: "M6.5 1a5.5 5.5 0 0 1 4.6 8.5l4 4-1.6 1.6-4-4A5.5 5.5 0 1 1 6.5 1m0 1.5a4 4 0 0 0 0 8 4 4 0 0 0 0-8M5.8 4h1.4v1.8H9v1.4H7.2V9H5.8V7.2H4V5.8h1.8z",
};

interface LightboxProps {
  picture: Picture;
  /** The copy that the page has loaded. It shows until the largest one arrives. */
  placeholder?: string;
  /** The document's title, for a picture with no alternative text. */
  title?: string;
  onClose(): void;
}

/** A modal window with the picture fitted to the screen. A click on it zooms in, and out again. */
function Lightbox({ picture, placeholder, title, onClose }: LightboxProps) {
  const words = useWords("lists", "common");
  const { src, alt, lang, width, height } = picture;
  const dialog = useRef<HTMLDialogElement>(null);
  const [isZoomed, setIsZoomed] = useState(false);
  const close = useOverlayEntry(() => {
    // Closing it first returns the focus to the link.
    dialog.current?.close();
    onClose();
  });
  useLayoutEffect(() => {
    const element = dialog.current;
    if (placeholder) element?.style.setProperty("--placeholder", `url("${placeholder}")`);
    if (width && height) element?.style.setProperty("--ratio", `${width / height}`);
    if (width) element?.style.setProperty("--own-width", `${width}px`);
    element?.showModal();
  }, [placeholder, width, height]);

  /** Keeps one point of the picture in place: the one clicked, or else the middle of the screen. */
  function toggleZoom(
    { clientX, clientY } = { clientX: innerWidth / 2, clientY: innerHeight / 2 },
  ) {
    const image = dialog.current?.querySelector("img");
    if (!image) return;
    const before = image.getBoundingClientRect();
    image.style.width = isZoomed ? "" : `${before.width * ZOOM}px`;
    flushSync(() => setIsZoomed(!isZoomed));
    const after = image.getBoundingClientRect();
    const scale = after.width / before.width;
    image.parentElement?.scrollBy(
      after.left + (clientX - before.left) * scale - clientX,
      after.top + (clientY - before.top) * scale - clientY,
    );
  }

  return createPortal(
    // biome-ignore lint/a11y/useKeyWithClickEvents: a click on the backdrop does what Escape does.
    <dialog
      ref={dialog}
      className={`${modal.window} ${styles.window}`}
      aria-label={alt || words.fullSize}
      data-zoomed={isZoomed || undefined}
      onClick={({ target }) => target === dialog.current && close()}
      onCancel={(event) => {
        event.preventDefault();
        close();
      }}
      onClose={close}
    >
      <div className={`${modal.bar} ${styles.bar}`}>
        <GlyphButton className={styles.close} label={words.close} glyph={CLOSE} onClick={close} />
        <GlyphButton
          label={words.zoomPicture}
          glyph={MAGNIFIER}
          aria-pressed={isZoomed}
          onClick={() => toggleZoom()}
        />
        <NewTabLink href={src}>
          {words.fullSize}
          <Glyph shape={EXTERNAL} />
        </NewTabLink>
        <bdi lang={lang}>{alt || title}</bdi>
      </div>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: lets keyboard users scroll it. */}
      <div className={styles.stage} tabIndex={0}>
        <SafeImage
          {...{ src, alt, lang, width, height }}
          loading="eager"
          referrerPolicy="no-referrer"
          fallback={alt || words.photoFailed}
          onClick={toggleZoom}
        />
      </div>
    </dialog>,
    document.body,
  );
}

/** Opens its picture large. Without script, or with a modifier key, it links to the file. */
export function LightboxLink({ picture, children }: { picture: Picture; children: ReactNode }) {
  const { fullSize } = useWords("lists");
  const link = useRef<HTMLAnchorElement>(null);
  const [opened, setOpened] = useState<Pick<LightboxProps, "placeholder" | "title">>();
  // A remote picture has no width.
  if (picture.width && picture.width <= FITTING_WIDTH) return children;
  const open = () =>
    setOpened({
      placeholder: link.current?.querySelector("img")?.currentSrc,
      title: link.current?.closest("article")?.querySelector("h1")?.textContent,
    });
  return (
    <>
      <NewTabLink
        ref={link}
        href={picture.src}
        className={styles.link}
        aria-label={picture.alt ? undefined : fullSize}
        aria-haspopup="dialog"
        onClick={onPlainClick(open)}
      >
        {children}
      </NewTabLink>
      {opened && <Lightbox picture={picture} {...opened} onClose={() => setOpened(undefined)} />}
    </>
  );
}
