import type { Shape } from "./Glyph";

export const MINIMIZE: Shape = { name: "minimize", path: "M3 11h7v3H3z" };
export const MAXIMIZE: Shape = { name: "maximize", path: "M2 2h12v12H2zm1 3v8h10V5z" };
export const CLOSE: Shape = {
  name: "close",
  path: "M3.7 2.3 8 6.6l4.3-4.3 1.4 1.4L9.4 8l4.3 4.3-1.4 1.4L8 9.4l-4.3 4.3-1.4-1.4L6.6 8 2.3 3.7z",
};

export const PREVIOUS: Shape = { name: "previous", path: "M3 3h2v10H3zm10 0v10L5 8z" };
export const PLAY: Shape = { name: "play", path: "M5 2.5 13.5 8 5 13.5z" };
export const NEXT: Shape = { name: "next", path: "M11 3h2v10h-2zM3 3l8 5-8 5z" };

const SPEAKER = "M1 5.5h2.5L7.5 2v12l-4-3.5H1z";
export const SOUND: Shape = {
  name: "sound",
  path: `${SPEAKER}m8.2 0 1-1a5 5 0 0 1 0 7l-1-1a3.5 3.5 0 0 0 0-5m2.3-2.3 1-1a8.2 8.2 0 0 1 0 11.6l-1-1a6.8 6.8 0 0 0 0-9.6`,
};
export const MUTED: Shape = {
  name: "muted",
  path: `${SPEAKER}m8.3.5 1-1 2 2 2-2 1 1-2 2 2 2-1 1-2-2-2 2-1-1 2-2z`,
};
export const STOP: Shape = { name: "stop", path: "M4 4h8v8H4z" };

export const LEFT: Shape = { name: "left", path: "M9 3h2v10H9v-2H7V9H5V7h2V5h2z" };
export const RIGHT: Shape = { name: "right", path: "M7 3H5v10h2v-2h2V9h2V7H9V5H7z" };
export const UP: Shape = { name: "up", path: "M7 3h2v2h2v2h2v2H9v4H7V9H3V7h2V5h2z" };

export const EXTERNAL: Shape = {
  name: "external",
  path: "M8 3h5v5l-1.8-1.8-4.4 4.4-1.4-1.4 4.4-4.4zM2 5h4v1.4H3.4v6.2h6.2V10H11v4H2z",
};
