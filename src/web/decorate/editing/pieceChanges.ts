// What can be done to a piece.
import { CATALOGUE, type Color, type PieceName } from "../../../model/room/catalogue";
import { MAX_PIECES } from "../../../model/room/plan";
import {
  isAt,
  moved,
  putAt,
  ridersOf,
  type Spot,
  type Step,
  steppedSpot,
  turnedSpot,
} from "./arrange";
import type { Placed } from "./draft";
import { type Change, change, draftOf, say, selectedOf } from "./editor";
import { freePlaceFor } from "./freePlace";
import { labelOf, reportOn } from "./wording";

const MIDDLE: Spot = { x: 7, y: 7, wall: "right" };

const withSelected =
  (changeOf: (piece: Placed, pieces: Placed[]) => Change): Change =>
  (editor) => {
    const piece = selectedOf(editor);
    return (piece ? changeOf(piece, draftOf(editor).pieces) : say("Choose a piece first."))(editor);
  };

export const select =
  (id: number | undefined): Change =>
  (editor) => {
    const { pieces } = draftOf(editor);
    const piece = pieces.find((one) => one.id === id);
    const message = piece ? reportOn(piece, pieces, "chosen,") : "No piece is chosen.";
    const riders = id === editor.selected ? editor.riders : undefined;
    return { ...editor, selected: id, riders, message };
  };

export const selectNext =
  (by: 1 | -1): Change =>
  (editor) => {
    const { pieces } = draftOf(editor);
    const at = pieces.findIndex(({ id }) => id === editor.selected);
    return select(pieces.at((Math.max(at, by < 0 ? 0 : -1) + by) % pieces.length)?.id)(editor);
  };

const place = (spotOf: (piece: Placed) => Spot, verb: string) =>
  withSelected((piece, pieces) => (editor) => {
    const put = putAt(piece, spotOf(piece));
    if (isAt(put, piece)) return say(reportOn(piece, pieces, "stays"))(editor);
    const riders = editor.riders ?? ridersOf(piece, pieces);
    const next = moved(pieces, piece, put, riders);
    const message = reportOn(next[pieces.indexOf(piece)] ?? put, next, verb);
    return { ...change({ pieces: next }, message)(editor), riders };
  });

export const moveTo = (spot: Spot) => place(() => spot, "is now");
export const step = (way: Step) => place((piece) => steppedSpot(piece, way), "is now");
export const turn = place(turnedSpot, "turned,");

export const paint = (color: Color) =>
  withSelected((piece, pieces) => {
    // Its own colour needs no key in the file.
    const painted = { ...piece, color: color === CATALOGUE[piece.piece].color ? undefined : color };
    const message = `${labelOf(piece.piece)} is now ${color}.`;
    return change({ pieces: pieces.with(pieces.indexOf(piece), painted) }, message);
  });

/** What stood on it comes down to the floor. */
export const remove = withSelected((piece, pieces) =>
  change({ pieces: pieces.filter((one) => one !== piece) }, `${labelOf(piece.piece)} removed.`),
);

export const add =
  (name: PieceName): Change =>
  (editor) => {
    const { pieces } = draftOf(editor);
    if (pieces.length >= MAX_PIECES)
      return say(`A room holds ${MAX_PIECES} pieces. Remove one first.`)(editor);
    const free = freePlaceFor(name, pieces);
    // With no free place it comes all the same, in red, for the owner to make room.
    const put = free ?? putAt({ piece: name, ...MIDDLE }, MIDDLE);
    const piece = { ...put, id: editor.nextId };
    const next = [...pieces, piece];
    const added = change({ pieces: next }, reportOn(piece, next, "added"))(editor);
    return { ...added, selected: piece.id, nextId: piece.id + 1 };
  };
