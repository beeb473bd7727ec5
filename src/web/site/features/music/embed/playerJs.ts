import type { Source, SourceOptions } from "../source";
import { openWindow } from "./mediaWindow";
import { addFrame, globalNamed, loadSdk } from "./sdk";

interface Player {
  on(event: string, handle: () => void): void;
  play(): void;
  pause(): void;
  mute(): void;
  unmute(): void;
  setLoop(isLooping: boolean): void;
  setVolume(volume: number): void;
  getVolume(answer: (volume: number) => void): void;
  setCurrentTime(seconds: number): void;
  getCurrentTime(answer: (seconds: number) => void): void;
  getDuration(answer: (seconds: number) => void): void;
}

type Sdk = { Player: new (frame: HTMLIFrameElement) => Player };

/**
 * For frames that speak the Player.js protocol. Its volume runs to 100, but some players' runs to 1.
 * With no `fullVolume`, the player's own first volume tells which. Until then 1 is assumed, which is the quieter mistake.
 */
export async function playerJsSource(
  options: SourceOptions,
  src: string,
  fullVolume?: number,
): Promise<Source> {
  const { on, signal } = options;
  const stage = openWindow(options);
  const url = "https://cdn.embed.ly/player-0.1.0.min.js";
  const sdk = await loadSdk({ url, find: () => globalNamed<Sdk>("playerjs"), signal });
  const player = new sdk.Player(addFrame(stage, src, options));
  await new Promise<void>((ready) => player.on("ready", ready));
  player.on("play", () => on("playing"));
  player.on("pause", () => on("paused"));
  player.on("ended", () => on("ended"));
  player.on("error", () => on("failed"));
  // A player that loops by itself never reports an end, so a list would not move on.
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
        player.getCurrentTime((place) => player.getDuration((length) => resolve([place, length]))),
      ),
    setSound({ volume, isMuted }) {
      player.setVolume(volume * scale);
      player[isMuted ? "mute" : "unmute"]();
    },
  };
}
