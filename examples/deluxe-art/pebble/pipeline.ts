// One expression on its way through Pebble's compiler.
import { centred, drawing, each, line, oval, placed, rect, sized, text } from "../svg";
import { COLORS, MASCOT } from "./mascot";
import { colorOf } from "./source";

const { night, violet, mint, pale, faint } = COLORS;
const NODES = [
  ["+", 128, 62],
  ["*", 78, 166],
  ["1", 162, 166],
  ["r", 42, 270],
  ["2", 118, 270],
] as const;
const BRANCHES = line("M162 166L128 62L78 166L42 270M78 166L118 270", faint, 5);

const chip = (word: string, x: number, y: number) =>
  rect(x - 28, y - 25, 56, 50, "#4a3a94", 14) +
  centred(word.replace("*", "×"), x, y + 12, colorOf(word), sized(34));
const tree = BRANCHES + each(NODES, ([word, x, y]) => chip(word, x, y));

const STAGES = {
  Source: each([..."r*2+1"], (word, at) =>
    centred(word.replace("*", "×"), 36 + at * 34, 188, colorOf(word), sized(42)),
  ),
  Tokens: each(
    ["name", "times", "number", "plus", "number"],
    (kind, at) =>
      chip("r*2+1".charAt(at), 48, 50 + at * 62) +
      text(kind, 88, 59 + at * 62, "#b4a8ee", sized(26)),
  ),
  Tree: tree,
  Types:
    tree +
    each(
      NODES,
      ([, x, y]) =>
        rect(x - 25, y + 19, 50, 28, mint, 14) + centred("Int", x, y + 41, night, sized(22)),
    ),
  Wasm: each(["local.get 0", "i32.const 2", "i32.mul", "i32.const 1", "i32.add"], (code, at) =>
    text(code, 24, 59 + at * 62, mint, sized(29)),
  ),
};

export const pipeline = () =>
  drawing(
    1280,
    800,
    rect(0, 0, 1280, 800, pale) + text("From source to WebAssembly", 48, 128, night, sized(60)),
    text("How Pebble compiles one line", 50, 182, violet, sized(34)) +
      placed(1124, 142, MASCOT, 0.52),
    line("M150 700H1130", "#d4c9fb", 6),
    each(Object.entries(STAGES), ([name, body], at) =>
      placed(
        40 + at * 248,
        306,
        centred(name, 104, -22, night, sized(40)) +
          rect(0, 0, 208, 348, night, 24) +
          body +
          (at < 4 ? line("M222 160l12 14-12 14", violet, 7) : "") +
          oval(104, 394, 26, 26, violet) +
          centred(`${at + 1}`, 104, 405, pale),
      ),
    ),
  );
