import { openWindow } from "../embed/mediaWindow";
import { addFrame, globalNamed, loadSdk } from "../embed/sdk";
import { sessionsOf } from "../embed/session";

interface SoundCloudWidget {
  bind(event: string, handler: () => void): void;
  play(): void;
  pause(): void;
  seekTo(milliseconds: number): void;
  getPosition(callback: (milliseconds: number) => void): void;
  getDuration(callback: (milliseconds: number) => void): void;
  setVolume(percent: number): void;
}

type SoundCloudEvents = Record<"READY" | "PLAY" | "PAUSE" | "FINISH" | "ERROR", string>;
type SoundCloudSdk = {
  Widget: ((frame: HTMLIFrameElement) => SoundCloudWidget) & { Events: SoundCloudEvents };
};

const HIDDEN = ["buying", "sharing", "download", "show_comments", "show_playcount", "show_teaser"];

export const openSession = sessionsOf(async (options) => {
  const { song, on, signal } = options;
  const container = openWindow(options);
  const { Widget } = await loadSdk({
    url: "https://w.soundcloud.com/player/api.js",
    find: () => globalNamed<SoundCloudSdk>("SC"),
    signal,
  });
  const query = new URLSearchParams([
    ["url", song.id ?? ""],
    ["visual", "true"],
    ...HIDDEN.map((name) => [name, "false"]),
  ]);
  const widget = Widget(addFrame(container, `https://w.soundcloud.com/player/?${query}`, options));
  const { READY, PLAY, PAUSE, FINISH, ERROR } = Widget.Events;
  widget.bind(ERROR, () => on("failed"));
  await new Promise<void>((ready) => widget.bind(READY, ready));
  widget.bind(PLAY, () => on("playing"));
  widget.bind(PAUSE, () => on("paused"));
  widget.bind(FINISH, () => on("ended"));
  return {
    play: () => widget.play(),
    pause: () => widget.pause(),
    seek: (seconds) => widget.seekTo(seconds * 1000),
    progress: () =>
      new Promise((resolve) =>
        widget.getPosition((position) =>
          widget.getDuration((duration) => resolve([position / 1000, duration / 1000])),
        ),
      ),
    setSound: ({ volume, isMuted }) => widget.setVolume(isMuted ? 0 : Math.round(volume * 100)),
  };
});
