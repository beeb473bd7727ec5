import { describe, expect, test } from "vitest";
import { nonEmpty } from "../../../../../test/nonEmpty";
import { PIECE_NAMES } from "../../../../model/room/catalogue";
import { cellsOf, FLOOR, toPicture } from "../../../../model/room/grid";
import { faultOf } from "../../../../model/room/layout";
import { OUTFITS } from "../../../../model/room/outfit";
import { MAX_PIECES } from "../../../../model/room/plan";
import { PRESETS } from "../../../../model/room/presets";
import { toWanted } from "./draft";
import { dropSpot } from "./dropSpot";
import { following } from "./editor";
import { add, moveTo, removePiece, select, selectNext, step, turn } from "./pieceChanges";

const at = (piece, x, y, wall = "right") => ({ piece, x, y, wall });
const decorOf = (pieces) => ({
  walls: "dots",
  floor: "oak",
  pieces,
  outfit: OUTFITS.cat,
  isPhoto: false,
});
const after = (pieces, ...changes) =>
  changes.reduce((editor, one) => one(editor), following(decorOf(pieces)));
const faultsOf = ({ draft: { pieces } }) => pieces.filter((one) => faultOf(one, pieces));
const placesOf = (editor) =>
  editor.draft.pieces.map(({ piece, x, y, wall }) => at(piece, x, y, wall));

const DESK = [at("desk", 5, 0), at("mug", 10, 1)];

describe("moving", () => {
  test("a table carries what stands on it, through a move and two turns", () => {
    expect(placesOf(after(DESK, select(0), step("down")))).toEqual([
      at("desk", 5, 1),
      at("mug", 10, 2),
    ]);
    expect(placesOf(after(DESK, select(0), turn))).toEqual([
      at("desk", 5, 0, "left"),
      at("mug", 6, 5, "left"),
    ]);
    expect(placesOf(after(DESK, select(0), turn, turn))).toEqual(DESK);
  });

  test("a table picks up nothing on its way", () => {
    const steps = Array(5).fill(step("down"));
    const editor = after([at("desk", 5, 0), at("duck", 6, 3)], select(0), ...steps);
    expect(placesOf(editor)).toEqual([at("desk", 5, 5), at("duck", 6, 3)]);
  });

  test("a piece stays in the room", () => {
    const blocked = after(DESK, select(0), step("up"));
    expect([placesOf(blocked), blocked.message]).toEqual([DESK, "Desk stays at 5, 0."]);
    expect(placesOf(after([at("desk", 0, 14)], select(0), turn))).toEqual([
      at("desk", 0, 11, "left"),
    ]);
  });

  test("what hangs slides the way that the arrow points, and turns to the other wall", () => {
    const clock = [at("clock", 4, 0)];
    expect(placesOf(after(clock, select(0), step("right")))).toEqual([at("clock", 5, 0)]);
    expect(placesOf(after(clock, select(0), turn, step("right")))).toEqual([
      at("clock", 0, 3, "left"),
    ]);
  });

  test("an overlap is told, until it is fixed", () => {
    const editor = after([...DESK, at("chair", 5, 3)], select(2), step("up"));
    expect(editor.message).toBe("Chair is now at 5, 2. It overlaps the desk.");
    expect(faultsOf(step("down")(editor))).toEqual([]);
  });
});

describe("a drag", () => {
  const between = (from, to) => ({ x: to.x - from.x, y: to.y - from.y });

  test("of no length leaves every piece of the presets where it is", () => {
    for (const { pieces } of Object.values(PRESETS))
      for (const piece of nonEmpty(pieces)) {
        const before = { ...piece };
        expect(dropSpot(piece, pieces, { x: 0, y: 0 })).toMatchObject(before);
      }
  });

  test("lifts a small piece onto a top, and takes it down again", () => {
    const pieces = [...DESK, at("duck", 12, 12)];
    const up = between(toPicture(pieces[2]), toPicture({ x: 6, y: 1 }, 18));
    expect(dropSpot(pieces[2], pieces, up)).toMatchObject({ x: 6, y: 1 });
    const down = between(toPicture(pieces[1], 18), toPicture({ x: 9, y: 9 }));
    expect(dropSpot(pieces[1], pieces, down)).toMatchObject({ x: 9, y: 9 });
  });

  test("takes a picture round the corner", () => {
    const clock = at("clock", 4, 0);
    expect(dropSpot(clock, [clock], { x: -80, y: 30 })).toEqual(at("clock", 0, 4, "left"));
  });
});

describe("adding", () => {
  test.each(PIECE_NAMES)("a %s finds a free place", (name) => {
    const editor = after([...DESK, at("window", 5, 0), at("duck", 12, 10)], add(name));
    expect(editor.draft.pieces.at(-1)).toMatchObject({ piece: name, id: editor.selected });
    expect(faultsOf(editor)).toEqual([]);
  });

  test("with no free place, the piece comes with its fault", () => {
    expect(after(PRESETS.study.pieces, add("round-rug")).message).toContain("It overlaps the rug.");
  });

  test("a full room takes no more", () => {
    const mugs = cellsOf(FLOOR)
      .slice(0, MAX_PIECES)
      .map(({ x, y }) => at("mug", x, y));
    const editor = after(mugs, add("duck"));
    expect([placesOf(editor), editor.message]).toEqual([
      mugs,
      "A room holds 80 pieces. Remove one first.",
    ]);
  });
});

test("the keys go round the pieces both ways, also in an empty room", () => {
  const [next, previous] = [selectNext(1), selectNext(-1)];
  const chosen = [[next], [next, next], [next, next, next], [previous], [next, previous]];
  expect(chosen.map((keys) => after(DESK, ...keys).selected)).toEqual([0, 1, 0, 1, 1]);
  expect(after([], next, removePiece).message).toBe("Choose a piece first.");
});

test("pieces are traced to their lines, and keep their ids when the file changes", () => {
  const before = after(DESK);
  const edited = after(
    DESK,
    select(0),
    removePiece,
    select(1),
    moveTo({ x: 9, y: 9, wall: "right" }),
    add("cat"),
  );
  expect(toWanted(edited.draft, before.draft).pieces.map(({ from }) => from)).toEqual([
    1,
    undefined,
  ]);
  const undone = following(decorOf(DESK), { ...edited, selected: 1 });
  expect(undone.draft.pieces.find(({ id }) => id === undone.selected)).toMatchObject(DESK[1]);
});
