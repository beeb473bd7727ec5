import { expect, test } from "vitest";
import { Typesetter } from "./lines";

/** Every character is one unit wide. */
const face = { has: () => true, widthOf: (text) => [...text].length };
const linesOf = (text, width) =>
  new Typesetter({ regular: [face], bold: [face] })
    .lines(text, { font: "regular", size: 1 }, width)
    .map((line) => line.map((piece) => piece.text).join(""));

test.each([
  ["at spaces", "one two three", 9, ["one two ", "three"]],
  ["after a hyphen", "a full-stack app", 9, ["a full-", "stack app"]],
  ["never at a no-break space", "up 10\u00a0kB", 6, ["up ", "10\u00a0kB"]],
  [
    "between Chinese characters, but not before a full stop",
    "你好世界。再见",
    4,
    ["你好世", "界。再见"],
  ],
  ["never after an opening bracket", "これは「本」です", 4, ["これは", "「本」で", "す"]],
  ["between Korean words", "분산 시스템을 Go로", 6, ["분산 ", "시스템을 ", "Go로"]],
  ["anywhere in a word that is too long", "abcdefg", 3, ["abc", "def", "g"]],
  [
    "where a line break is written",
    [{ text: "a" }, { text: "\n" }, { text: "\n" }, { text: "b" }],
    9,
    ["a", "", "b"],
  ],
  [
    "never where only the marks change",
    [{ text: "a un" }, { text: "bold", bold: true }],
    7,
    ["a ", "unbold"],
  ],
])("lines break %s", (_, text, width, lines) => {
  expect(linesOf(text, width)).toEqual(lines);
});
