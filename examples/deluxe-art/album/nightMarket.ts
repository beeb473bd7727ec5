// Three food stalls in an alley, under strings of lanterns.

import { minimiPicture } from "../../../src/art/figure/minimis";
import { shade } from "../../../src/art/pixels";
import type { Avatar } from "../../../src/model/room/avatars";
import { bands, glow, type Layer, pixelArt, skyline, sprite, stars, strewn } from "../pixelArt";
import { centred, each, FONTS, line, oval, placed, rect, repeat, shape } from "../svg";

const LANTERNS = ["#ff6f5f", "#ffd04d", "#ff9ec2", "#7fe0cf"];

function stall(x: number, sign: string, cloth: string, food: string, cook: Avatar): Layer[] {
  const at = (...parts: string[]) => placed(x, 0, parts.join(""));
  return [
    at(
      rect(2, 84, 64, 44, "#c9744a"),
      oval(34, 104, 31, 22, "#eb9f5a"),
      oval(34, 102, 21, 15, "#ffcb7a"),
      sprite(minimiPicture(cook), 22, 94),
      shape("M0 146h68l10 26H-10z", "#ffb56b22"),
      shape("M4 146h60l4 14H0z", "#ffb56b22"),
    ),
    [
      at(
        rect(1, 84, 2, 62, "#96603c"),
        rect(65, 84, 2, 62, "#96603c"),
        rect(1, 125, 66, 21, "#a86a45"),
        repeat(8, (plank) => rect(2 + plank * 8, 128, 1, 18, "#7f4a38")),
        rect(0, 123, 68, 3, "#f2c48a"),
      ),
    ],
    [
      at(
        each(
          [13, 55],
          (pan) =>
            rect(pan - 9, 120, 18, 4, "#5d5670", 1) +
            repeat(4, (bit) =>
              oval(
                pan - 6 + bit * 4,
                119 - (bit % 3 ? 1 : 0),
                2.4,
                2.4,
                shade(food, (bit % 2) * 0.7),
              ),
            ),
        ),
      ),
    ],
    at(each([10, 16, 52, 58], (wisp) => line(`M${wisp} 113q-3-3 0-6t0-6`, "#fff6e6aa"))),
    [
      at(
        repeat(9, (stripe) => {
          const color = stripe % 2 ? "#fff3dc" : cloth;
          return (
            shape(`M${2.5 + stripe * 7} 74h7L${6 + stripe * 8} 86h-8z`, shade(color, -0.8)) +
            rect(stripe * 8 - 2, 84, 8, 8, color, 3)
          );
        }),
      ),
    ],
    [at(rect(11, 58, 46, 17, "#fff6cf", 2), centred(sign, 34, 72, shade(cloth, -2), FONTS.bold))],
  ];
}

const lanterns = (top: number, sag: number, first: number) =>
  line(`M0 ${top}Q120 ${top + sag * 2} 240 ${top}`, "#12102e") +
  repeat(8, (at) => {
    const [x, color = ""] = [first + at * 30, LANTERNS[(at + first) % 4]];
    const y = Math.round(top + 6 + sag * (1 - (x / 120 - 1) ** 2));
    return (
      glow(x, y, 11, color) +
      rect(x - 2, y - 6, 4, 12, "#4a2535") +
      oval(x, y, 5, 5, color) +
      oval(x, y, 2, 3.5, shade(color, 2))
    );
  });

export const nightMarket = () =>
  pixelArt(240, 180, 4, [
    bands(240, 140, "#12163d", "#34307a", "#8f4a8a") + stars(40, [0, 0, 240, 50]),
    skyline(250, 140, 112, "#292660", "#6f6ab0") + skyline(250, 141, 84, "#1f1c4a", "#e8b070"),
    rect(0, 140, 240, 40, "#2f2750") +
      repeat(112, (at) =>
        rect(
          (at % 16) * 16 - (Math.floor(at / 16) % 2) * 8,
          141 + Math.floor(at / 16) * 6,
          15,
          5,
          at % 5 ? "#433560" : "#4c3c68",
          1,
        ),
      ),
    lanterns(2, 12, 14) + lanterns(22, 16, 27),
    ...stall(8, "떡볶이", "#e5484d", "#f0553a", "cap"),
    ...stall(86, "호떡", "#f0962b", "#e0a04f", "bob"),
    ...stall(164, "만두", "#35a888", "#fff1dc", "rabbit"),
    strewn(30, [0, 150, 240, 28], (x, y) => rect(x, y, 4, 1, "#ffc48f44")),
    each(
      [
        [52, 134, "hoodie"],
        [128, 139, "glasses"],
        [150, 137, "buns"],
      ] as const,
      ([x, y, who]) => oval(x + 12, y + 35, 10, 2.5, "#1f1a3a") + sprite(minimiPicture(who), x, y),
    ),
    ...[
      [18, 156],
      [196, 158],
      [216, 153],
    ].map(([x = 0, y = 0]) => [
      placed(
        x,
        y,
        shape("M1 2h10l1 10h-2l-1-5H3l-1 5H0z", "#c93a4a") + rect(0, 0, 12, 3, "#ff6f66", 1),
      ),
    ]),
  ]);
