// Pebble's colours, and its mascot: a stone with a sprout, about 300 wide, around its own middle.
import { each, filled, line, oval, shape } from "../svg";

export const COLORS = {
  night: "#271c52",
  violet: "#7a5cf0",
  pale: "#f4f0ff",
  faint: "#8577c4",
  pink: "#ff8fc7",
  blue: "#7fd8ff",
  yellow: "#ffd866",
  mint: "#7ff0b8",
  red: "#ff6f7d",
};

const STONE =
  "M-148 40C-152-40-84-112 8-112C96-112 152-44 150 36C148 98 84 116 0 116C-84 116-145 100-148 40z";
const LEAVES =
  "M8-146C-4-186-44-190-64-178C-56-146-22-136 8-146zM10-150C16-198 58-210 86-198C80-160 46-140 10-150z";

export const MASCOT = [
  oval(0, 122, 140, 18, "#271c5244"),
  each([-58, 58], (x) => oval(x, 114, 38, 22, COLORS.night) + oval(x, 114, 30, 14, "#aeb0cf")),
  line("M-124 0L-160-52", COLORS.night, 46) + line("M-124 0L-160-52", "#d0d2e6", 30),
  line(LEAVES, COLORS.night, 16) + line("M4-110q0-22 6-40", COLORS.night, 24),
  line("M4-110q0-22 6-40", "#4fc98a", 9) +
    shape(LEAVES, COLORS.mint) +
    line(STONE, COLORS.night, 17),
  filled(STONE, "#b4b6d6", oval(-16, -16, 152, 112, "#dfe0f0")),
  line("M-100-40q18-36 56-48", "#ffffff", 13),
  oval(72, -62, 9, 7, "#b4b6d6") + oval(96, -42, 6, 5, "#b4b6d6") + oval(52, -80, 4, 4, "#b4b6d6"),
  each(
    [-1, 1],
    (side) =>
      oval(side * 88 - 6, 42, 22, 13, "#ffa9c4") +
      oval(side * 52 - 6, 6, 17, 22, COLORS.night) +
      oval(side * 52 - 12, -3, 7, 7, "#ffffff"),
  ),
  filled("M-30 32q24 6 48 0q-2 34-24 34t-24-34z", COLORS.night, oval(-6, 66, 17, 14, COLORS.red)),
].join("");
