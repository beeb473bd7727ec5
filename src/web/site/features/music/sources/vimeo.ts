import { openWindow } from "../embed/mediaWindow";
import { globalNamed, loadSdk } from "../embed/sdk";
import { sessionsOf } from "../embed/session";
import type { CreateSource } from "../source";

interface Player {
  ready(): Promise<void>;
  on(event: string, handle: (data?: { method?: string }) => void): void;
  play(): Promise<void>;
  pause(): Promise<void>;
  setCurrentTime(seconds: number): Promise<number>;
  getCurrentTime(): Promise<number>;
  getDuration(): Promise<number>;
  setVolume(volume: number): Promise<number>;
  setMuted(isMuted: boolean): Promise<boolean>;
  destroy(): Promise<void>;
}

type Sdk = { Player: new (element: HTMLElement, options: object) => Player };

/** A failed command is ignored: a fatal error also arrives as an event. */
const quietly = (command: Promise<unknown>) => void command.catch(() => {});

const createSource: CreateSource = async (options) => {
  const { url, on, signal } = options;
  const stage = openWindow(options);
  const { Player } = await loadSdk({
    url: "https://player.vimeo.com/api/player.js",
    find: () => globalNamed<Sdk>("Vimeo"),
    signal,
  });
  const player = new Player(stage, { url, controls: false, dnt: true, pip: false });
  signal.addEventListener("abort", () => quietly(player.destroy()));
  await player.ready();
  player.on("playing", () => on("playing"));
  player.on("pause", () => on("paused"));
  player.on("ended", () => on("ended"));
  // An error that names a method concerns only that command.
  player.on("error", (error) => error?.method || on("failed"));
  const refused = ({ name }: Error) => on(/^(Password|Privacy)/.test(name) ? "failed" : "paused");
  return {
    play: () => void player.play().catch(refused),
    pause: () => quietly(player.pause()),
    seek: (seconds) => quietly(player.setCurrentTime(seconds)),
    progress: () => Promise.all([player.getCurrentTime(), player.getDuration()]),
    setSound({ volume, isMuted }) {
      quietly(player.setVolume(volume));
      quietly(player.setMuted(isMuted));
    },
  };
};

export const openSession = sessionsOf(createSource);
