// What lies behind a room: around it, and through its window.

import { hash } from "../../../src/art/hash";
import { type Bitmap, blank, mix, parseBitmap, stamp } from "../../../src/art/pixels";
import { CANVAS } from "../../../src/model/room/grid";
import type { Sky } from "../../../src/model/room/sky";

interface Light {
  top: string;
  middle: string;
  /** At the height of the window's sill. */
  horizon: string;
  bottom: string;
  cloud: [lit: string, shaded: string];
  town: string;
  lamps: string;
  orb: { x: number; y: number; color: string };
}

const LIGHTS: Record<Sky, Light> = {
  dawn: {
    top: "#9fb4f0",
    middle: "#e3bdf0",
    horizon: "#ffd9b8",
    bottom: "#ffc4cf",
    cloud: ["#fff6ee", "#f7cfd6"],
    town: "#a996c9",
    lamps: "#fff0c4",
    orb: { x: 44, y: 40, color: "#fff3c4" },
  },
  day: {
    top: "#4aa3f0",
    middle: "#74c2f7",
    horizon: "#a5dcfb",
    bottom: "#d6f1ff",
    cloud: ["#ffffff", "#d3e9fb"],
    town: "#6fa3d6",
    lamps: "#d6f1ff",
    orb: { x: 40, y: 24, color: "#ffe566" },
  },
  dusk: {
    top: "#5c55a8",
    middle: "#d9679f",
    horizon: "#ffa36b",
    bottom: "#d9709a",
    cloud: ["#ffd0a8", "#e58ca0"],
    town: "#6b4a8a",
    lamps: "#ffe08a",
    orb: { x: 278, y: 42, color: "#ffd27a" },
  },
  night: {
    top: "#12163d",
    middle: "#20286b",
    horizon: "#34408a",
    bottom: "#232a66",
    cloud: ["#56619f", "#3d4685"],
    town: "#171b45",
    lamps: "#ffe08a",
    orb: { x: 40, y: 24, color: "#fff6cf" },
  },
};

const HORIZON = 84;
const BAND = 12;
/** Left, base and the radii of its puffs. Two of them pass the windows. */
const CLOUDS: [number, number, number[]][] = [
  [62, 24, [3, 6, 4]],
  [222, 20, [3, 5, 8, 5, 3]],
  [286, 58, [4, 7, 5]],
  [-6, 60, [4, 6, 4]],
  [72, 66, [2, 4, 3]],
  [226, 64, [3, 4, 2]],
  [-10, 192, [8, 13, 9, 6]],
  [44, 210, [6, 11, 8, 5]],
  [246, 212, [6, 10, 15, 11]],
];

function gradient({ top, middle, horizon, bottom }: Light, x: number, y: number): string {
  // Bands, with a row of checks where two meet.
  const level = Math.floor((y + ((x + y) % 2) * 2) / BAND) * BAND;
  const half = HORIZON / 2;
  if (level < half) return mix(top, middle, level / half);
  if (level < HORIZON) return mix(middle, horizon, level / half - 1);
  return mix(horizon, bottom, (level - HORIZON) / (CANVAS.height - HORIZON));
}

function cloudAt({ cloud }: Light, x: number, y: number): string | undefined {
  for (const [left, base, radii] of CLOUDS) {
    let centre = left;
    const puffs = radii.map((radius) => {
      centre += radius * 1.25;
      return { x: centre - radius * 0.3, radius };
    });
    const covers = (down: number) =>
      y + down <= base &&
      puffs.some(
        (puff) => Math.hypot(x - puff.x, y + down - base + puff.radius * 0.6) < puff.radius + 0.3,
      );
    if (covers(0)) return cloud[covers(2) ? 0 : 1];
  }
  return undefined;
}

/** Behind a room, the walls hide all of it but what a window shows. Alone, it lines the ground. */
function townAt({ town, lamps }: Light, x: number, y: number, isAlone: boolean) {
  const fromMiddle = Math.abs(x - CANVAS.width / 2);
  if (!isAlone && (fromMiddle > 134 || y > 46 + fromMiddle / 2)) return undefined;
  const house = Math.floor(x / 7);
  const street = isAlone ? 186 : 39 + Math.abs(house * 7 + 3 - CANVAS.width / 2) / 2;
  const roof = Math.round(street - hash(house, 3) * (isAlone ? 26 : 8));
  if (y < roof) return undefined;
  return (x % 7) % 2 === 1 && (y - roof) % 3 === 2 && hash(x, y) > 0.35 ? lamps : town;
}

export function skyPicture(sky: Sky, { isAlone = false } = {}): Bitmap {
  const light = LIGHTS[sky];
  const { orb } = light;
  const picture = blank(CANVAS.width, CANVAS.height).map((row, y) =>
    row.map((_, x): string | undefined => {
      const behind = gradient(light, x, y);
      const fromOrb = Math.hypot(x - orb.x, y - orb.y);
      const isBitten = sky === "night" && Math.hypot(x - orb.x - 5, y - orb.y + 3) < 8;
      const halo =
        fromOrb < 16.5 ? mix(behind, orb.color, fromOrb < 12.5 ? 0.26 : 0.12) : undefined;
      const star = sky === "night" && hash(x, y) > 0.994 ? "#c9d2ff" : undefined;
      const disc = fromOrb < 9.5 && !isBitten ? orb.color : undefined;
      return townAt(light, x, y, isAlone) ?? cloudAt(light, x, y) ?? disc ?? halo ?? star ?? behind;
    }),
  );
  const sparkle = parseBitmap("..s.. ..s.. ssWss ..s.. ..s..", { s: "#9fabf0", W: "#ffffff" });
  const sparkles = [
    [104, 10],
    [204, 6],
    [298, 22],
    [104, 46],
    [210, 46],
    [8, 146],
    [306, 150],
  ];
  for (const [x = 0, y = 0] of sky === "night" ? sparkles : []) stamp(picture, sparkle, x, y);
  return picture;
}
