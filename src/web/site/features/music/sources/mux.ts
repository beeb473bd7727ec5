import { mediaSource } from "../embed/mediaElement";
import { openWindow } from "../embed/mediaWindow";
import { loadSdk } from "../embed/sdk";
import { sessionsOf } from "../embed/session";

const OPT_OUT_ATTRIBUTES = [
  "disable-cookies",
  "disable-tracking",
  "disableremoteplayback",
  "no-volume-pref",
  "no-muted-pref",
];

export const openSession = sessionsOf(async (options) => {
  const container = openWindow(options);
  await loadSdk({
    url: "https://cdn.jsdelivr.net/npm/@mux/mux-player@3/dist/mux-player.js",
    find: () => customElements.get("mux-player"),
    signal: options.signal,
  });
  // `mux-player` implements the media element API.
  const player = document.createElement("mux-player") as HTMLMediaElement;
  for (const name of OPT_OUT_ATTRIBUTES) player.setAttribute(name, "");
  player.setAttribute("playback-id", options.song.id ?? "");
  return mediaSource(container.appendChild(player), options);
});
