// Snow on a tiled roof and on the last persimmons, and a snowman at the gate.
import { minimiPicture } from "../../../src/art/figure/minimis";
import { bands, glow, pixelArt, skyline, sprite, strewn } from "../pixelArt";
import { each, filled, line, oval, placed, rect, repeat, shape } from "../svg";

const [SNOW, SHADOW, WOOD] = ["#fbfbff", "#cdd5f2", "#86503c"];
const BOUGHS =
  "M210 104Q196 88 178 80M211 92Q224 78 238 74M210 82Q200 62 186 52M210 82Q214 58 224 42M196 62L200 38M217 57L234 54M191 87L176 94M187 53L172 52";
const FRUIT = [
  [178, 84],
  [176, 98],
  [190, 92],
  [173, 56],
  [187, 58],
  [203, 43],
  [226, 47],
  [233, 59],
  [234, 80],
  [222, 86],
  [198, 70],
] as const;

const door = (x: number) =>
  rect(x, 96, 26, 34, WOOD) +
  rect(x + 1, 97, 24, 26, "#ffd27f") +
  oval(x + 13, 110, 10, 11, "#ffeab0") +
  repeat(5, (bar) => rect(x + 4 + bar * 4, 97, 1, 26, "#bf7f4a")) +
  each([101, 104, 115, 118], (y) => rect(x + 1, y, 24, 1, "#bf7f4a"));

export const firstSnow = () =>
  pixelArt(240, 180, 4, [
    bands(240, 135, "#6672b8", "#a5a5dc", "#f7d3d9"),
    filled(
      "M0 70L28 44L52 58L84 30L120 60L150 52L200 92L240 84V140H0z",
      "#7c82c2",
      shape("M0 0H240V50L150 62L128 56L104 54L94 46L84 54L72 48L40 62L28 54L14 62z", "#dcdcf5"),
    ),
    skyline(250, 136, 44, "#6f74b0", "#ffe9bd") + rect(0, 134, 240, 46, "#eef0fc"),
    [
      rect(150, 118, 90, 20, "#b8a8b0"),
      repeat(30, (at) =>
        rect(
          151 + (at % 10) * 9 + (Math.floor(at / 10) % 2) * 4,
          122 + Math.floor(at / 10) * 5,
          8,
          4,
          at % 4 ? "#8a849f" : "#a08f98",
          1,
        ),
      ),
      rect(148, 116, 94, 4, "#4f5578"),
      rect(148, 112, 94, 5, SNOW, 2),
    ],
    [
      rect(22, 84, 128, 50, "#f2e0cf"),
      each([43, 73, 103], door),
      each([22, 39, 69, 99, 129, 146], (x) => rect(x, 84, 4, 50, WOOD)),
      rect(22, 112, 18, 2, WOOD),
      rect(132, 112, 18, 2, WOOD),
      rect(22, 84, 128, 11, "#5f3a38"),
      repeat(21, (at) => rect(25 + at * 6, 88, 2, 2, "#d9a06f")),
      rect(16, 132, 140, 8, "#9a94ad"),
      rect(16, 131, 140, 2, SNOW),
      rect(70, 138, 32, 5, "#b4b0c9"),
      rect(70, 138, 32, 2, SNOW),
    ],
    [
      shape("M4 72Q86 90 168 72L160 83Q86 92 12 83z", "#454a70"),
      repeat(26, (at) => oval(11 + at * 6, 85 - (at - 12.5) ** 2 / 24, 2, 2, "#8088b0")),
      filled(
        "M4 72Q30 68 38 48Q86 56 134 48Q142 68 168 72Q86 90 4 72z",
        SNOW,
        repeat(17, (at) => line(`M${42 + at * 5.5} 57q${at - 8} 14 ${(at - 8) * 3.2} 26`, SHADOW)),
      ),
      line("M35 47Q86 58 137 47", "#454a70", 4),
      line("M35 44Q86 55 137 44", SNOW, 3),
    ],
    each([43, 73, 103], (x) => shape(`M${x} 145h26l${(x - 60) / 4} 14h-33z`, "#fff0d4")) +
      shape("M0 168Q40 160 80 174T240 170V180H0z", SHADOW) +
      oval(210, 147, 18, 3, SHADOW),
    placed(0, -2, line(BOUGHS, SNOW, 2)) +
      line(BOUGHS, "#5f4050", 2) +
      shape("M205 147q4-30 3-66h4q0 40 5 66z", "#5f4050"),
    [each(FRUIT, ([x, y]) => oval(x, y, 3, 3, "#ff8a2b") + rect(x - 2, y - 3, 4, 2, SNOW))],
    glow(31, 102, 13, "#ffd27f"),
    [rect(28, 97, 6, 5, "#f0605a"), rect(28, 102, 6, 5, "#5a8fe0")],
    repeat(7, (at) => oval(88 + at * 5, 147 + at * 2.5 + (at % 2) * 3, 2, 1, "#b9c2e8")) +
      oval(152, 168, 30, 3, SHADOW),
    [
      each(
        [
          [157, 12],
          [140, 9],
        ] as const,
        ([y, radius]) =>
          oval(166, y, radius, radius - 1, SHADOW) +
          oval(164.5, y - 1.5, radius - 1.5, radius - 2.5, SNOW),
      ),
      rect(158, 146, 16, 3, "#e5484d", 1),
      rect(169, 148, 3, 8, "#e5484d"),
      shape("M160 133l2-7h8l2 7z", "#5aa9e6"),
    ],
    line("M155 153l-7-6M177 153l7-7m-3 3h4", WOOD) +
      line("M162 138v1M168 138v1M164 154h.1M164 159h.1", "#3a2c45") +
      shape("M166 140v3l-6-1z", "#ff8a2b"),
    sprite(minimiPicture("glasses"), 122, 134),
    strewn(210, [0, 0, 240, 136], (x, y, chance) =>
      chance > 0.85
        ? line(`M${x - 1} ${y}h2M${x} ${y - 1}v2`, "#ffffff")
        : rect(x, y, 1, 1, "#ffffff"),
    ),
  ]);
