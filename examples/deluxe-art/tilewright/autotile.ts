// The sixteen shore tiles, the sixteen road tiles, and a map that is made of nothing else.
import { blank } from "../../../src/art/pixels";
import { pixelArt, sprite } from "../pixelArt";
import { FONTS, line, placed, rect, repeat, text } from "../svg";
import { UI } from "./editor";
import { GRASS, groundOf, roadAt, shoreAt } from "./ground";

const MAP = `
............. .gggggg...gg. .grrrrgg..gg. .grggrgg..... .grggrggggg.. .grrrrrrrggg.
.gggrgggrggg. ...grgggrrgg. .g.grrgggggg. ...ggggg..... .............`;

const painted = (width: number, height: number, paint: (x: number, y: number) => string) =>
  sprite(blank(width, height).map((row, y) => row.map((_, x) => paint(x, y))));

const sheet = (top: number, paint: typeof shoreAt) =>
  repeat(16, (at) => {
    const bits = [1, 2, 4, 8].map((bit) => Number((at & bit) > 0));
    const tile = painted(16, 16, (x, y) => paint(bits, (x + 0.5) / 16, (y + 0.5) / 16));
    return placed(24 + (at % 4) * 38, top + Math.floor(at / 4) * 38, tile, 2);
  });

export const autotile = () =>
  pixelArt(640, 400, 2, [
    rect(0, 0, 640, 400, UI.dark) +
      rect(14, 12, 166, 184, UI.panel, 4) +
      rect(14, 204, 166, 184, UI.panel, 4),
    text("16 shores", 24, 31, UI.text, FONTS.bold) + sheet(40, shoreAt),
    text("16 roads", 24, 223, UI.text, FONTS.bold) +
      sheet(232, (sides, u, v) => roadAt(sides, u, v) ?? GRASS),
    line("M190 200h20m-8-8l8 8-8 8", UI.picked, 4) + rect(222, 12, 404, 376, UI.panel, 4),
    text("One map", 232, 31, UI.text, FONTS.bold) +
      placed(232, 40, painted(192, 160, groundOf(MAP, 16)), 2),
    repeat(11, (at) => line(`M${264 + at * 32} 40v319M232 ${40 + at * 32}h383`, "#16304a22")),
    text(
      "Each tile is picked by its corners and its neighbours.",
      232,
      378,
      "#9fc4e0",
      FONTS.small,
    ),
  ]);
