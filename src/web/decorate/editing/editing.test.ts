import { describe, expect, test } from "vitest";
import { nonEmpty } from "../../../../test/nonEmpty";
import { PIECE_NAMES } from "../../../model/room/catalogue";
import { cellsOf, FLOOR, toPicture } from "../../../model/room/grid";
import { OUTFITS } from "../../../model/room/outfit";
import { MAX_PIECES } from "../../../model/room/plan";
import { PRESETS } from "../../../model/room/presets";
import { toWanted } from "./draft";
import { dropSpot } from "./dropSpot";
import {
  change,
  draftOf,
  editorOf,
  isDirty,
  load,
  markSaved,
  redo,
  startFrom,
  undo,
} from "./editor";
import { add, moveTo, paint, removePiece, select, selectNext, step, turn } from "./pieceChanges";
import { saveProblemOf } from "./wording";

const at = (piece, x, y, wall = "right") => ({ piece, x, y, wall });
const roomOf = (pieces) => ({
  file: "hompy.yaml",
  version: "1",
  hasRoom: true,
  decor: { walls: "dots", floor: "oak", pieces, outfit: OUTFITS.cat, isPhoto: false },
});
const after = (pieces, ...changes) =>
  changes.reduce((editor, one) => one(editor), editorOf(roomOf(pieces)));
const placesOf = (editor) =>
  draftOf(editor).pieces.map(({ piece, x, y, wall }) => at(piece, x, y, wall));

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

  test("a piece stays in the room, and a step that leads nowhere is not in the history", () => {
    const blocked = after(DESK, select(0), step("up"));
    expect([blocked.history.past, blocked.message]).toEqual([[], "Desk stays at 5, 0."]);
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

  test("an overlap is told, and stands in the way of saving until it is mended", () => {
    const editor = after([...DESK, at("chair", 5, 3)], select(2), step("up"));
    expect(editor.message).toBe("Chair is now at 5, 2. It overlaps the desk.");
    expect(saveProblemOf(draftOf(editor).pieces)?.id).toBe(2);
    expect(saveProblemOf(draftOf(step("down")(editor)).pieces)).toBeUndefined();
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
    expect(draftOf(editor).pieces.at(-1)).toMatchObject({ piece: name, id: editor.selected });
    expect(saveProblemOf(draftOf(editor).pieces)).toBeUndefined();
  });

  test("with no free place, the piece comes with its fault", () => {
    expect(after(PRESETS.study.pieces, add("round-rug")).message).toContain("It overlaps the rug.");
  });

  test("a full room takes no more", () => {
    const mugs = cellsOf(FLOOR)
      .slice(0, MAX_PIECES)
      .map(({ x, y }) => at("mug", x, y));
    const editor = after(mugs, add("duck"));
    expect([isDirty(editor), editor.message]).toEqual([
      false,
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

test("every change can be undone and redone, and a new one ends the redoing", () => {
  const changes = [
    step("down"),
    paint("red"),
    turn,
    removePiece,
    add("cat"),
    change({ floor: "tiles" }, ""),
    startFrom("lab"),
  ];
  const edited = after(DESK, select(0), ...changes);
  const draft = structuredClone(draftOf(edited));
  const undone = changes.reduce(undo, edited);
  expect([isDirty(edited), isDirty(undone)]).toEqual([true, false]);
  expect(draftOf(changes.reduce(redo, undone))).toEqual(draft);
  expect(redo(add("bin")(undone)).message).toBe("Nothing to redo.");
});

test("pieces are traced to their lines, also after a save and an undo", () => {
  const origins = (editor) =>
    toWanted(draftOf(editor), editor.saved).pieces.map(({ from }) => from);
  const edited = after(
    DESK,
    select(1),
    moveTo({ x: 9, y: 9, wall: "right" }),
    select(0),
    removePiece,
  );
  expect(origins(edited)).toEqual([1]);
  const saved = markSaved(roomOf(placesOf(edited)), draftOf(edited))(edited);
  expect([isDirty(saved), origins(saved), origins(undo(saved))]).toEqual([
    false,
    [0],
    [undefined, 0],
  ]);
});

test("loading the file's room leaves the draft one undo away", () => {
  const edited = after(DESK, add("cat"));
  const draft = structuredClone(draftOf(edited));
  const loaded = load(roomOf([at("bed", 0, 0)]))(edited);
  expect([isDirty(loaded), placesOf(loaded)]).toEqual([false, [at("bed", 0, 0)]]);
  expect(draftOf(undo(loaded))).toEqual(draft);
});
