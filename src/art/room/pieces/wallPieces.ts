import type { PieceName } from "../../../model/room/catalogue";
import { type Bitmap, mirrored, parseBitmap, shade } from "../../pixels";
import * as drawings from "../drawings/hangings";
import { picture, unshaded } from "../drawings/inks";
import { SPROUT } from "../drawings/keepsakes";
import type { Builder } from "../scene";
import type { Interval } from "../solids";
import { potted } from "./ornaments";
import type { Painter, Painters } from "./painter";
import { rowOfBooks } from "./storage";

export const GLASS_HEIGHT: Interval = [25, 53];
/** The range along each window piece where the wall is cut out to show the sky. */
export const GLASS = { window: [7, 49], blinds: [3, 45] } satisfies Partial<
  Record<PieceName, Interval>
>;
/** The centre of the clock's face: `u` along the wall, `z` up. */
export const CLOCK_HUB = { u: 8, z: 47 };

function hang({ box, wall }: Builder, drawing: Bitmap, u: number, z: number): void {
  // On the left wall u increases leftwards on screen, so mirror the drawing.
  const shown = unshaded(wall === "left" ? mirrored(drawing) : drawing);
  const width = shown[0]?.length ?? 0;
  box([u, u + width], [0, 1], [z, z + shown.length], (at) => shown[at.down]?.[at.u]);
}

function windowFrame(builder: Builder, [from, to]: Interval, color: string): void {
  const [bottom, top] = GLASS_HEIGHT;
  const { box } = builder.apart("flat");
  const middle = (from + to) / 2;
  for (const u of [from - 2, to]) box([u, u + 2], [0, 1], [bottom, top], color);
  box([middle - 1, middle], [0, 1], [bottom, top], color);
  box([from - 2, to + 2], [0, 1], [top, top + 2], color);
  builder.apart().box([from - 3, to + 3], [0, 2], [bottom - 2, bottom], color);
}

/** Tied back, so that a curtain narrows toward the tie and flares below it. */
const curtainWidthAt = (down: number) =>
  down < 20 ? 11 - (down / 20) ** 2 * 7 : 4 + (down - 20) / 5;

/** One sagging string of bulbs or pennants. */
function garland(shapeLetters: string, colors: string[]): Painter {
  const shape = parseBitmap(shapeLetters, { x: "x" });
  const sagAt = (u: number) => Math.round(Math.sin((u / 32) * Math.PI) * 2);
  return (builder) =>
    builder.apart("flat").box([0, 32], [0, 0.3], [51, 59], ({ u, down }) => {
      if (down === sagAt(u)) return "#6b5566";
      return shape[down - sagAt(u - (u % 8) + 3) - 1]?.[u % 8] && `!${colors[Math.floor(u / 8)]}`;
    });
}

export const WALL_PIECES = {
  diploma: (builder) => hang(builder, drawings.DIPLOMA, 1, 37),
  pinboard: (builder) => hang(builder, drawings.PINBOARD, 0, 39),
  poster: (builder) => hang(builder, drawings.POSTER, 1, 33),
  frame: (builder, { color }) => hang(builder, picture(drawings.FRAME, { X: color }), 2, 38),
  calendar: (builder, { color }) => hang(builder, picture(drawings.CALENDAR, { X: color }), 1, 37),
  bunting: garland(".xxxxxx. .xxxxxx. ..xxxx.. ..xxxx.. ...xx...", [
    "#4fc4aa",
    "#ffd84d",
    "#ffffff",
    "#9a7bf0",
  ]),
  lights: garland("..xx.... ..xx.... ..xx....", ["#ffe08a", "#ff8ad0", "#7dffc8", "#7dd0ff"]),

  clock(builder, { color, pose }) {
    const marks = picture(pose === 0 ? drawings.CLOCK : drawings.CLOCK.replaceAll("K", "."));
    const { u: along, z } = CLOCK_HUB;
    builder.box([along - 6, along + 7], [0.9, 1], [z - 6, z + 7], ({ u, down }) => {
      // The projection puts every other column half a pixel lower. Compensate, for a smooth rim.
      const fromHub = Math.hypot(u - 6, down - 6 + (u % 2 ? -0.25 : 0.25));
      if (fromHub > 6.5) return undefined;
      return `!${fromHub > 5.1 ? color : (marks[down]?.[u] ?? "#ffffff")}`;
    });
  },

  whiteboard(builder) {
    hang(builder, drawings.WHITEBOARD, 1, 30);
    builder.box([1, 39], [0, 3], [29, 30], "#b9c0d4");
    builder.box([6, 10], [1.5, 2.5], [30, 31], "#e5484d");
  },

  neon(builder, { pose }) {
    const isOn = pose === 0;
    const tubes = isOn ? { B: "#7df3ff", P: "#ff8ad8" } : { B: "#5b6089", P: "#6b5a82" };
    builder.box([0, 24], [0, 1], [43, 55], isOn ? "!#2f2466" : "!#2c2a45");
    // The glyphs are upright sprites, because a skewed bracket is unrecognizable.
    const signs = drawings.NEON.map((sign) => picture(sign, tubes));
    const shown = builder.wall === "left" ? signs.map(mirrored).reverse() : signs;
    for (const [at, sign] of shown.entries()) builder.sprite(sign, 4.5 + at * 7.5, 1, 45.5);
    if (isOn) builder.glow(12, 2, 48, 20, "#d68aff");
  },

  shelf(builder, { color }) {
    builder.box([3, 32], [0, 6], [45, 47], color);
    rowOfBooks(builder.at(4, -4, 47).apart(), 17, 7);
    potted(builder.at(27, 3, 47).apart(), SPROUT, 3, "#fff6e2");
  },

  window(builder, { color, companion }) {
    windowFrame(builder, GLASS.window, "#ffffff");
    // Keep the curtains close to the wall, or they would cover the pieces beside them.
    for (const from of [4, 45]) {
      builder.box([from, from + 11], [2, 2.5], [22, 55], ({ u, down }) => {
        const across = (from === 4 ? u : 10 - u) / curtainWidthAt(down);
        if (across >= 1) return undefined;
        if (down === 20 || down === 21) return companion;
        return `!${shade(color, down === 32 ? 1.4 : Math.floor(across * 6) % 2 ? -0.7 : 0.2)}`;
      });
    }
    builder.box([4, 56], [1, 3], [54, 56], "#c99a52");
  },

  blinds(builder, { color }) {
    windowFrame(builder, GLASS.blinds, color);
    const slats = [0.9, 0.2, -1.8];
    builder.box([1, 47], [1, 2], [44, 56], ({ u, down }) => {
      const isTape = u === 8 || u === 37;
      return `!${shade(color, isTape ? -1 : (slats[down % 3] ?? 0))}`;
    });
    const cord = builder.apart("flat");
    cord.box([43, 44], [1.5, 2], [35, 44], "!#ffffff");
    cord.box([42.5, 44.5], [1.5, 2], [32, 35], "#ffd84d");
  },
} satisfies Painters;
