import { openWindow } from "../embed/mediaWindow";
import { globalNamed, loadSdk } from "../embed/sdk";
import { sessionsOf } from "../embed/session";

interface WistiaVideo {
  bind(event: string, handler: () => void): void;
  play(): void;
  pause(): void;
  time(seconds?: number): number;
  duration(): number;
  volume(volume: number): void;
  mute(): void;
  unmute(): void;
  remove(): void;
}

const CONTROLS = [
  "controlsVisibleOnLoad",
  "playbar",
  "smallPlayButton",
  "volumeControl",
  "settingsControl",
  "fullscreenButton",
];

export const openSession = sessionsOf(async (options) => {
  const { song, on, signal } = options;
  const container = openWindow(options);
  await loadSdk({
    url: "https://fast.wistia.com/assets/external/E-v1.js",
    find: () => globalNamed("Wistia"),
    signal,
  });
  const video = await new Promise<WistiaVideo>((onReady) => {
    const queue = globalNamed<object[]>("_wq") ?? [];
    Reflect.set(window, "_wq", queue);
    const controls = Object.fromEntries(CONTROLS.map((name) => [name, false]));
    const settings = {
      ...controls,
      doNotTrack: true,
      resumable: false,
      endVideoBehavior: "default",
    };
    queue.push({ id: container.id, options: settings, onReady });
    // The script watches the page for this class.
    container.className = `wistia_embed wistia_async_${song.id}`;
  });
  signal.addEventListener("abort", () => video.remove());
  video.bind("play", () => on("playing"));
  video.bind("pause", () => on("paused"));
  video.bind("end", () => on("ended"));
  return {
    play: () => video.play(),
    pause: () => video.pause(),
    seek: (seconds) => void video.time(seconds),
    progress: async () => [video.time(), video.duration()],
    setSound({ volume, isMuted }) {
      video.volume(volume);
      video[isMuted ? "mute" : "unmute"]();
    },
  };
});
