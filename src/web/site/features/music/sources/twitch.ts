import { openWindow } from "../embed/mediaWindow";
import { globalNamed, loadSdk } from "../embed/sdk";
import { sessionsOf } from "../embed/session";

interface TwitchPlayer {
  addEventListener(event: string, handler: () => void): void;
  play(): void;
  pause(): void;
  seek(seconds: number): void;
  getCurrentTime(): number;
  getDuration(): number;
  setVolume(volume: number): void;
  setMuted(isMuted: boolean): void;
}

type TwitchEvents = Record<
  "READY" | "PLAYING" | "PAUSE" | "PLAYBACK_BLOCKED" | "ENDED" | "OFFLINE",
  string
>;
type TwitchSdk = {
  Player: (new (elementId: string, options: object) => TwitchPlayer) & TwitchEvents;
};

export const openSession = sessionsOf(async (options) => {
  const { song, on, signal } = options;
  const container = openWindow(options);
  const { Player } = await loadSdk({
    url: "https://player.twitch.tv/js/embed/v1.js",
    find: () => globalNamed<TwitchSdk>("Twitch"),
    signal,
  });
  const [channel, video] = song.id?.split("/") ?? [];
  const player = new Player(container.id, {
    // Channels keep their controls, which are needed to dismiss a mature-content warning.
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
});
