// Robin, head and shoulders, in the colours of the little figure with glasses.
import { parseBitmap, shade } from "../../src/art/pixels";
import { bands, cloud, pixelArt, sprite } from "./pixelArt";
import { each, filled, line, oval, placed, shape } from "./svg";

const [HAIR, SKIN, TOP, PLUM] = ["#e39344", "#ffdfbd", "#4f7fd6", "#7a3f62"];
const COLORS = {
  E: "#3a2c45",
  B: "#7a4a3f",
  b: "#c4803f",
  W: "#ffffff",
  M: "#9c3f4a",
  P: "#ff8f8f",
};
const EYE = parseBitmap(
  "..EEEEE.. .EEEEEEE. EEWWEEEEE .EWWEEEE. .EEEEEEE. .EBEEEWE. .EBBBBBE. ..BbbbB.. ...BBB...",
  COLORS,
);
const SMILE = parseBitmap(
  "M.........M .MMMMMMMMM. ..MMMMMMM.. ..MMPPPMM.. ...MPPPM... ....MMM....",
  COLORS,
);

const BACK =
  "M22 60Q17 52 18 44L14 44Q18 39 18 33Q24 13 48 12Q50 5 59 5Q55 8 56 12Q63 7 70 10L66 13Q86 18 87 38Q88 43 91 45L87 46Q87 56 82 62Q81 69 75 73H30Q23 69 22 60z";
const FACE = "M27 40Q27 24 52 24Q78 24 78 40V61Q77 74 64 79Q52.5 83 41 79Q28 74 27 61z";
const FRINGE =
  "M24 53Q18 20 52 17Q86 19 81 53L77 56Q77 46 74 41L73 44Q66 38 64 29Q61 38 51 43Q54 38 54 35Q48 42 38 43Q41 40 42 37Q37 43 31 44Q29 49 28 56z";
const BODY = "M12 113Q13 95 28 91L43 86H62L77 91Q92 95 93 113z";

const sparkle = (x: number, y: number) => line(`M${x - 2} ${y}h4M${x} ${y - 2}v4`, "#ffffff");

export const portrait = () =>
  pixelArt(105, 112, 4, [
    bands(106, 112, "#63b8f5", "#a5dcfb", "#e4f7f0"),
    cloud(8, 84, 10, "#ffffff", "#d3e9fb") +
      cloud(99, 74, 8, "#ffffff", "#d3e9fb") +
      cloud(92, 15, 5, "#ffffff", "#d3e9fb"),
    sparkle(11, 14) + sparkle(20, 6) + sparkle(98, 34),
    [
      filled(
        BACK,
        shade(HAIR, -1.6),
        oval(49, 32, 36, 28, shade(HAIR, -0.7)),
        oval(48, 28, 30, 24, HAIR),
      ),
    ],
    [
      filled(
        BODY,
        shade(TOP, -1),
        oval(46, 108, 36, 23, TOP),
        line("M17 102q3-7 12-9l6-2", shade(TOP, 0.8), 2),
        line("M34 96q3 7 9 7M70 96q-3 7-9 7", shade(TOP, -1)),
        line("M27 103q2 4 1 10M77 103q-2 4-1 10", shade(TOP, -2.2)),
        oval(53, 90, 16, 10, shade(TOP, -1.6)),
      ),
      filled("M45 76H60V88L52.5 94L45 88z", SKIN, oval(53, 79, 14, 8, "#e8b096")),
    ],
    [
      each(["M44 84L52 93L44 98Q39 93 39 87z", "M61 84L53 93L61 98Q66 93 66 87z"], (path) =>
        filled(path, "#d9dff0", oval(51, 88, 13, 7, "#ffffff")),
      ),
    ],
    [
      each([25, 80], (x) => oval(x, 59, 4.5, 6, "#fbcfae") + oval(x, 59, 2, 3, "#eba592")),
      filled(FACE, "#f5c3a3", oval(50, 53, 26, 26.5, SKIN), placed(1, 3, shape(FRINGE, "#f0b89a"))),
    ],
    line(FRINGE.replace(/^M.*?L/, "M").replace("z", ""), shade(HAIR, -3.2)),
    filled(FRINGE, shade(HAIR, -0.7), oval(48, 24, 30, 16, HAIR)),
    shape(
      "M26 30Q33 19 48 18L45 22L52 19L58 19L54 24L49 23L43 28L42 24L35 30L34 27L28 33zM68 20Q75 22 78 29L73 26L72 28z",
      "#f9c174",
    ),
    line("M35 23l4-2M42 20h2", "#ffeab8"),
    line(
      "M63 29q1-7-2-12M54 35q3-4 3-8M42 37q4-4 5-8M73 41q0-6-3-10M26 44q0-5 3-9M81 42q0-6-2-9",
      shade(HAIR, -1.6),
    ),
    each(
      [34, 71],
      (x) => oval(x, 69, 4.5, 2.6, "#ffb4a6") + line(`M${x - 3} 69h.1m2-1h.1m2 1h.1`, "#e08f70"),
    ),
    each(
      [39, 65],
      (x) =>
        oval(x + 0.5, 56.5, 10, 9, "#ffe9d0") +
        line(`M${x - 10} 55q0-8 10-8t10 8q0 10-10 10t-10-10`, PLUM, 1.8) +
        line(`M${x - 7} 49q2-2 6-2`, "#b06f94"),
    ),
    sprite(EYE, 36, 53) + sprite(EYE, 60, 53),
    line("M50 54q2-2 4 0M28 54l-3-1M76 54l3-1", PLUM, 1.8),
    line("M51 66h2", "#e8a588") + sprite(SMILE, 47, 70),
  ]);
