import { mediaSource } from "../embed/mediaElement";
import { openWindow } from "../embed/mediaWindow";
import { loadSdk } from "../embed/sdk";
import { sessionsOf } from "../embed/session";
import type { CreateSource } from "../source";

const OFF = [
  "disable-cookies",
  "disable-tracking",
  "disableremoteplayback",
  "no-volume-pref",
  "no-muted-pref",
];

const createSource: CreateSource = async (options) => {
  const stage = openWindow(options);
  await loadSdk({
    url: "https://cdn.jsdelivr.net/npm/@mux/mux-player@3/dist/mux-player.js",
    find: () => customElements.get("mux-player"),
    signal: options.signal,
  });
  // It is made to stand in for a video element.
  const player = document.createElement("mux-player") as HTMLMediaElement;
  for (const name of OFF) player.setAttribute(name, "");
  player.setAttribute("playback-id", options.song.id ?? "");
  return mediaSource(stage.appendChild(player), options);
};

export const openSession = sessionsOf(createSource);
