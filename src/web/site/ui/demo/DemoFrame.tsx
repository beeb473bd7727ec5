import { useLayoutEffect, useRef } from "react";
import type { Demo } from "../../../../model/embeds/embed";
import { fill } from "../../../../model/i18n/fill";
import { useUrl, useWords } from "../../runtime/context";
import { Glyph } from "../Glyph";
import { EXTERNAL } from "../glyphs";
import { NewTabLink } from "../NewTabLink";
import styles from "./DemoFrame.module.css";

/** All but navigating this page. Without its own origin, modules, storage and workers fail. */
const SANDBOX =
  "allow-scripts allow-same-origin allow-pointer-lock allow-forms allow-modals allow-downloads allow-popups allow-popups-to-escape-sandbox";

/** Listens in a frame and the frames in it. One from another site refuses, and is skipped. */
function listenInside(frame: Window | null | undefined, onKey: (event: KeyboardEvent) => void) {
  try {
    frame?.addEventListener("keydown", onKey, true);
    for (let index = 0; index < (frame?.length ?? 0); index++) listenInside(frame?.[index], onKey);
  } catch {}
}

/** A running demo, above a status bar. It fills its parent. */
export function DemoFrame({ demo: { src, title, lang } }: { demo: Demo }) {
  const words = useWords("demo");
  const frame = useRef<HTMLIFrameElement>(null);
  const link = useRef<HTMLAnchorElement>(null);
  useLayoutEffect(() => {
    // A game may take Tab and Escape for itself.
    function leave(event: KeyboardEvent): void {
      if (event.key !== "Escape" || !event.shiftKey) return;
      event.preventDefault();
      frame.current?.contentDocument?.exitPointerLock?.();
      link.current?.focus();
    }
    const element = frame.current;
    const listen = () => listenInside(element?.contentWindow, leave);
    // The first page keeps the blank page's window, so this listener runs before any of its own.
    listen();
    element?.addEventListener("load", listen);
    return () => element?.removeEventListener("load", listen);
  }, []);

  const host = src.startsWith("/") ? undefined : new URL(src).host;
  return (
    <div className={styles.demo}>
      <iframe
        ref={frame}
        src={useUrl(src)}
        title={title}
        lang={lang}
        sandbox={SANDBOX}
        allow="autoplay; clipboard-write; fullscreen; gamepad"
        data-focus-fallback
      />
      <p className={styles.status}>
        {/* A page cannot tell that another site has refused its frame. */}
        {host ? (
          <span>{fill(words.outsideDemo, { host })}</span>
        ) : (
          <span className={styles.keys}>{words.leaveDemo}</span>
        )}
        <NewTabLink ref={link} href={src}>
          {words.demoInTab}
          <Glyph shape={EXTERNAL} />
        </NewTabLink>
      </p>
    </div>
  );
}
