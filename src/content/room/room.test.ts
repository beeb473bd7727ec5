import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { load, problemsOf } from "../../../test/content";
import { COLORS, FLOORINGS, PIECE_NAMES, WALLPAPERS } from "../../model/room/catalogue";
import { DEFAULT_OUTFIT, OUTFITS, WARDROBE } from "../../model/room/outfit";
import { PRESETS } from "../../model/room/presets";
import { loadSite } from "../loadSite";

const roomOf = async (settings) => (await load({ "hompy.yaml": settings })).content.room;
const withPieces = (...pieces) =>
  `room:\n  pieces:\n${pieces.map((one) => `    - ${one}\n`).join("")}`;
const PLAIN = { ...PRESETS.study, outfit: OUTFITS.hoodie, isPhoto: false };

test.each([
  ["", undefined],
  ["room: false", undefined],
  ["room: Yes", PLAIN],
  ["mini-room: Lab", { ...PLAIN, ...PRESETS.lab }],
  ["room: { avatar: Cat, speech: 👋 }", { ...PLAIN, outfit: OUTFITS.cat, speech: "👋" }],
  [
    "room: { speech: [One, Two], asPhoto: yes }",
    { ...PLAIN, speech: ["One", "Two"], isPhoto: true },
  ],
  ["room: { style: lab, floor: Tiles }", { ...PLAIN, ...PRESETS.lab, floor: "tiles" }],
  ["room: { pieces: [] }", { ...PLAIN, pieces: [] }],
  [
    "room: { avatar: { hair: Afro, hair-colour: blue } }",
    { ...PLAIN, outfit: { ...DEFAULT_OUTFIT, hair: "afro", hairColor: "blue" } },
  ],
  [
    withPieces("{ piece: Server Rack, x: 0, y: 3 }", "{ piece: bed, x: 5, y: 0, colour: Blue }"),
    {
      ...PLAIN,
      pieces: [
        { piece: "server-rack", x: 0, y: 3, wall: "left" },
        { piece: "bed", x: 5, y: 0, wall: "right", color: "blue" },
      ],
    },
  ],
])("%j gives its room", async (settings, room) => {
  expect(await roomOf(settings)).toEqual(room);
});

test("every faulty piece is named at once, at its own line", async () => {
  const result = await load({
    "hompy.yaml": withPieces(
      "{ piece: desk, x: 5, y: 0 }",
      "",
      "{ piece: lamp, x: 6, y: 1 }",
      "{ piece: sofa, x: 8, y: 2 }",
      "{ piece: bed, x: 12, y: 9 }",
      "{ piece: sofaa, x: 1, y: 9 }",
      "{ piece: jacuzzi, x: 1, y: 9 }",
      "{ piece: clock, x: 3, y: 3 }",
      "{ piece: bin, x: -1, y: 3 }",
    ),
  });
  expect(result.content).toBeUndefined();
  expect(
    problemsOf(result)
      .map((one) => one.replace(/^.*?(\d+) error: room.pieces/, "$1 "))
      .sort(),
  ).toEqual([
    '10 [7]: "clock" at x 3, y 3 hangs on the right wall, so its y must be 0.',
    expect.stringContaining('11 [8]: "bin" at x -1, y 3 leaves the room.'),
    '6 [3]: "sofa" at x 8, y 2 overlaps "desk" at x 5, y 0, on line 3. Move one of them.',
    '7 [4]: "bed" at x 12, y 9 leaves the room. It takes 8 by 4 cells, so its x goes from 0 to 9, and its y from 0 to 13.',
    '8 [5]: There is no piece "sofaa". Did you mean "sofa"?',
    '9 [6]: There is no piece "jacuzzi". docs/room.md lists them all.',
  ]);
});

test.each([
  [
    withPieces("{ piece: bin, x: 1.5, y: 1 }"),
    'x: Expected a whole number from 0 to 16, found "1.5"',
  ],
  [withPieces("{ piece: bin, x: 1 }"), "y: This is missing."],
  [withPieces("{ piece: guitar, x: 1, y: 1, color: red }"), '"guitar" has colours of its own'],
  [withPieces(...Array(81).fill("{ piece: bin, x: 1, y: 1 }")), "holds 80 pieces, and this has 81"],
  ["room: { avatar: { hat: beenie } }", 'Did you mean "beanie"?'],
  ["room: { avatar: me.png }", 'room.avatar: There is no file "me.png"'],
  ["room: { avatar: https://example.com/me.png }", "Name a file in the site folder."],
  [`room: { speech: [Hi, ${"a".repeat(81)}] }`, "room.speech[1]: Expected text of up to 80"],
])("%#: a mistake says how to mend it", async (settings, message) => {
  expect(problemsOf(await load({ "hompy.yaml": settings }))).toEqual([
    expect.stringContaining(message),
  ]);
});

test("a further language changes the lines, and keeps the pieces", async () => {
  const { content } = await load({
    "hompy.yaml": `languages: [en, ko]\n${withPieces("{ piece: bin, x: 1, y: 1 }")}  speech: [One, Two]`,
    "hompy.ko.yaml": "room: { speech: [하나] }",
  });
  expect(content.translations[0].room).toEqual({ ...content.room, speech: ["하나"] });
});

test("the first release's room opens as it was", async () => {
  const { content } = await loadSite("test/releases/b722be9/full");
  const speech = "Mind the cables";
  expect(content.room).toEqual({ ...PLAIN, ...PRESETS.lab, outfit: OUTFITS.cat, speech });
});

test("the manual lists every choice, and its example is a room with no faults", async () => {
  const page = readFileSync("docs/room.md", "utf8");
  const names = [PIECE_NAMES, COLORS, FLOORINGS, WALLPAPERS, Object.entries(WARDROBE)].flat(3);
  expect(names.filter((name) => !page.includes(`\`${name}\``))).toEqual([]);
  const [example] = /^room:\n[^`]+/m.exec(page);
  expect((await roomOf(example)).pieces).toHaveLength(3);
});
