import { type Bitmap, isDark, mix, shade } from "../../pixels";
import { picture } from "../drawings/inks";
import * as drawings from "../drawings/keepsakes";
import type { Builder } from "../scene";
import type { Interval } from "../solids";
import type { Painter, Painters } from "./painter";

const BRASS = "#c99a52";
const around = (radius: number): [Interval, Interval] => [
  [-radius, radius],
  [-radius, radius],
];

/** Moves a painter's origin to the centre of a square that is `cells` wide. */
const centred =
  (cells: number, paint: Painter): Painter =>
  (builder, look) =>
    paint(builder.at(cells * 4, cells * 4), look);

const standing = (drawing: Bitmap) => centred(1, ({ sprite }) => sprite(drawing, 0, 0, -1));

const lamp = (stem: number, lampshade: string) =>
  centred(1, ({ drum, sprite, glow }, { color, pose }) => {
    const isOn = pose === 0;
    const lit = (share: number) => mix(color, "#fff3b8", share);
    const cloth = isOn
      ? { H: "#fffef5", X: lit(0.8), x: lit(0.45), E: color }
      : { H: shade(color, -1), X: shade(color, -1.7), x: shade(color, -2.4), E: shade(color, -3) };
    drum(...around(3), [0, 0.8], BRASS);
    drum(...around(0.8), [0, stem + 1], BRASS);
    sprite(picture(lampshade, cloth), 0, 0, stem);
    if (isOn) glow(0, 0, stem + 3, 21, "#fff0b0");
  });

export function potted({ drum, sprite }: Builder, plant: Bitmap, radius: number, clay: string) {
  const height = Math.round(radius * 1.7);
  drum(...around(radius - 1), [0, height - 2], clay);
  drum(...around(radius), [height - 2, height], shade(clay, 0.3));
  drum(...around(radius - 1.2), [height, height + 0.1], "#6b4534");
  sprite(plant, 0, 0, height - 1);
}

export const ORNAMENTS = {
  lamp: lamp(9, drawings.SMALL_SHADE),
  "floor-lamp": lamp(24, drawings.LARGE_SHADE),
  palm: centred(2, (builder, { color }) => potted(builder, drawings.PALM, 6, shade(color, -0.4))),
  flowers: centred(1, (builder, { color }) => potted(builder, drawings.FLOWERS, 3, color)),
  cactus: centred(1, (builder, { color }) => potted(builder, drawings.CACTUS, 3, color)),
  guitar: standing(drawings.GUITAR),
  bear: standing(drawings.BEAR),
  duck: standing(drawings.DUCK),

  cat: centred(2, ({ sprite }, { color, pose }) => {
    const coat = { X: color, x: shade(color, -1.4), ...(isDark(color) && { K: "#e8d98a" }) };
    sprite(picture(drawings.CAT[pose] ?? "", coat), 1, 1, -2);
  }),

  trophy: centred(1, ({ drum, sprite }) => {
    drum(...around(3), [0, 3], "#96603c");
    sprite(drawings.TROPHY, 0, 0, 2);
  }),

  mug: centred(1, ({ sprite }, { color }) => {
    const glaze = { H: shade(color, 1.2), X: color, x: shade(color, -1) };
    sprite(picture(drawings.MUG, glaze), 0.5, -0.5, -2);
  }),

  noodles: centred(1, ({ drum, sprite }) => {
    drum(...around(2.6), [0, 2], "#fffaf2");
    drum(...around(3.2), [2, 5], "#e5484d");
    drum(...around(3.8), [5, 6], "#fffaf2");
    drum(...around(2.8), [6, 6.1], "#f7a04b");
    sprite(drawings.CHOPSTICKS, 0.5, -0.5, 5);
  }),

  bin: centred(1, ({ drum, sprite }, { color }) => {
    drum(...around(3.4), [0, 8], color);
    drum(...around(4.4), [8, 9], shade(color, 0.8));
    drum(...around(3.2), [9, 9.1], shade(color, -5));
    sprite(drawings.WASTE_PAPER, 0, 0, 8);
  }),

  gift: centred(2, (builder, { color, companion }) => {
    const isMiddle = (at: number) => at === 5 || at === 6;
    builder.box(...around(6), [0, 8], ({ face, u, d, down }) => {
      const isRibbon = (face !== "side" && isMiddle(u)) || (face !== "front" && isMiddle(d));
      return isRibbon ? companion : shade(color, down === 2 ? -1.2 : 0);
    });
    const ribbon = { H: shade(companion, 1), X: companion, x: shade(companion, -1.5) };
    builder.apart().sprite(picture(drawings.BOW, ribbon), 0, 0, 8);
  }),

  notebook(builder, { color }) {
    const { box } = builder.at(-2, 1);
    box([0, 20], [0, 14], [0, 1], shade(color, -0.4));
    box([1, 19], [1, 13], [1, 2], ({ face, u, d }) => {
      if (u === 8 || u === 9) return u === 8 ? "#b9b4c9" : "#e6e2ec";
      const isWritten = face === "top" && d % 3 === 2 && d < 10 && u % 10 > 0 && u % 10 < 7;
      return isWritten && (u < 9 || d < 6) ? "#7f9bd6" : "#ffffff";
    });
    box([10, 12], [13, 17], [0, 1.2], "#ffd84d");
  },
} satisfies Painters;
