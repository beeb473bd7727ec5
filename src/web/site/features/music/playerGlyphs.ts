import type { Shape } from "../../ui/Glyph";

export const PREVIOUS: Shape = { name: "previous", path: "M3 3h2v10H3zm10 0v10L5 8z" };
export const PLAY: Shape = { name: "play", path: "M5 2.5 13.5 8 5 13.5z" };
export const NEXT: Shape = { name: "next", path: "M11 3h2v10h-2zM3 3l8 5-8 5z" };
