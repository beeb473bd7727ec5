import { element, openWindow } from "../embed/mediaWindow";
import { globalNamed, loadSdk } from "../embed/sdk";
import { sessionsOf } from "../embed/session";
import type { CreateSource } from "../source";

interface Player {
  subscribe(event: string, handle: () => void): void;
  play(): void;
  pause(): void;
  seek(seconds: number): void;
  getCurrentPosition(): number;
  getDuration(): number;
  mute(): void;
  unmute(): void;
  setVolume(volume: number): void;
}

type OnReady = (message: { id: string; instance: Player }) => void;

interface Sdk {
  init(options: object): void;
  Event?: Record<"subscribe" | "unsubscribe", (event: string, handle: OnReady) => void>;
  XFBML: { parse(root: HTMLElement): void };
}

const createSource: CreateSource = async (options) => {
  const { url, on, signal } = options;
  const stage = openWindow(options);
  const sdk = await loadSdk({
    url: "https://connect.facebook.net/en_US/sdk.js",
    // Until its second script has come, the global is a stub that has no events.
    find: () => (globalNamed<Sdk>("FB")?.Event ? globalNamed<Sdk>("FB") : undefined),
    callback: "fbAsyncInit",
    stub: "FB",
    signal,
  });
  sdk.init({ version: "v23.0", xfbml: false, cookie: false, status: false });
  const video = stage.appendChild(
    element("div", { id: `${stage.id}-video`, className: "fb-video" }),
  );
  Object.assign(video.dataset, { href: url, width: "220", controls: "false" });
  const player = await new Promise<Player>((ready) => {
    const onReady: OnReady = ({ id, instance }) => id === video.id && ready(instance);
    sdk.Event?.subscribe("xfbml.ready", onReady);
    signal.addEventListener("abort", () => sdk.Event?.unsubscribe("xfbml.ready", onReady));
    sdk.XFBML.parse(stage);
  });
  // The SDK can leave its frame hidden.
  stage.querySelector("iframe")?.style.setProperty("visibility", "visible");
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
};

export const openSession = sessionsOf(createSource);
