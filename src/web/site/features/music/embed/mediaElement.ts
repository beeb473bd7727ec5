import type { Source, SourceOptions } from "../source";

export type Controllable = Pick<
  HTMLMediaElement,
  "pause" | "currentTime" | "duration" | "volume" | "muted"
>;

/** Every command except `play`, because each player reports blocked autoplay differently. */
export function mediaCommands(media: Controllable) {
  return {
    pause: () => media.pause(),
    seek(seconds) {
      media.currentTime = seconds;
    },
    progress: async (): Promise<[number, number]> => [media.currentTime, media.duration],
    setSound({ volume, isMuted }) {
      media.volume = volume;
      media.muted = isMuted;
    },
  } satisfies Omit<Source, "play">;
}

/** Adapts an audio or video element, or a custom element with the same API. */
export function mediaSource(media: HTMLMediaElement, { song, on, step, signal }: SourceOptions) {
  const events = {
    waiting: () => media.paused || on("loading"),
    playing: () => on("playing"),
    pause: () => media.ended || on("paused"),
    ended: () => on("ended"),
    error: () => on("failed"),
  };
  for (const [name, handler] of Object.entries(events)) media.addEventListener(name, handler);
  // Native looping is gapless, but ignores the start time and the playlist.
  media.loop = !step && !song.startSeconds;
  signal.addEventListener("abort", () => {
    media.pause();
    media.remove();
  });
  return {
    // A refused play leaves the element paused and fires no event.
    play: () => void media.play().catch(() => media.paused && !media.error && on("paused")),
    ...mediaCommands(media),
  } satisfies Source;
}
