import { openWindow } from "../embed/mediaWindow";
import { globalNamed, loadSdk } from "../embed/sdk";
import { sessionsOf } from "../embed/session";

interface DailymotionPlayer {
  on(event: string, handler: (state: { playerPlaybackPermissionReason?: string }) => void): void;
  play(): void;
  pause(): void;
  seek(seconds: number): void;
  getState(): Promise<{ videoTime: number; videoDuration: number }>;
  setVolume(volume: number): void;
  setMute(isMuted: boolean): void;
  destroy(): void;
}

type VideoEvent = `VIDEO_${"PLAYING" | "PAUSE" | "END"}`;
type PlayerEvent = `PLAYER_${"ERROR" | "PLAYBACKPERMISSION"}`;

interface DailymotionSdk {
  createPlayer(elementId: string, options: object): Promise<DailymotionPlayer>;
  events: Record<VideoEvent | PlayerEvent, string>;
}

export const openSession = sessionsOf(async (options) => {
  const { song, on, signal } = options;
  const container = openWindow(options);
  // An embed URL includes the owner's player ID. Without one, Dailymotion may refuse to play.
  const [video, ownPlayer] = song.id?.split("/") ?? [];
  const sdk = await loadSdk({
    url: `https://geo.dailymotion.com/libs/player${ownPlayer ? `/${ownPlayer}` : ""}.js`,
    find: () => globalNamed<DailymotionSdk>("dailymotion"),
    signal,
  });
  const params = { startTime: song.startSeconds ?? 0 };
  const player = await sdk.createPlayer(container.id, { video, player: ownPlayer, params });
  signal.addEventListener("abort", () => player.destroy());
  const { events } = sdk;
  player.on(events.VIDEO_PLAYING, () => on("playing"));
  player.on(events.VIDEO_PAUSE, () => on("paused"));
  player.on(events.VIDEO_END, () => on("ended"));
  player.on(events.PLAYER_ERROR, () => on("failed"));
  player.on(events.PLAYER_PLAYBACKPERMISSION, (state) => {
    if (state.playerPlaybackPermissionReason?.startsWith("rejected")) on("paused");
  });
  return {
    seeksToStartItself: true,
    play: () => player.play(),
    pause: () => player.pause(),
    seek: (seconds) => player.seek(seconds),
    progress: () => player.getState().then((state) => [state.videoTime, state.videoDuration]),
    setSound({ volume, isMuted }) {
      player.setVolume(volume);
      player.setMute(isMuted);
    },
  };
});
