import type { Shape } from "../../ui/Glyph";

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
