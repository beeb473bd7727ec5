import type { Shape } from "../../ui/Glyph";

export const MINIMIZE: Shape = { name: "minimize", path: "M3 11h7v3H3z" };
export const MAXIMIZE: Shape = { name: "maximize", path: "M2 2h12v12H2zm1 3v8h10V5z" };
export const CLOSE: Shape = {
  name: "close",
  path: "M3.7 2.3 8 6.6l4.3-4.3 1.4 1.4L9.4 8l4.3 4.3-1.4 1.4L8 9.4l-4.3 4.3-1.4-1.4L6.6 8 2.3 3.7z",
};
