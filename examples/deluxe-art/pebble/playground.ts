// Pebble's playground, catching a misspelt name.
import { drawing, each, FONTS, line, oval, placed, rect, repeat, shape, sized, text } from "../svg";
import { COLORS, MASCOT } from "./mascot";
import { source } from "./source";

const CODE = ["fn area(radius: Real) {", "  let pi = 3.14", "  pi * raduis * radius", "}"];

export const playground = () =>
  drawing(
    1280,
    800,
    rect(0, 0, 1280, 800, COLORS.violet),
    repeat(160, (at) => oval((at % 16) * 80 + 24, Math.floor(at / 16) * 80 + 24, 5, 5, "#9178f7")),
    rect(48, 56, 1184, 560, "#5a3fcc", 30) + rect(48, 40, 1184, 560, COLORS.night, 30),
    shape("M48 136V70q0-30 30-30H1202q30 0 30 30V136z", "#3a2c78"),
    text("Pebble", 88, 108, COLORS.pale, sized(56)) +
      text("playground", 282, 108, "#b4a8ee", sized(36)),
    rect(1040, 58, 162, 60, COLORS.mint, 30) + shape("M1070 73l26 15-26 15z", COLORS.night),
    text("Run", 1110, 101, COLORS.night, sized(36)),
    rect(48, 334, 1184, 96, "#48245f") + rect(48, 334, 10, 96, COLORS.red),
    each(
      CODE,
      (code, at) =>
        text(`${at + 1}`, 92, 214 + at * 92, COLORS.faint, FONTS.code) +
        source(code, 168, 222 + at * 92, 72),
    ),
    line(`M460 420q9-12 18 0${"t18 0".repeat(13)}`, COLORS.red, 8),
    rect(236, 498, 680, 252, "#271c5244", 36) + rect(236, 484, 680, 252, "#fffaf0", 36),
    shape("M556 486l30-38 30 38z", "#fffaf0"),
    text("I can't find", 274, 562, "#5a4f8f", sized(44)) +
      text("raduis", 500, 562, "#e03a55", sized(44)),
    text("Did you mean", 274, 666, COLORS.night, sized(54)) +
      rect(632, 602, 208, 90, COLORS.mint, 22),
    text("radius", 657, 666, COLORS.night, sized(54)) +
      text("?", 852, 666, COLORS.night, sized(54)),
    placed(1094, 640, MASCOT, 0.92),
  );
