import { createElement, openWindow } from "../embed/mediaWindow";
import { globalNamed, loadSdk } from "../embed/sdk";
import { sessionsOf } from "../embed/session";

interface FacebookPlayer {
  subscribe(event: string, handler: () => void): void;
  play(): void;
  pause(): void;
  seek(seconds: number): void;
  getCurrentPosition(): number;
  getDuration(): number;
  mute(): void;
  unmute(): void;
  setVolume(volume: number): void;
}

type OnReady = (message: { id: string; instance: FacebookPlayer }) => void;

interface FacebookSdk {
  init(options: object): void;
  Event?: Record<"subscribe" | "unsubscribe", (event: string, handler: OnReady) => void>;
  XFBML: { parse(root: HTMLElement): void };
}

export const openSession = sessionsOf(async (options) => {
  const { url, on, signal } = options;
  const container = openWindow(options);
  const sdk = await loadSdk({
    url: "https://connect.facebook.net/en_US/sdk.js",
    // Until the real SDK loads, `FB` is a stub without `Event`.
    find: () =>
      globalNamed<FacebookSdk>("FB")?.Event ? globalNamed<FacebookSdk>("FB") : undefined,
    callback: "fbAsyncInit",
    stub: "FB",
    signal,
  });
  sdk.init({ version: "v23.0", xfbml: false, cookie: false, status: false });
  const video = container.appendChild(
    createElement("div", { id: `${container.id}-video`, className: "fb-video" }),
  );
  Object.assign(video.dataset, { href: url, width: "220", controls: "false" });
  const player = await new Promise<FacebookPlayer>((ready) => {
    const onReady: OnReady = ({ id, instance }) => id === video.id && ready(instance);
    sdk.Event?.subscribe("xfbml.ready", onReady);
    signal.addEventListener("abort", () => sdk.Event?.unsubscribe("xfbml.ready", onReady));
    sdk.XFBML.parse(container);
  });
  // The SDK can leave its frame hidden.
  container.querySelector("iframe")?.style.setProperty("visibility", "visible");
  player.subscribe("startedPlaying", () => on("playing"));
  player.subscribe("paused", () => on("paused"));
  player.subscribe("finishedPlaying", () => on("ended"));
  player.subscribe("error", () => on("failed"));
  return {
    play: () => player.play(),
    pause: () => player.pause(),
    seek: (seconds) => player.seek(seconds),
    progress: async () => [player.getCurrentPosition(), player.getDuration()],
    setSound({ volume, isMuted }) {
      player.setVolume(volume);
      player[isMuted ? "mute" : "unmute"]();
    },
  };
});
