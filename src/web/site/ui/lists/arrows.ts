import type { Shape } from "../Glyph";

export const LEFT: Shape = { name: "left", path: "M9 3h2v10H9v-2H7V9H5V7h2V5h2z" };
export const RIGHT: Shape = { name: "right", path: "M7 3H5v10h2v-2h2V9h2V7H9V5H7z" };
export const UP: Shape = { name: "up", path: "M7 3h2v2h2v2h2v2H9v4H7V9H3V7h2V5h2z" };
