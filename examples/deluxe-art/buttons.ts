// The friends' 88 by 31 web buttons.
import { outlineColorOf, parseBitmap, shade } from "../../src/art/pixels";
import { bands, type Layer, pixelArt, sprite, stars } from "./pixelArt";
import { centred, FONTS, line, oval, placed, rect, repeat, shape, sized } from "./svg";

const HEART = parseBitmap(".RR.RR. RWRRRRR RRRRRRR .RRRRr. ..RRr.. ...r...", {
  R: "#ff4f87",
  r: "#d9306b",
  W: "#ffffff",
});

const button = (color: string, layers: Layer[]) =>
  pixelArt(88, 31, 1, [
    rect(0, 0, 88, 31, color),
    ...layers,
    line("M1 29V1H86", shade(color, 1.6)) + line("M1 29H86V1", shade(color, -2)),
    line("M0 0H87V30H0z", outlineColorOf(color)),
  ]);

export const mina = () =>
  button("#ffc9dc", [
    repeat(11, (at) => rect(at * 8, 0, 4, 31, "#ffffff55") + rect(0, at * 8, 88, 4, "#ffffff55")),
    [placed(7, 9, sprite(HEART), 2)],
    rect(26, 6, 56, 19, "#e5487f", 5) + centred("mina", 54, 20, "#ffffff", FONTS.bold),
    line("M30 15h4m-2-2v4M73 15h4m-2-2v4", "#ffe566"),
  ]);

export const joon = () =>
  button("#34408a", [
    bands(88, 31, "#12163d", "#5c55a8") + stars(26, [2, 2, 84, 27]),
    [
      oval(19, 15.5, 8, 8, "#e8853f"),
      oval(18, 14, 6.5, 6, "#ffbd63"),
      line("M10 17q-9 7 9 1t8-6", "#9ff0e0"),
    ],
    [centred("joon", 58, 21, "#ffe566", sized(16, FONTS.tiny))],
  ]);

export const codeClub = () =>
  button("#c4c8cf", [
    rect(22, 4, 62, 23, "#14281f") + centred("code club", 53, 18, "#7dff9f", FONTS.small),
    line("M28 22h42", "#2e8557") + rect(73, 21, 5, 2, "#7dff9f"),
    [
      rect(5, 7, 14, 12, "#f5ecd7"),
      shape("M6 21h12l1 3H5z", "#f5ecd7"),
      rect(7, 9, 10, 8, "#2f63c9"),
    ],
    line("M9 11h.1M14 11h.1M9 13l1 1h3l1-1", "#ffffff"),
  ]);
