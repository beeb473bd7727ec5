import { openWindow } from "../embed/mediaWindow";
import { addFrame, globalNamed, loadSdk } from "../embed/sdk";
import { sessionsOf } from "../embed/session";

interface MixcloudWidget {
  ready: Promise<void>;
  events: Record<"play" | "pause" | "ended" | "error", { on(handler: () => void): void }>;
  play(): void;
  pause(): void;
  seek(seconds: number): void;
  getPosition(): Promise<number>;
  getDuration(): Promise<number>;
}

type MixcloudSdk = { PlayerWidget(frame: HTMLIFrameElement): MixcloudWidget };

/** Mixcloud's widget has no volume or mute command. */
export const openSession = sessionsOf(async (options) => {
  const { url, on, signal } = options;
  const container = openWindow(options);
  const sdk = await loadSdk({
    url: "https://widget.mixcloud.com/media/js/widgetApi.js",
    find: () => globalNamed<MixcloudSdk>("Mixcloud"),
    signal,
  });
  const feed = encodeURIComponent(`${new URL(url).pathname}/`);
  const src = `https://player-widget.mixcloud.com/widget/iframe/?feed=${feed}`;
  const widget = sdk.PlayerWidget(addFrame(container, src, options));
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
});
