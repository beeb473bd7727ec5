import { openWindow } from "../embed/mediaWindow";
import { globalNamed, loadSdk } from "../embed/sdk";
import { sessionsOf } from "../embed/session";

interface VimeoPlayer {
  ready(): Promise<void>;
  on(event: string, handler: (data?: { method?: string }) => void): void;
  play(): Promise<void>;
  pause(): Promise<void>;
  setCurrentTime(seconds: number): Promise<number>;
  getCurrentTime(): Promise<number>;
  getDuration(): Promise<number>;
  setVolume(volume: number): Promise<number>;
  setMuted(isMuted: boolean): Promise<boolean>;
  destroy(): Promise<void>;
}

type VimeoSdk = { Player: new (element: HTMLElement, options: object) => VimeoPlayer };

/** A failed command is ignored: a fatal error also arrives as an event. */
const ignoreRejection = (command: Promise<unknown>) => void command.catch(() => {});

export const openSession = sessionsOf(async (options) => {
  const { url, on, signal } = options;
  const container = openWindow(options);
  const { Player } = await loadSdk({
    url: "https://player.vimeo.com/api/player.js",
    find: () => globalNamed<VimeoSdk>("Vimeo"),
    signal,
  });
  const player = new Player(container, { url, controls: false, dnt: true, pip: false });
  signal.addEventListener("abort", () => ignoreRejection(player.destroy()));
  await player.ready();
  player.on("playing", () => on("playing"));
  player.on("pause", () => on("paused"));
  player.on("ended", () => on("ended"));
  // An error that names a method concerns only that command.
  player.on("error", (error) => error?.method || on("failed"));
  const onRefused = ({ name }: Error) => on(/^(Password|Privacy)/.test(name) ? "failed" : "paused");
  return {
    play: () => void player.play().catch(onRefused),
    pause: () => ignoreRejection(player.pause()),
    seek: (seconds) => ignoreRejection(player.setCurrentTime(seconds)),
    progress: () => Promise.all([player.getCurrentTime(), player.getDuration()]),
    setSound({ volume, isMuted }) {
      ignoreRejection(player.setVolume(volume));
      ignoreRejection(player.setMuted(isMuted));
    },
  };
});
