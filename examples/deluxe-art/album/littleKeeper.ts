// Two screens of Little Keeper, an imagined game about a lighthouse keeper.
import { parseBitmap } from "../../../src/art/pixels";
import { bands, cloud, glow, type Layer, pixelArt, sprite, stars, strewn } from "../pixelArt";
import {
  centred,
  each,
  FONTS,
  filled,
  line,
  oval,
  placed,
  rect,
  repeat,
  shape,
  sized,
  text,
} from "../svg";

const COLORS = {
  N: "#34488f",
  W: "#ffffff",
  S: "#ffdfbd",
  E: "#3a2c45",
  Y: "#ffd04d",
  y: "#e09f2e",
  R: "#f0565a",
  L: "#fff6cf",
  K: "#5d5670",
};
const KEEPER = parseBitmap(
  `
...WWWWWW...... ..WWWWWYWW..... ..NNNNNNNNN.... ..WSSSESES..... ..WSSSESES..... ..WWSSSSRS..... ...WWWWWWW..K..
..YYWWWWWYYSKK. .YYYYWWWYYYKLLK .YyYYYYYY..KLLK .SyYYEYYY..KKKK ..yYYYYYY...... ..yyyyyyy...... ..NN...NN...... .RRR...RRR.....`,
  COLORS,
);
const HEART = parseBitmap(".RR.RR. RWRRRRR RRRRRRR .RRRRR. ..RRR.. ...R...", COLORS);
const OIL = parseBitmap("..Y.. ..Y.. .YYY. YLYYY YLYYy YYYyy .yyy.", COLORS);
const CRAB = parseBitmap(
  "R.R.....R.R RRR.....RRR .R.RRRRR.R. .RRWERWERR. ..RWERWER.. .RRRRRRRRR. R.R.R.R.R.R",
  COLORS,
);

const lighthouse = (x: number, y: number, size: number): Layer => [
  placed(
    x,
    y,
    filled(
      "M-14 0L-8-62H8L14 0z",
      "#fff1dc",
      each([-54, -30], (top) => rect(-14, top, 28, 12, COLORS.R)),
      shape("M6 0L3-62H14V0z", "#34307a44"),
    ) +
      rect(-4, -10, 7, 10, "#6b4438", 2) +
      rect(-2, -39, 3, 5, COLORS.Y) +
      rect(-7, -76, 14, 12, COLORS.Y) +
      oval(0, -71, 4, 4, "#ffffff") +
      rect(-12, -65, 24, 3, COLORS.K) +
      shape("M-10-76L0-86L10-76z", COLORS.R),
    size,
  ),
];

const sea = (top: number, color: string, foam: string) =>
  rect(0, top, 240, 180 - top, color) +
  strewn(180 - top, [-4, top + 1, 240, 180 - top], (x, y) =>
    line(`M${x} ${y}h2l1-1h2l1 1h2`, foam),
  );

const rock = (path: string, grass: string): Layer => [
  filled(
    path,
    "#5f5580",
    strewn(420, [0, 60, 240, 120], (x, y, chance) =>
      rect(x, y, 7, 4, chance > 0.5 ? "#776c99" : "#4c446b", 1),
    ),
    placed(0, 2, line(grass, "#357a66", 8)),
    line(grass, "#6fcf84", 6),
  ),
];
const ledge = (x: number, y: number, width: number, height = 180) =>
  rock(`M${x} ${y}h${width}v${height - 6}l-6 6H${x + 6}l-6-6z`, `M${x} ${y}h${width}`);

export const titleScreen = () =>
  pixelArt(240, 180, 4, [
    bands(240, 130, "#0f1438", "#24307a", "#6a5aa8") + stars(70, [0, 0, 240, 110]),
    cloud(30, 122, 12, "#6a68b5", "#55529f") +
      cloud(128, 124, 8, "#6a68b5", "#55529f") +
      sea(126, "#1f2f70", "#4563b5"),
    shape("M186 47L0 8V92zM186 47L240 36V60z", "#ffdf8f40") +
      shape("M186 47L0 26V72zM186 47L240 41V54z", "#ffdf8f40") +
      glow(186, 47, 26, "#ffe9a0"),
    rock("M132 180l8-22 8-4 4-22Q190 120 240 130V180z", "M152 132Q190 120 240 130"),
    [
      rect(200, 112, 26, 16, "#e8d8cf"),
      shape("M197 113l5-10h21l6 10z", "#c9485a"),
      rect(212, 117, 6, 5, COLORS.Y),
    ],
    lighthouse(186, 128, 1.14),
    [sprite(KEEPER, 153, 114)],
    [
      each(["#d9742b", COLORS.Y], (color, up) =>
        each(["LITTLE", "KEEPER"], (word, row) =>
          centred(word, 76, 50 + row * 29 - up * 2, color, sized(24, FONTS.bold)),
        ),
      ),
    ],
    [centred("PRESS START", 72, 152, "#ffffff", FONTS.bold)],
    rect(28, 162, 88, 11, "#1f2f70") + centred("made in 48 hours", 72, 170, "#a9bcf5", FONTS.tiny),
  ]);

export const levelOne = () =>
  pixelArt(240, 180, 4, [
    bands(240, 130, "#4f8fd6", "#9fd0e8", "#ffd9b0") +
      glow(26, 84, 26, "#fff6cf") +
      oval(26, 84, 11, 11, "#fff6cf"),
    cloud(40, 52, 10, "#ffffff", "#d9e3f7") +
      cloud(150, 40, 7, "#ffffff", "#d9e3f7") +
      line("M96 40l3 2 3-2M110 48l2 2 3-2", "#ffffff"),
    shape("M84 124l14-20 10 4 12-14 16 12 20 18zM0 124v-14l12-6 20 20z", "#9fa8d0") +
      sea(122, "#4a9fcf", "#9fdcee"),
    lighthouse(216, 92, 0.8),
    ledge(-8, 136, 68),
    ledge(84, 124, 56),
    ledge(148, 100, 26, 14),
    ledge(188, 92, 60),
    [rect(8, 123, 12, 12, "#c98d57"), line("M9 124h9v9H9zl9 9", "#96603c")],
    [rect(34, 124, 2, 11, "#96603c"), shape("M28 118h12l4 4-4 4H28z", "#e8bc84")],
    [
      line("M179 96v66M185 96v66", "#c98d57") +
        repeat(13, (rung) => rect(179, 99 + rung * 5, 7, 1, "#e8bc84")),
    ],
    sea(164, "#2f74b8", "#8fd0ee") +
      repeat(24, (at) => line(`M${at * 10} 163q5 4 10 0`, "#ffffff", 2)),
    line("M50 122l3-4M55 125l3-4", "#ffffff") + glow(83, 103, 14, "#ffe9a0"),
    [placed(56, 85, sprite(KEEPER), 2)],
    [placed(108, 109, sprite(CRAB), 2)],
    [
      each(
        [
          [98, 80],
          [112, 76],
          [126, 80],
          [158, 86],
        ] as const,
        ([x, y]) => sprite(OIL, x, y),
      ),
    ],
    rect(0, 0, 240, 16, "#1f2450") +
      repeat(3, (at) => sprite(HEART, 6 + at * 10, 5)) +
      sprite(OIL, 202, 4),
    centred("1-1 LOW TIDE", 120, 12, "#ffffff", FONTS.tiny) +
      text("3/12", 211, 12, COLORS.Y, FONTS.tiny),
  ]);
