// Two friends on the bank of the Han, as a train crosses in front of the sunset.
import { hash } from "../../../src/art/hash";
import { mix, shade } from "../../../src/art/pixels";
import {
  bands,
  cloud,
  glow,
  pixelArt,
  pixelsOf,
  skyline,
  sprite,
  stars,
  strewn,
} from "../pixelArt";
import { each, filled, line, oval, placed, rect, repeat, shape } from "../svg";

const [WATER, DARK, LAMP] = [112, "#2b2148", "#ffe08a"];

const FAR_BANK = [
  bands(240, WATER, "#45408f", "#8f5aab", "#e8709a", "#ffa36b", "#ffd98f") +
    stars(14, [0, 0, 240, 26]),
  glow(158, 72, 34, "#fff0c4") + oval(158, 72, 14, 14, "#fff0b8"),
  each(
    [
      [206, 44, 9],
      [112, 34, 6],
      [16, 48, 6],
    ] as const,
    ([x, y, size]) => cloud(x, y, size, "#ef93a8", "#ffb9a3"),
  ),
  shape("M0 84Q24 80 40 68Q58 56 76 68Q96 84 130 88Q190 90 210 78Q226 72 240 80V112H0z", "#a85f9c"),
  shape("M56 63l1-24h-3v-6h3v-3h1V18h1v12h1v3h3v6h-3l1 24z", "#6b4a8a") +
    rect(54, 35, 9, 1, LAMP) +
    rect(58, 17, 1, 1, "#ff6f7d"),
  skyline(240, WATER, 32, "#86529a", "#ffc48f") + skyline(250, WATER, 17, "#63437f", LAMP),
  repeat(6, (at) =>
    placed(
      at * 48 - 14,
      0,
      line("M0 100Q24 72 48 100M12 90v10M24 86v14M36 90v10", "#f0705f") +
        rect(-2, 102, 5, 10, DARK),
    ),
  ),
  repeat(5, (at) =>
    placed(
      66 + at * 21,
      94,
      rect(0, 0, 20, 6, "#e8d8ea") +
        rect(0, 4, 20, 1, "#3fbf90") +
        repeat(4, (pane) => rect(2 + pane * 4.5, 1, 3, 2, "#f7a94b")),
    ),
  ),
  rect(0, 100, 240, 3, DARK) + repeat(30, (at) => rect(at * 8 + 2, 101, 1, 1, LAMP)),
];

/** Seen from behind, with the sun on one side. */
const sitter = (x: number, lean: number, coat: string, hair: string) => [
  placed(
    x,
    143,
    filled(
      "M-10 19Q-12 13-8 12Q-9 3-2 3H2Q9 3 8 12Q12 13 10 19z",
      "#ffb58f",
      oval(-2, 13, 9.5, 13, coat),
      rect(-12, 16, 24, 3, "#3f3868"),
      line("M-5 9v5M4 9v5", shade(coat, -1.5)),
    ) +
      oval(lean, -2, 6.5, 6, "#ffb58f") +
      oval(lean - 0.5, -1.5, 6, 6, hair) +
      line(`M${lean - 3} -4q2-2 5-1`, shade(hair, 0.7)) +
      (lean ? line(`M${lean} 1q2 4 0 8`, hair, 3) : shape("M0-6l4-3-1 4z", hair)),
  ),
];

export async function hanRiver() {
  const above = await pixelsOf(240, WATER, FAR_BANK);
  const mirrored = above
    .toReversed()
    .filter((_, y) => y % 4)
    .map((row, y) => {
      const sway = Math.round((hash(y, 1) - 0.5) * (2 + y / 5));
      return row.map((color = DARK, x) =>
        mix(row[x + sway] ?? color, y < 22 ? "#c47fb5" : "#5a55a8", y % 2 ? 0.36 : 0.48),
      );
    });
  return pixelArt(240, 180, 4, [
    sprite(above) + sprite(mirrored, 0, WATER) + rect(0, WATER, 240, 1, "#f2a8b5"),
    strewn(34, [142, 116, 26, 44], (x, y, chance) => rect(x, y, 3 + chance * 8, 1, "#ffd9a0")),
    strewn(40, [0, 116, 240, 56], (x, y, chance) => rect(x, y, 3 + chance * 7, 1, "#ffb5b566")),
    line("M128 50l2 2 3-2M140 43l2 2 3-2M120 43l1 1 2-1", "#6b4a8a"),
    shape("M0 154Q70 152 120 164T240 170V180H0z", DARK),
    sitter(64, 0, "#5a6fc9", "#b8683f"),
    sitter(82, -4, "#d9678f", "#4f3860"),
    line("M15 148a7 7 0 1 0 .1 0M39 148a7 7 0 1 0 .1 0", "#1a1433") +
      line("M15 155l7-10h14l-9 10zM27 155l-6-13h-2h5M39 155l-4-15h-3", "#7fe0cf"),
    strewn(22, [196, 170, 44, 6], (x, y, chance) => {
      const top = y - 14 - chance * 18;
      return (
        line(`M${x} ${y}Q${x} ${top + 6} ${x - 2} ${top}`, DARK) +
        line(`M${x - 2} ${top}l-2-3`, "#f7b9a0", 2)
      );
    }),
    strewn(60, [0, 168, 240, 12], (x, y) => line(`M${x} ${y + 3}v-2m2 2v-1`, "#463668")),
  ]);
}
