import { CATALOGUE, type Color, type PieceName } from "../../../model/room/catalogue";
import { MAX_PIECES } from "../../../model/room/plan";
import {
  isAt,
  movePiece,
  type PieceSpot,
  putAt,
  ridersOf,
  type Step,
  steppedSpot,
  turnedSpot,
} from "./arrange";
import type { DraftPiece } from "./draft";
import { type Change, change, draftOf, say, selectedOf } from "./editor";
import { freePlaceFor } from "./freePlace";
import { labelOf, statusText } from "./wording";

const MIDDLE: PieceSpot = { x: 7, y: 7, wall: "right" };

const withSelected =
  (changeOf: (piece: DraftPiece, pieces: DraftPiece[]) => Change): Change =>
  (editor) => {
    const piece = selectedOf(editor);
    return (piece ? changeOf(piece, draftOf(editor).pieces) : say("Choose a piece first."))(editor);
  };

export const select =
  (id: number | undefined): Change =>
  (editor) => {
    const { pieces } = draftOf(editor);
    const piece = pieces.find((one) => one.id === id);
    const message = piece ? statusText(piece, pieces, "chosen,") : "No piece is chosen.";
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

const place = (spotOf: (piece: DraftPiece) => PieceSpot, verb: string) =>
  withSelected((piece, pieces) => (editor) => {
    const put = putAt(piece, spotOf(piece));
    if (isAt(put, piece)) return say(statusText(piece, pieces, "stays"))(editor);
    const riders = editor.riders ?? ridersOf(piece, pieces);
    const next = movePiece(pieces, piece, put, riders);
    const message = statusText(next[pieces.indexOf(piece)] ?? put, next, verb);
    return { ...change({ pieces: next }, message)(editor), riders };
  });

export const moveTo = (spot: PieceSpot) => place(() => spot, "is now");
export const step = (way: Step) => place((piece) => steppedSpot(piece, way), "is now");
export const turn = place(turnedSpot, "turned,");

export const paint = (color: Color) =>
  withSelected((piece, pieces) => {
    // Omit the default colour, so that the settings file needs no `color` key.
    const painted = { ...piece, color: color === CATALOGUE[piece.piece].color ? undefined : color };
    const message = `${labelOf(piece.piece)} is now ${color}.`;
    return change({ pieces: pieces.with(pieces.indexOf(piece), painted) }, message);
  });

/** Pieces that stood on the removed piece drop to the floor. */
export const removePiece = withSelected((piece, pieces) =>
  change({ pieces: pieces.filter((one) => one !== piece) }, `${labelOf(piece.piece)} removed.`),
);

export const add =
  (name: PieceName): Change =>
  (editor) => {
    const { pieces } = draftOf(editor);
    if (pieces.length >= MAX_PIECES)
      return say(`A room holds ${MAX_PIECES} pieces. Remove one first.`)(editor);
    const free = freePlaceFor(name, pieces);
    // With no free position, add the piece anyway. It shows in red until the owner makes space.
    const put = free ?? putAt({ piece: name, ...MIDDLE }, MIDDLE);
    const piece = { ...put, id: editor.nextId };
    const next = [...pieces, piece];
    const added = change({ pieces: next }, statusText(piece, next, "added"))(editor);
    return { ...added, selected: piece.id, nextId: piece.id + 1 };
  };
