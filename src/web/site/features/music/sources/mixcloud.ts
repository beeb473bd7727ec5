import { openWindow } from "../embed/mediaWindow";
import { addFrame, globalNamed, loadSdk } from "../embed/sdk";
import { sessionsOf } from "../embed/session";
import type { CreateSource } from "../source";

interface Widget {
  ready: Promise<void>;
  events: Record<"play" | "pause" | "ended" | "error", { on(handle: () => void): void }>;
  play(): void;
  pause(): void;
  seek(seconds: number): void;
  getPosition(): Promise<number>;
  getDuration(): Promise<number>;
}

type Sdk = { PlayerWidget(frame: HTMLIFrameElement): Widget };

/** Its widget has no volume and no mute. */
const createSource: CreateSource = async (options) => {
  const { url, on, signal } = options;
  const stage = openWindow(options);
  const sdk = await loadSdk({
    url: "https://widget.mixcloud.com/media/js/widgetApi.js",
    find: () => globalNamed<Sdk>("Mixcloud"),
    signal,
  });
  const feed = encodeURIComponent(`${new URL(url).pathname}/`);
  const src = `https://player-widget.mixcloud.com/widget/iframe/?feed=${feed}`;
  const widget = sdk.PlayerWidget(addFrame(stage, src, options));
  await widget.ready;
  widget.events.play.on(() => on("playing"));
  widget.events.pause.on(() => on("paused"));
  widget.events.ended.on(() => on("ended"));
  widget.events.error.on(() => on("failed"));
  return {
    play: () => widget.play(),
    pause: () => widget.pause(),
    seek: (seconds) => widget.seek(seconds),
    progress: () => Promise.all([widget.getPosition(), widget.getDuration()]),
  };
};

export const openSession = sessionsOf(createSource);
