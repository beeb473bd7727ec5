// A ginger cat on the wall of a green Seoul rooftop, under the washing.
import { parseBitmap, shade } from "../../../src/art/pixels";
import { bands, cloud, pixelArt, skyline, sprite, strewn } from "../pixelArt";
import { each, filled, line, oval, placed, rect, repeat, shape } from "../svg";

const [FUR, STRIPE, CREAM, INK] = ["#f7a04b", "#d9742b", "#fff3e0", "#4a3040"];
const HEAD =
  "M68 108L68 85Q76 86 81 94Q90 92 99 94Q104 86 112 85L112 108Q117 128 90 129Q63 128 68 108z";
const MOUTH = parseBitmap(".....KK..... K....KK....K .K..K..K..K. ..KK....KK..", { K: "#8a4a3a" });
const WASHING = [
  [16, 25, "#ffffff"],
  [76, 34, "#ff9ec2"],
  [134, 30, "#ffd84d"],
] as const;

const jar = (x: number, y: number, size: number) => [
  placed(
    x,
    y,
    filled("M-8 0Q-17-18-9-26H9Q17-18 8 0z", "#5f3a35", oval(-3, -16, 11, 13, "#86513c")) +
      rect(-11, -29, 22, 4, "#9c6547", 2) +
      rect(-9, -25, 18, 1, INK) +
      line("M-8-20q-2 4-1 7", "#dba883"),
    size,
  ),
];

export const rooftopCat = () =>
  pixelArt(180, 240, 4, [
    bands(180, 170, "#4aa3f0", "#8fd0fa", "#fff0dc") +
      cloud(148, 92, 15, "#ffffff", "#d3e9fb") +
      cloud(22, 84, 9, "#ffffff", "#d3e9fb"),
    shape("M0 112Q20 98 40 108T100 122T150 106Q168 104 180 114V170H0z", "#93c4c9"),
    skyline(190, 158, 42, "#b4c4e4", "#eef5ff"),
    each([0, 1], (row) =>
      repeat(8, (at) => {
        const roof = ["#e5786d", "#5f9fd6", "#6fbf94"][(at + row) % 3] ?? "";
        return placed(
          at * 26 - row * 12,
          141 + row * 12 + ((at * 5) % 7),
          rect(1, 0, 22, 20, at % 2 ? "#f7e3cf" : "#d99f8a") +
            shape("M-2 1l5-6h18l5 6z", roof) +
            line("M5 4h2M15 4h2", "#6f7fb0", 3),
        );
      }),
    ),
    line("M-1 20Q90 48 181 22", "#4a5580"),
    ...WASHING.map(([x, y, color]) => [
      placed(
        x,
        y,
        filled(
          color === "#ff9ec2" ? "M0 0l22 1v28H0z" : "M0 0h26l6 8-5 3-3-3v19H2V8l-3 3-5-3z",
          color,
          rect(19, 0, 14, 30, shade(color, -0.7)),
          line("M0 18h30M0 22h30", color === "#ffffff" ? "#5aa9e6" : "#ffffff", 2),
        ) +
          rect(2, -3, 2, 6, "#e5585d") +
          rect(18, -2, 2, 6, "#e5585d"),
      ),
    ]),
    rect(0, 172, 180, 44, "#e3c0a8") +
      repeat(72, (at) =>
        rect(
          (at % 12) * 16 - (Math.floor(at / 12) % 2) * 8,
          175 + Math.floor(at / 12) * 7,
          15,
          6,
          shade("#c9705a", (((at * 7) % 5) - 2) * 0.18),
        ),
      ),
    rect(0, 174, 180, 3, "#4a304055") +
      rect(0, 216, 180, 24, "#4fb388") +
      rect(0, 216, 180, 4, "#3a9173"),
    [rect(0, 165, 180, 9, "#d3c9c9"), rect(0, 165, 180, 4, "#f7efe4")],
    [
      line("M106 163q14 2 13 16t-3 17q0 6 7 5", FUR, 7),
      line("M117 175h4M116 183h4M114 191h4", STRIPE, 2),
      oval(123, 201.5, 4, 3.5, CREAM),
    ],
    [
      filled(
        "M76 122Q72 136 68 146Q61 167 76 167H104Q119 167 112 146Q108 136 104 122z",
        shade(FUR, -0.7),
        oval(86, 146, 22, 26, FUR),
        oval(90, 136, 10, 16, CREAM),
        line("M66 149l7 2M65 156l7 1M113 149l-7 2M114 156l-7 1M71 139l5 2M108 139l-5 2", STRIPE, 2),
      ),
    ],
    each([84, 96], (x) => oval(x, 165, 5, 3.5, CREAM) + line(`M${x - 2} 166v1m3 0v-1`, "#d9b89f")) +
      line("M78 152v11M90 154v13M101 152v11", "#a85a30"),
    [rect(77, 126, 26, 6, "#e5484d", 3), oval(90, 134, 3, 3, "#ffd84d")],
    [
      filled(
        HEAD,
        shade(FUR, -0.7),
        oval(87, 104, 25, 23, FUR),
        oval(90, 123, 12, 9, CREAM),
        shape("M71 90l7 6-7 5zM109 90l-7 6 7 5z", "#ff9fa8"),
        line("M90 94v8M84 95v5M95 95v5M66 110h4M110 110h4", STRIPE, 2),
      ),
    ],
    each(
      [80, 100],
      (x) =>
        oval(x, 111.5, 4, 4.6, INK) +
        rect(x - 2, 109, 2, 2, "#ffffff") +
        rect(x - 1, 114, 3, 1, "#9be07a") +
        oval(x + (x - 90) / 2, 119, 3, 1.5, "#ff8f80"),
    ),
    shape("M87 116h6l-3 3z", "#f06f84") +
      sprite(MOUTH, 84, 119) +
      line("M69 117l-10-2M69 121l-9 2M110 117l10-2M110 121l9 2", "#ffffff"),
    oval(42, 232, 36, 4, "#3a9173") + oval(152, 232, 20, 3, "#3a9173"),
    jar(26, 230, 1.35),
    jar(56, 234, 0.95),
    [
      strewn(40, [138, 190, 26, 24], (x, y, chance) =>
        oval(x, y, 4, 3, chance > 0.5 ? "#63c46a" : "#35945a"),
      ),
    ],
    strewn(8, [138, 190, 26, 18], (x, y) => line(`M${x} ${y}v3l1 2`, "#f0453f", 2)),
    [shape("M137 218h28l-3 14h-22z", "#4f8fe0"), rect(135, 215, 32, 4, "#7fb8f5")],
  ]);
