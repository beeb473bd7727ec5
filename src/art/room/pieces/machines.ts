import { type Bitmap, shade } from "../../pixels";
import * as panels from "../drawings/panels";
import { type Builder, type Texel, withFront } from "../scene";
import type { Painters } from "./painter";

const DARK = "#3a3f58";
const STEEL = "#d5dbe8";

/** The projection samples every other texel of a horizontal face, so a key is two texels long. */
const isKey = (u: number, d: number) => d % 2 === 1 && u % 4 > 1;

function monitor({ box }: Builder, casing: string, screen: Bitmap): void {
  box([4, 16], [3, 12], [0, 2], shade(casing, -0.6));
  box([3, 17], [1, 8], [3, 15], shade(casing, -0.4));
  box([0, 20], [7, 12], [2, 18], withFront(screen, casing));
}

export const MACHINES = {
  monitor: (builder, { color }) => monitor(builder.at(2), color, panels.CODE_SCREEN),

  computer(builder, { color }) {
    const { box, ball } = builder.at(1);
    monitor(builder.at(1), color, panels.DESKTOP_SCREEN);
    builder.apart().box([2, 20], [14, 22], [0, 1], ({ face, u, d }) => {
      const isSpaceBar = d === 5 && u > 3 && u < 14;
      const isDark = face === "top" && d < 7 && u < 16 && (isKey(u, d) || isSpaceBar);
      return isDark ? shade(color, -3.6) : shade(color, 1.6);
    });
    ball([22, 26], [16, 21], [-1, 2.5], shade(color, 0.8));
    box([23, 31], [1, 13], [0, 17], withFront(panels.TOWER, color));
  },

  laptop({ box }, { color }) {
    box([0.5, 15.5], [2, 3], [1, 12], withFront(panels.LAPTOP_SCREEN, color));
    box([0.5, 15.5], [2, 14], [0, 1.5], ({ face, u, d }) => {
      if (face !== "top") return color;
      if (d > 1 && d < 7 && u > 0 && u < 14) return isKey(u, d) ? "#a9b1cc" : DARK;
      return shade(color, d > 7 && d < 11 && u > 4 && u < 10 ? -1 : 0.3);
    });
  },

  printer(builder, { color }) {
    const { box } = builder.at(2);
    const casing = shade(color, 0.9);
    const front = withFront(panels.PRINTER, casing);
    box([4, 16], [1, 2], [8, 18], withFront(panels.SHEET, "#ffffff"));
    box([0, 20], [1, 13], [0, 8], (texel) => {
      const { face, u, d } = texel;
      return face === "top" && u > 2 && u < 17 && d > 2 && d < 9 ? "#7f93b8" : front(texel);
    });
    box([4, 15], [13, 19], [3, 4], ({ face, u, d }) =>
      face === "top" && d % 2 === 1 && u > 1 && u < 9 && d < 5 ? "#9db0d6" : "#ffffff",
    );
  },

  stereo(builder, { color }) {
    const { box } = builder.at(0, 2);
    const speaker = withFront(panels.SPEAKER, shade(color, -0.5));
    for (const u of [0, 24]) box([u, u + 8], [2, 10], [0, 14], speaker);
    box([9, 23], [2, 11], [0, 12], withFront(panels.DECK, STEEL));
    box([11, 21], [3, 10], [12, 12.5], ({ u, d }) => {
      const fromHub = Math.hypot(u - 4.5, d - 3);
      return fromHub < 1 ? "#ffd84d" : fromHub < 3.8 ? "#3a3045" : STEEL;
    });
  },

  television(builder, { color }) {
    const { box } = builder;
    for (const u of [3, 19]) box([u, u + 2], [5, 13], [0, 2], DARK);
    box([1, 23], [4, 14], [2, 16], withFront(panels.TELEVISION, color));
    builder.apart().sprite(panels.AERIAL, 12, 8, 15);
  },

  "3d-printer"(builder, { color }) {
    const { box } = builder;
    box([1, 15], [1, 15], [0, 3], ({ face, u, down }) =>
      face === "front" && down === 1 && u > 7 && u < 13 ? "!#5ad1ff" : DARK,
    );
    box([3, 13], [4, 14], [3, 4], STEEL);
    for (const u of [1, 13]) box([u, u + 2], [4, 6], [3, 21], color);
    box([1, 15], [4, 6], [20, 22], color);
    box([3, 13], [5, 6], [15, 16], STEEL);
    box([6, 10], [6, 9], [13, 17], DARK);
    box([7.5, 8.5], [7, 8], [11, 13], "#ffd84d");
    const print = builder.apart();
    print.box([5, 11], [7, 12], [4, 6], "#7dffc8");
    print.box([7, 10], [7, 10], [6, 9], "#7dffc8");
  },

  aquarium({ box, glow }) {
    box([0, 24], [2, 13], [0, 1], DARK);
    box([0, 24], [2, 13], [1, 12], ({ face, u, d, down }) => {
      // The side reuses the front's texture, a little darker.
      if (face === "side") return `!${shade(panels.AQUARIUM[down]?.[d + 13] ?? "", -0.7)}`;
      if (face === "front") return panels.AQUARIUM[down]?.[u];
      const isRim = u < 1 || u > 22 || d < 1 || d > 9;
      return isRim ? "!#ffffff" : d % 4 === 3 && (u + d * 2) % 10 < 4 ? "!#e3f7ff" : "!#94d8fb";
    });
    glow(12, 6, 6, 22, "#7dd0ff");
  },

  "server-rack"({ box }) {
    const casing = "#7a83a8";
    const front = withFront(panels.RACK, casing);
    box([2, 22], [3, 16], [0, 48], (texel) => {
      const { face, u, d, down } = texel;
      if (face === "top") return u > 3 && u < 16 && d > 2 && d < 11 && d % 4 < 2 ? DARK : casing;
      const isVent = face === "side" && d > 2 && d < 10 && down % 28 > 3 && down % 28 < 14;
      return isVent && down % 3 === 1 ? DARK : front(texel);
    });
  },

  arcade(builder, { color }) {
    const { box, glow } = builder.at(-1);
    const side = ({ face, d }: Texel) =>
      face !== "side" || d < 3 || d > 6 ? color : d < 5 ? "#ffd84d" : "#ff8a3d";
    box([0, 18], [1, 14], [0, 19], (texel) => {
      const { face, u, down } = texel;
      if (face !== "front" || u < 6 || u > 11 || down < 5 || down > 12) return side(texel);
      return down === 7 && (u === 7 || u === 10) ? "!#ffc14d" : "#3a3045";
    });
    box([0, 18], [1, 10], [19, 35], (texel) => {
      const screen = texel.face === "front" && panels.ARCADE_SCREEN[texel.down - 3]?.[texel.u];
      return screen || side(texel);
    });
    box([0, 18], [1, 13], [35, 41], (texel) => {
      const { face, u, down } = texel;
      if (face !== "front" || down === 0 || down > 4 || u % 17 === 0) return side(texel);
      return u % 4 < 2 && down % 3 !== 1 ? "!#ff6fae" : "!#fff0a8";
    });
    box([0, 18], [10, 18], [18, 21], ({ face, u, d }) =>
      face === "top" && d > 2 && d < 5 && u > 8 && u % 4 < 2 ? "!#5ad1ff" : DARK,
    );
    box([4, 5], [14, 15], [21, 24], STEEL);
    box([3, 6], [13.5, 15.5], [24, 26], "#ff4d5a");
    glow(9, 24, 0, 14, "#ff8ad0");
  },

  "soldering-bench"(builder, { color }) {
    const { box } = builder;
    for (const u of [1, 37])
      for (const d of [2, 20]) box([u, u + 2], [d, d + 2], [0, 16], "#555c7a");
    box([2, 38], [3, 21], [4, 5], shade(color, -0.6));
    box([0, 40], [1, 23], [16, 18], color);
    box([2, 38], [1, 2], [18, 42], ({ face, u, down }) => {
      const board = u % 4 === 1 && down % 4 === 2 && down > 10 ? "#c9a877" : "#ecd3a4";
      return (face === "front" && panels.TOOLS[down - 1]?.[u]) || board;
    });
    builder
      .apart()
      .box([20, 35], [13, 21], [5, 10], ({ face, u, down }) =>
        face === "front" && down === 1 ? (u > 5 && u < 9 ? STEEL : "#b5303f") : "#e5484d",
      );
    builder.apart().box([3, 17], [3, 11], [18, 26], withFront(panels.OSCILLOSCOPE, STEEL));
    box([8, 30], [12, 22], [18, 18.3], "#4a8fd6");
    box([12, 24], [13, 21], [18.3, 19], ({ u, d }) => {
      if (u > 2 && u < 7 && d > 1 && d < 6) return "#23253a";
      return u > 7 && u < 11 && d % 2 === 1 ? "!#ffd84d" : "#3fae62";
    });
    const iron = builder.apart();
    iron.box([29, 37], [4, 11], [18, 23], ({ face, u, down }) =>
      face === "front" && down > 0 && down < 3 && u > 0 && u < 5 ? "!#ff5a5a" : DARK,
    );
    iron.box([33, 35], [15, 22], [19, 21], "#ffc14d");
    iron.box([33.5, 34.5], [11, 15], [19.5, 20.5], STEEL);
  },

  piano({ box }, { color }) {
    for (const u of [1, 37]) box([u, u + 2], [13, 15], [0, 12], color);
    box([1, 39], [1, 9], [0, 27], ({ face, u, down }) => {
      const isPanel = face === "front" && u > 2 && u < 35 && (down === 2 || down === 18);
      return isPanel ? shade(color, 0.9) : color;
    });
    box([0, 40], [1, 10], [27, 28], shade(color, 0.4));
    box([1, 39], [9, 16], [12, 14], color);
    box([3, 37], [9, 16], [14, 15], ({ face, u, d }) => {
      const isSharp = face === "top" && d < 4 && u % 2 === 1 && u % 14 !== 5 && u % 14 !== 13;
      return isSharp ? "!#3a3045" : face === "top" ? "!#ffffff" : "#dfe3ee";
    });
    box([13, 27], [9, 10], [17, 25], ({ u, down }) =>
      u % 7 > 0 && u % 7 < 6 && down % 2 === 1 && down < 7 ? "#8d96b3" : "!#fffaf2",
    );
    for (const u of [16, 19, 22]) box([u, u + 2], [9, 12], [1, 2], "#ffe08a");
  },
} satisfies Painters;
