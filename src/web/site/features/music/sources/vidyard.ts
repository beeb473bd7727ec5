import { openWindow } from "../embed/mediaWindow";
import { globalNamed, loadSdk } from "../embed/sdk";
import { sessionsOf } from "../embed/session";

interface VidyardPlayer {
  iframe: HTMLIFrameElement;
  on(event: string, handler: () => void): void;
  play(): void;
  pause(): void;
  seek(seconds: number): void;
  currentTime(): number;
  setVolume(volume: number): void;
}

interface VidyardApi {
  getPlayerMetadata(id: string): Promise<{ length_in_seconds: number }>;
  addReadyListener(handler: (data: unknown, player: VidyardPlayer) => void, id: string): void;
  renderPlayer(options: object): void;
  destroyPlayer(player: VidyardPlayer): void;
}

export const openSession = sessionsOf(async (options) => {
  const { song, on, signal } = options;
  const { id: uuid = "" } = song;
  const container = openWindow(options);
  const api = await loadSdk({
    url: "https://play.vidyard.com/embed/v4.js",
    find: () => globalNamed<{ api: VidyardApi }>("VidyardV4")?.api,
    callback: "onVidyardAPI",
    signal,
  });
  const metadata = api.getPlayerMetadata(uuid);
  const player = await new Promise<VidyardPlayer>((ready, fail) => {
    // The player has no event for a removed video.
    metadata.catch(fail);
    api.addReadyListener((_, one) => container.contains(one.iframe) && ready(one), uuid);
    api.renderPlayer({ uuid, container, type: "inline", hidden_controls: 1 });
  });
  signal.addEventListener("abort", () => api.destroyPlayer(player));
  player.on("play", () => on("playing"));
  player.on("pause", () => on("paused"));
  player.on("playerComplete", () => on("ended"));
  return {
    play: () => player.play(),
    pause: () => player.pause(),
    seek: (seconds) => player.seek(seconds),
    progress: async () => [player.currentTime(), (await metadata).length_in_seconds],
    setSound: ({ volume, isMuted }) => player.setVolume(isMuted ? 0 : volume),
  };
});
