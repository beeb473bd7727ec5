import type { Source, SourceOptions } from "../source";
import { openWindow } from "./mediaWindow";
import { addFrame, globalNamed, loadSdk } from "./sdk";

interface PlayerJsPlayer {
  on(event: string, handler: () => void): void;
  play(): void;
  pause(): void;
  mute(): void;
  unmute(): void;
  setLoop(isLooping: boolean): void;
  setVolume(volume: number): void;
  getVolume(callback: (volume: number) => void): void;
  setCurrentTime(seconds: number): void;
  getCurrentTime(callback: (seconds: number) => void): void;
  getDuration(callback: (seconds: number) => void): void;
}

type PlayerJsSdk = { Player: new (frame: HTMLIFrameElement) => PlayerJsPlayer };

/**
 * Adapts an iframe that uses the Player.js protocol, whose volume is 0–100, or 0–1 in some players.
 * Without `fullVolume`, the initial volume reveals the scale. Until then, assume the quieter 0–1.
 */
export async function playerJsSource(
  options: SourceOptions,
  src: string,
  fullVolume?: number,
): Promise<Source> {
  const { on, signal } = options;
  const container = openWindow(options);
  const url = "https://cdn.embed.ly/player-0.1.0.min.js";
  const sdk = await loadSdk({ url, find: () => globalNamed<PlayerJsSdk>("playerjs"), signal });
  const player = new sdk.Player(addFrame(container, src, options));
  await new Promise<void>((ready) => player.on("ready", ready));
  player.on("play", () => on("playing"));
  player.on("pause", () => on("paused"));
  player.on("ended", () => on("ended"));
  player.on("error", () => on("failed"));
  // A looping player never fires `ended`, so the playlist would not advance.
  player.setLoop(false);
  let scale = fullVolume ?? 1;
  if (!fullVolume) {
    player.getVolume((volume) => {
      if (volume > 1) scale = 100;
    });
  }
  return {
    play: () => player.play(),
    pause: () => player.pause(),
    seek: (seconds) => player.setCurrentTime(seconds),
    progress: () =>
      new Promise((resolve) =>
        player.getCurrentTime((time) => player.getDuration((length) => resolve([time, length]))),
      ),
    setSound({ volume, isMuted }) {
      player.setVolume(volume * scale);
      player[isMuted ? "mute" : "unmute"]();
    },
  };
}
