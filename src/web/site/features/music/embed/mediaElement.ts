import type { Source, SourceOptions } from "../source";

export type Controllable = Pick<
  HTMLMediaElement,
  "pause" | "currentTime" | "duration" | "volume" | "muted"
>;

/** All but Play, whose refusal each player reports in its own way. */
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

/** Drives an audio or video element, or one that behaves as they do. */
export function mediaSource(media: HTMLMediaElement, { song, on, step, signal }: SourceOptions) {
  const events = {
    waiting: () => media.paused || on("loading"),
    playing: () => on("playing"),
    pause: () => media.ended || on("paused"),
    ended: () => on("ended"),
    error: () => on("failed"),
  };
  for (const [name, handle] of Object.entries(events)) media.addEventListener(name, handle);
  // The element's own loop has no gap, but knows nothing of a start time or of a next song.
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
