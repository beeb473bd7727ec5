import { createElement, openWindow } from "../embed/mediaWindow";
import { globalNamed, loadSdk } from "../embed/sdk";
import { sessionsOf } from "../embed/session";
import type { SourceEvent } from "../source";

interface YouTubePlayer {
  playVideo(): void;
  pauseVideo(): void;
  seekTo(seconds: number, allowSeekAhead: boolean): void;
  getCurrentTime(): number;
  getDuration(): number;
  setVolume(percent: number): void;
  mute(): void;
  unMute(): void;
  destroy(): void;
}

type YouTubeSdk = { Player?: new (element: HTMLElement, options: object) => YouTubePlayer };

/** Indexed by `YT.PlayerState`. */
const STATES: SourceEvent[] = ["ended", "playing", "paused", "loading"];

export const openSession = sessionsOf(async (options) => {
  const { song, wordsOf, on, signal } = options;
  // YouTube's policies ask for this link wherever its player is used.
  const terms = createElement("a", {
    href: "https://www.youtube.com/t/terms",
    target: "_blank",
    rel: "noopener",
    textContent: wordsOf("mediaWindow").youtubeTerms,
  });
  const container = openWindow(options, terms);
  const Player = await loadSdk({
    url: "https://www.youtube.com/iframe_api",
    find: () => globalNamed<YouTubeSdk>("YT")?.Player,
    callback: "onYouTubeIframeAPIReady",
    stub: "YT",
    signal,
  });
  const player = await new Promise<YouTubePlayer>((ready) => {
    const instance = new Player(container, {
      host: "https://www.youtube-nocookie.com",
      videoId: song.id,
      playerVars: {
        controls: 0,
        playsinline: 1,
        rel: 0,
        start: song.startSeconds ?? 0,
        origin: location.origin,
      },
      events: {
        onReady: () => ready(instance),
        onStateChange: ({ data }: { data: number }) => STATES[data] && on(STATES[data]),
        onAutoplayBlocked: () => on("paused"),
        onError: () => on("failed"),
      },
    });
    signal.addEventListener("abort", () => instance.destroy());
  });
  return {
    seeksToStartItself: true,
    play: () => player.playVideo(),
    pause: () => player.pauseVideo(),
    seek: (seconds) => player.seekTo(seconds, true),
    progress: async () => [player.getCurrentTime(), player.getDuration()],
    setSound({ volume, isMuted }) {
      player.setVolume(Math.round(volume * 100));
      player[isMuted ? "mute" : "unMute"]();
    },
  };
});
