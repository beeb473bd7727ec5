// The shared palette for the room's ASCII art, which has one letter per pixel.
import { type Bitmap, type Palette, parseBitmap } from "../../pixels";

const COLORS = {
  K: "#3a3045",
  k: "#5d5670",
  W: "#ffffff",
  w: "#dfe3ee",
  s: "#9aa3c2",
  C: "#fff6dd",
  c: "#b9a88f",
  R: "#e5484d",
  r: "#b5303f",
  O: "#f7a04b",
  o: "#d9742b",
  Y: "#ffd84d",
  y: "#d9a62e",
  L: "#9be07a",
  G: "#4fb35f",
  g: "#2e8557",
  B: "#5ab4f5",
  b: "#2f63c9",
  N: "#2c3a78",
  P: "#ff9ec2",
  T: "#c98d57",
  t: "#96603c",
};

export const picture = (letters: string, own: Palette = {}) =>
  parseBitmap(letters, { ...COLORS, ...own });

/** Marks every colour as unshaded ("!"), so that a drawing stays legible on the darker wall. */
export const unshaded = (drawing: Bitmap): Bitmap =>
  drawing.map((row) => row.map((color) => color?.replace(/^#/, "!#")));

export const emissive = (letters: string) => unshaded(picture(letters));
