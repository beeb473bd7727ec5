import {
  chmodSync,
  lstatSync,
  readdirSync,
  readFileSync,
  statSync,
  symlinkSync,
  writeFileSync,
} from "node:fs";
import { join } from "node:path";
import { afterAll, describe, expect, test } from "vitest";
import { folderWith, removeFolders } from "../../../../test/folders";
import { RoomConflictError } from "../../../model/room/decor";
import { DEFAULT_OUTFIT, OUTFITS } from "../../../model/room/outfit";
import { PRESETS } from "../../../model/room/presets";
import { replaceFile } from "./replaceFile";
import { roomStoreIn } from "./roomStore";

afterAll(removeFolders);

/** Opens a folder as the decorator does. `save` takes a function from the room to what changes. */
async function opened(files) {
  const folder = folderWith(files);
  const store = roomStoreIn(folder);
  const { version, decor, file } = await store.read();
  const traced = { ...decor, pieces: decor.pieces.map((piece, from) => ({ ...piece, from })) };
  const path = join(folder, file);
  const save = (change) => store.save({ version, decor: { ...traced, ...change(traced) } });
  return { folder, path, save, text: () => readFileSync(path, "utf8") };
}

async function saved(text, change) {
  const site = await opened({ "hompy.yaml": text });
  await site.save(change);
  return site.text();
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
    ["the first piece less", without(0), /.*from Dad\n/, ""],
    ["a piece of several lines less", without(1), /.*chipped\n(.*\n){3}/, ""],
    ["a new key", () => ({ isPhoto: true }), "thirsty\n", "thirsty\n    asPhoto: true\n"],
  ])("%s", async (_, change, old, put) => {
    expect(await saved(COMMENTED, change)).toBe(COMMENTED.replace(old, put));
  });

  test("a preset takes the list's place, and leaves the comments between its lines", async () => {
    const text = await saved(COMMENTED, () => PRESETS.lab);
    expect(text).toContain('"bricks" # paper');
    expect(text).toMatch(/# all of it\s+# Where I work\s+# Coffee\s+style: lab\s+# The end/);
  });

  test.each([
    ["CRLF", (text) => Buffer.from(text.replaceAll("\n", "\r\n"))],
    ["CR", (text) => Buffer.from(text.replaceAll("\n", "\r"))],
    ["a byte-order mark", (text) => Buffer.from(`\uFEFF${text}`)],
    ["UTF-16", (text) => Buffer.from(`\uFEFF${text}`, "utf16le")],
    ["UTF-16, big-endian", (text) => Buffer.from(`\uFEFF${text}`, "utf16le").swap16()],
    ["a code fence", (text) => Buffer.from(`\`\`\`yaml\n${text}\`\`\`\n`)],
  ])("a file with %s keeps it", async (_, encode) => {
    const change = (decor) => ({ ...dots(), ...addBin(without(1)(decor)) });
    const site = await opened({ "hompy.yaml": encode(COMMENTED) });
    await site.save(change);
    expect(readFileSync(site.path)).toEqual(encode(await saved(COMMENTED, change)));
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
  ["room: # soon\nskin: mint", dots, "room:\n  style: study # soon\n  walls: dots\nskin: mint"],
  ["room: true", () => PRESETS.bedroom, "room: bedroom"],
  ["room: 'lab' # c", dots, "room:\n  style: 'lab' # c\n  walls: dots"],
  ["room:\n  # c\n  lab", dots, "room:\n  # c\n  style: lab\n  walls: dots"],
  ["Mini_Room: lab", onlyBin, `Mini_Room:\n  style: lab\n  pieces:\n    - ${BIN_LINE}`],
  [
    "room: { pieces: # c\n  [], walls: dots }",
    addBin,
    `room: { pieces: # c\n  [\n    ${BIN_LINE},\n    ], walls: dots }`,
  ],
  ["room: {}", dots, "room: { walls: dots }"],
  ["room: { style: lab }", onlyBin, `room: { style: lab, pieces: [\n  ${BIN_LINE},\n  ] }`],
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
    'room:\n  avatar:\n    picture: "me.png"\n    clothes: suit',
  ],
  ["quote: &q Hi\nroom: { speech: *q }", dots, "quote: &q Hi\nroom: { speech: *q, walls: dots }"],
  ["skin: nonesuch\nroom: lab", () => PRESETS.study, "skin: nonesuch\nroom: study"],
])("%j is saved in its own form", async (text, change, wanted) => {
  expect(await saved(text, change)).toBe(wanted);
});

test("a folder with no settings gets hompy.yaml, and one with hompy.yml keeps that", async () => {
  for (const [files, name] of [
    [{}, "hompy.yaml"],
    [{ "Hompy.yml": "" }, "Hompy.yml"],
  ]) {
    const site = await opened(files);
    await site.save(nothing);
    expect([readdirSync(site.folder), site.text()]).toEqual([[name], "room: study\n"]);
  }
});

test("a link stays a link, and its file keeps its mode", async () => {
  const folder = folderWith({ "real/settings.yaml": "room: lab" });
  const target = join(folder, "real/settings.yaml");
  chmodSync(target, 0o640);
  symlinkSync(target, join(folder, "hompy.yaml"));
  const { version, decor } = await roomStoreIn(folder).read();
  await roomStoreIn(folder).save({ version, decor: { ...decor, ...PRESETS.study } });
  expect(lstatSync(join(folder, "hompy.yaml")).isSymbolicLink()).toBe(true);
  expect([readFileSync(target, "utf8"), statSync(target).mode & 0o777]).toEqual([
    "room: study",
    0o640,
  ]);
});

describe("an edit made meanwhile", () => {
  test("outside the decorator's part is kept", async () => {
    const site = await opened({ "hompy.yaml": COMMENTED });
    const edited = `# New\n${COMMENTED.replace("Hello", "Hey").replace("mint", "pink")}`;
    writeFileSync(site.path, edited);
    await site.save(dots);
    expect(site.text()).toBe(edited.replace("stripes", "dots"));
  });

  test.each(["room: bedroom", "room: false", ""])("to %j refuses the save", async (edited) => {
    const site = await opened({ "hompy.yaml": "room: study" });
    writeFileSync(site.path, edited);
    await expect(site.save(dots)).rejects.toThrow(RoomConflictError);
    expect(site.text()).toBe(edited);
  });

  test("by another save wins over it, and the same save twice is no conflict", async () => {
    const site = await opened({ "hompy.yaml": "room: study" });
    const results = await Promise.allSettled([site.save(dots), site.save(onlyBin)]);
    expect(results.map(({ status }) => status).sort()).toEqual(["fulfilled", "rejected"]);
    const text = site.text();
    await site.save(text.includes("dots") ? dots : onlyBin);
    expect(site.text()).toBe(text);
  });

  test("at the last moment is kept too", async () => {
    const folder = folderWith({ "hompy.yaml": "new" });
    const path = join(folder, "hompy.yaml");
    for (const old of [Buffer.from("old"), undefined])
      expect(await replaceFile(path, old, Buffer.from("mine"))).toBe(false);
    expect([readdirSync(folder), readFileSync(path, "utf8")]).toEqual([["hompy.yaml"], "new"]);
  });
});

describe("refusals", () => {
  test.each([
    ["room:\n  walls: &w stripes\nquote: *w", dots, "would alter other values"],
    [`room:\n  pieces:\n  - &b ${BIN_LINE}\n  - { <<: *b, y: 3 }`, without(0), "aliases"],
    [
      `room:\n  pieces:\n  - &b ${BIN_LINE}\n  - *b`,
      changing(1, { x: 1 }),
      "room.pieces[1] comes from an alias",
    ],
    ["room: study", () => ({ pieces: [BIN, { ...BIN }] }), "overlaps"],
  ])("%j is left as it is", async (text, change, message) => {
    const site = await opened({ "hompy.yaml": text });
    await expect(site.save(change)).rejects.toThrow(message);
    expect(site.text()).toBe(text);
  });

  test("a read-only file is left as it is", async () => {
    const site = await opened({ "hompy.yaml": "room: study" });
    chmodSync(site.path, 0o444);
    await expect(site.save(dots)).rejects.toThrow("read-only");
    expect(site.text()).toBe("room: study");
  });

  test.each([
    [{ "hompy.yaml": "room: [" }, "hompy.yaml, line 1: This is not valid YAML"],
    [{ "hompy.yaml": "room: { walls: dotz }" }, 'Did you mean "dots"?'],
    [{ "hompy.yaml": "room: { pieces: [{ piece: dsk, x: 1, y: 1 }] }" }, 'no piece "dsk"'],
    [{ "hompy.yaml": "", "hompy.yml": "" }, "Keep only one"],
  ])("%j is not opened", async (files, message) => {
    await expect(opened(files)).rejects.toThrow(message);
  });

  test("a room with overlaps is opened, and can be mended", async () => {
    const text = `room:\n  pieces:\n  - ${BIN_LINE}\n  - ${BIN_LINE} # twin`;
    expect(await saved(text, without(0))).toBe(`room:\n  pieces:\n  - ${BIN_LINE} # twin`);
  });
});
