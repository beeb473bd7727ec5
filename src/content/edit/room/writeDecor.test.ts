import { describe, expect, test } from "vitest";
import { DEFAULT_OUTFIT, OUTFITS } from "../../../model/room/outfit";
import { PRESETS } from "../../../model/room/presets";
import { readDecor } from "./readDecor";
import { writeDecor } from "./writeDecor";

/** `change` is a function from the room to what changes. */
function saved(text, change) {
  const before = readDecor("hompy.yaml", text, ["en", "ko"]);
  const pieces = before.decor.pieces.map((piece, from) => ({ ...piece, from }));
  const traced = { ...before.decor, pieces };
  return writeDecor(text, before, { ...traced, ...change(traced) });
}

const BIN = { piece: "bin", x: 9, y: 9, wall: "right" };
const BIN_LINE = "{ piece: bin, x: 9, y: 9, wall: right }";
const nothing = () => ({});
const dots = () => ({ walls: "dots" });
const onlyBin = () => ({ pieces: [BIN] });
const addBin = ({ pieces }) => ({ pieces: [...pieces, BIN] });
const without =
  (index) =>
  ({ pieces }) => ({ pieces: pieces.toSpliced(index, 1) });
const changing =
  (index, change) =>
  ({ pieces }) => ({ pieces: pieces.with(index, { ...pieces[index], ...change }) });
const wearing =
  (change) =>
  ({ outfit }) => ({ outfit: { ...outfit, ...change } });

const COMMENTED = `# My site
quote:   'Hi'   # stays

room: # the room
    Walls: "stripes" # paper
    speech: { en: Hello, ko: 안녕 }
    pieces: # all of it
        # Where I work
        - {piece: desk, x: 5, y: 0}   # from Dad

        # Coffee
        - piece: mug # chipped
          x: 6
          y: 1
          Colour: red
        - { piece: palm, x: 15, y: 1, wall: right } # thirsty
    # The end of the room

skin: mint
`;

describe("a save changes only what the owner changed", () => {
  test.each([
    ["nothing", nothing, "", ""],
    ["the walls", dots, '"stripes"', '"dots"'],
    ["a move", changing(2, { x: 14, y: 10 }), "x: 15, y: 1,", "x: 14, y: 10,"],
    ["a colour", changing(1, { color: "blue" }), "Colour: red", "Colour: blue"],
    ["a turn", changing(1, { wall: "left" }), "red\n", "red\n          wall: left\n"],
    [
      "a move that would imply a turn",
      changing(0, { x: 0, y: 5 }),
      "x: 5, y: 0}",
      "x: 0, y: 5, wall: right}",
    ],
    ["a new piece", addBin, "thirsty\n", `thirsty\n        - ${BIN_LINE}\n`],
    ["the first piece less", without(0), /.*Where I work\n.*from Dad\n/, ""],
    ["a piece of several lines less", without(1), /.*Coffee\n.*chipped\n(.*\n){3}/, ""],
    ["a new key", () => ({ isPhoto: true }), "thirsty\n", "thirsty\n    asPhoto: true\n"],
  ])("%s", (_, change, old, put) => {
    expect(saved(COMMENTED, change)).toBe(COMMENTED.replace(old, put));
  });

  test("a preset takes the list's place", () => {
    const text = saved(COMMENTED, () => PRESETS.lab);
    expect(text).toContain('"bricks" # paper');
    expect(text).toMatch(/안녕 }\s+style: lab\s+# The end/);
  });
});

test.each([
  ["", nothing, "room: study\n"],
  ["# Only this", dots, "# Only this\nroom:\n  style: study\n  walls: dots\n"],
  ["skin: mint\n# skin: pink\n", nothing, "skin: mint\n# skin: pink\nroom: study\n"],
  ["---\nskin: mint\n...\n", nothing, "---\nskin: mint\nroom: study\n...\n"],
  ["{ skin: mint }", dots, "{ skin: mint, room: { style: study, walls: dots } }"],
  ["room: true # yes", nothing, "room: true # yes"],
  ["room: false # no", nothing, "room: study # no"],
  ["room: # soon\nskin: mint", dots, "room: # soon\n  style: study\n  walls: dots\nskin: mint"],
  ["room: true", () => PRESETS.bedroom, "room: bedroom"],
  ["room: 'lab' # c", dots, "room: # c\n  style: lab\n  walls: dots"],
  ["room:\n  # c\n  lab", dots, "room:\n  # c\n  style: lab\n  walls: dots"],
  ["Mini_Room: lab", onlyBin, `Mini_Room:\n  style: lab\n  pieces:\n    - ${BIN_LINE}`],
  [
    "room: { pieces: # c\n  [], walls: dots }",
    addBin,
    `room: { pieces: # c\n  [${BIN_LINE}], walls: dots }`,
  ],
  ["room: {}", dots, "room:\n  walls: dots"],
  ["room: { style: lab }", onlyBin, `room: { style: lab, pieces: [${BIN_LINE}] }`],
  ["room:\n  pieces: [] # c", addBin, `room:\n  pieces: # c\n    - ${BIN_LINE}`],
  [`room:\n  pieces: # c\n  - ${BIN_LINE}`, without(0), "room:\n  pieces: [] # c"],
  [
    `room:\n  pieces:\n  -\n  - ${BIN_LINE}`,
    changing(0, { y: 8 }),
    `room:\n  pieces:\n  -\n  - ${BIN_LINE.replace("y: 9", "y: 8")}`,
  ],
  [
    `room: { pieces: [{ piece: mug, x: 1, y: 1 }, ${BIN_LINE}] }`,
    without(0),
    `room: { pieces: [${BIN_LINE}] }`,
  ],
  [
    `room: { pieces: [${BIN_LINE}, { piece: mug, x: 1, y: 1 }] }`,
    without(1),
    `room: { pieces: [${BIN_LINE}] }`,
  ],
  [
    "room:\n  pieces: [\n    { piece: mug, x: 1, y: 1 } # c\n  ]",
    addBin,
    `room:\n  pieces: [\n    { piece: mug, x: 1, y: 1 }, # c\n    ${BIN_LINE}\n  ]`,
  ],
  [
    "room:\n  speech: |\n    Hi\n\nskin: mint",
    dots,
    "room:\n  speech: |\n    Hi\n  walls: dots\n\nskin: mint",
  ],
  [
    "languages: [en, ko]\nroom: { en: lab, ko: study }",
    dots,
    "languages: [en, ko]\nroom: { en: { style: lab, walls: dots }, ko: study }",
  ],
  ["room:\n  avatar: cap # me", wearing(OUTFITS.robot), "room:\n  avatar: robot # me"],
  [
    "room:\n  avatar: hoodie # me",
    wearing({ hair: "bob" }),
    "room:\n  avatar: # me\n    hair: bob\n    hat: headphones",
  ],
  ["room:\n  avatar: cap", wearing(DEFAULT_OUTFIT), "room:\n  avatar:\n    hat: none"],
  [
    "room:\n  avatar: # me\n    hair: bob\n  floor: oak",
    wearing(OUTFITS.cat),
    "room:\n  avatar: cat # me\n  floor: oak",
  ],
  [
    "room:\n  avatar:\n    hat: cap # new",
    wearing(OUTFITS.hoodie),
    "room:\n  avatar:\n    hat: headphones # new",
  ],
  [
    "room:\n  avatar: { hair_colour: red }",
    wearing({ hairColor: "blue" }),
    "room:\n  avatar: { hair_colour: blue }",
  ],
  [
    'room:\n  avatar: "me.png"',
    wearing({ clothes: "suit" }),
    "room:\n  avatar:\n    picture: me.png\n    clothes: suit",
  ],
  ["quote: &q Hi\nroom: { speech: *q }", dots, "quote: &q Hi\nroom: { speech: *q, walls: dots }"],
  ["skin: nonesuch\nroom: lab", () => PRESETS.study, "skin: nonesuch\nroom: study"],
])("%j is saved in its own form", (text, change, wanted) => {
  expect(saved(text, change)).toBe(wanted);
});

test.each([
  ["room:\n  walls: &w stripes\nquote: *w", dots, "room.walls cannot be changed safely"],
  [`room:\n  pieces:\n  - &b ${BIN_LINE}\n  - { <<: *b, y: 3 }`, without(0), "safely"],
  [`room:\n  pieces:\n  - &b ${BIN_LINE}\n  - *b`, changing(1, { x: 1 }), "safely"],
  ["room: [", dots, "This is not valid YAML"],
  ["room: { walls: dotz }", dots, 'Did you mean "dots"?'],
  ["room: { pieces: [{ piece: dsk, x: 1, y: 1 }] }", dots, 'no piece "dsk"'],
])("%j is refused", (text, change, message) => {
  expect(() => saved(text, change)).toThrow(message);
});

test("a room with overlaps is opened, and can be fixed", () => {
  const text = `room:\n  pieces:\n  - ${BIN_LINE}\n  - ${BIN_LINE} # twin`;
  expect(saved(text, without(0))).toBe(`room:\n  pieces:\n  - ${BIN_LINE} # twin`);
});
