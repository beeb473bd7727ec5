import type { Shape } from "../ui/Glyph";

import { SPEAKER } from "./speakerGlyph";

export const PREVIOUS: Shape = { name: "previous", path: "M3 3h2v10H3zm10 0v10L5 8z" };
export const PLAY: Shape = { name: "play", path: "M5 2.5 13.5 8 5 13.5z" };
export const STOP: Shape = { name: "stop", path: "M4 4h8v8H4z" };
export const NEXT: Shape = { name: "next", path: "M11 3h2v10h-2zM3 3l8 5-8 5z" };
export const MUTED: Shape = {
  name: "muted",
  path: `${SPEAKER}m8.3.5 1-1 2 2 2-2 1 1-2 2 2 2-1 1-2-2-2 2-1-1 2-2z`,
};
