import { useEffect, useEffectEvent, useRef, useState } from "react";
import { flushSync } from "react-dom";
import type { Video } from "../../../../model/embeds/embed";
import { fill } from "../../../../model/i18n/fill";
import { useUrl, useView, useWords } from "../../runtime/context";
import { onPlainClick } from "../../runtime/modifierKeys";
import { useIsHydrated } from "../../runtime/useBrowserValue";
import { classes } from "../../ui/classes";
import { EmbedWindow } from "../../ui/document/EmbedWindow";
import { Glyph } from "../../ui/Glyph";
import { EXTERNAL, PLAY } from "../../ui/glyphs";
import { NewTabLink } from "../../ui/NewTabLink";
import { FULL_WIDTH, SizedPicture } from "../../ui/pictures/SizedPicture";
import styles from "./VideoPlayer.module.css";

/** A file's player, or a provider's. Neither fetches anything until it is played. */
export function VideoPlayer({ video, onPlay }: { video: Video; onPlay(): void }) {
  const words = useWords("video", "players");
  const { src, lang, width = 1280, height = 720, poster, provider } = video;
  const [title, url] = [video.title || words.video, useUrl(src)];
  const [status, setStatus] = useState<"idle" | "started" | "failed">("idle");
  const player = useRef<HTMLVideoElement & HTMLIFrameElement>(null);
  const cover = useRef<HTMLAnchorElement>(null);
  const isHydrated = useIsHydrated();
  const { page } = useView();
  const isProjectVideo = page.kind === "writeUp" && page.content.video === video;

  function start(): void {
    setStatus("started");
    onPlay();
    for (const other of document.querySelectorAll<HTMLVideoElement>("article video"))
      if (other !== player.current) other.pause();
  }
  // The browser's own controls work before this script arrives.
  const catchUp = useEffectEvent(() => player.current?.paused === false && start());
  useEffect(() => void catchUp(), []);

  // A video loses the focus with its controls.
  useEffect(() => {
    if (status === "failed") cover.current?.focus({ preventScroll: true });
  }, [status]);

  function play(): void {
    flushSync(start);
    player.current?.focus();
    if (provider) return;
    if (status === "failed") player.current?.load();
    // A failure also fires `error`. A pause before the first frame rejects, and is no failure.
    player.current?.play().catch(() => {});
  }

  const hasCover = status !== "started" && (provider || isHydrated);
  const link = (
    <NewTabLink href={src} aria-label={`${provider?.name ?? words.openVideo}: ${title}`}>
      {provider?.name}
      <Glyph shape={EXTERNAL} />
    </NewTabLink>
  );
  return (
    <EmbedWindow title={title} lang={lang} extra={link}>
      <span className={classes(styles.stage, provider && styles.hosted)}>
        {poster?.src && status !== "started" && (
          <SizedPicture
            picture={poster}
            displayWidth={FULL_WIDTH}
            inView={isProjectVideo ? "both" : undefined}
            className={styles.poster}
            isDecorative
          />
        )}
        {/* Reserves the space: a video that has not loaded has no aspect ratio in every browser. */}
        <svg viewBox={`0 0 ${width} ${height}`} aria-hidden="true" />
        {!provider && (
          // biome-ignore lint/a11y/useMediaCaption: the owner's file has none to offer.
          <video
            ref={player}
            src={url}
            aria-label={title}
            preload="none"
            controls={!hasCover}
            playsInline
            onPlay={start}
            onError={() => setStatus("failed")}
          />
        )}
        {provider && status === "started" && (
          <iframe
            ref={player}
            src={provider.frameUrl}
            title={title}
            allow="autoplay; encrypted-media; fullscreen; picture-in-picture"
            // YouTube refuses to play without a referrer.
            referrerPolicy="strict-origin-when-cross-origin"
          />
        )}
        {hasCover && (
          <NewTabLink href={src} ref={cover} className={styles.play} onClick={onPlainClick(play)}>
            <span role="img" aria-label={fill(words.playEmbed, { title })}>
              <Glyph shape={PLAY} />
            </span>
            {provider && <small>{fill(words.loadsFrom, { provider: provider.name })}</small>}
            {status === "failed" && <small role="alert">{words.videoFailed}</small>}
          </NewTabLink>
        )}
      </span>
    </EmbedWindow>
  );
}
