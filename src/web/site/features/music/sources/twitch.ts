import { openWindow } from "../embed/mediaWindow";
import { globalNamed, loadSdk } from "../embed/sdk";
import { sessionsOf } from "../embed/session";
import type { CreateSource } from "../source";

interface Player {
  addEventListener(event: string, handle: () => void): void;
  play(): void;
  pause(): void;
  seek(seconds: number): void;
  getCurrentTime(): number;
  getDuration(): number;
  setVolume(volume: number): void;
  setMuted(isMuted: boolean): void;
}

type Events = Record<
  "READY" | "PLAYING" | "PAUSE" | "PLAYBACK_BLOCKED" | "ENDED" | "OFFLINE",
  string
>;
type Sdk = { Player: (new (elementId: string, options: object) => Player) & Events };

const createSource: CreateSource = async (options) => {
  const { song, on, signal } = options;
  const stage = openWindow(options);
  const { Player } = await loadSdk({
    url: "https://player.twitch.tv/js/embed/v1.js",
    find: () => globalNamed<Sdk>("Twitch"),
    signal,
  });
  const [channel, video] = song.id?.split("/") ?? [];
  const player = new Player(stage.id, {
    // A channel's warning of mature content cannot be passed without the controls.
    ...(video ? { video, controls: false } : { channel }),
    width: "100%",
    height: "100%",
    autoplay: false,
    parent: [location.hostname],
  });
  player.addEventListener(Player.PLAYING, () => on("playing"));
  player.addEventListener(Player.PAUSE, () => on("paused"));
  player.addEventListener(Player.PLAYBACK_BLOCKED, () => on("paused"));
  player.addEventListener(Player.ENDED, () => on("ended"));
  if (!video) player.addEventListener(Player.OFFLINE, () => on("failed"));
  await new Promise<void>((ready) => player.addEventListener(Player.READY, ready));
  return {
    play: () => player.play(),
    pause: () => player.pause(),
    seek: (seconds) => player.seek(seconds),
    progress: async () => [player.getCurrentTime(), player.getDuration()],
    setSound({ volume, isMuted }) {
      player.setVolume(volume);
      player.setMuted(isMuted);
    },
  };
};

export const openSession = sessionsOf(createSource);
