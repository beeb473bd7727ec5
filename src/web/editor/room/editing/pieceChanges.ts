import { CATALOGUE, type Color, type PieceName } from "../../../../model/room/catalogue";
import { MAX_PIECES } from "../../../../model/room/plan";
import { choiceLabel } from "../../words/choices";
import { t } from "../../words/words";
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
import { type Change, change, say, selectedOf } from "./editor";
import { freePlaceFor } from "./freePlace";
import { inSentence, statusText, type Verb } from "./wording";

const MIDDLE: PieceSpot = { x: 7, y: 7, wall: "right" };

const withSelected =
  (changeOf: (piece: DraftPiece, pieces: DraftPiece[]) => Change): Change =>
  (editor) => {
    const piece = selectedOf(editor);
    return (piece ? changeOf(piece, editor.draft.pieces) : say(t("chooseFirst")))(editor);
  };

export const select =
  (id: number | undefined): Change =>
  (editor) => {
    const { pieces } = editor.draft;
    const piece = pieces.find((one) => one.id === id);
    const message = piece ? statusText(piece, pieces, "Chosen") : t("noneChosen");
    const riders = id === editor.selected ? editor.riders : undefined;
    return { ...editor, selected: id, riders, message };
  };

export const selectNext =
  (by: 1 | -1): Change =>
  (editor) => {
    const { pieces } = editor.draft;
    const at = pieces.findIndex(({ id }) => id === editor.selected);
    return select(pieces.at((Math.max(at, by < 0 ? 0 : -1) + by) % pieces.length)?.id)(editor);
  };

const place = (spotOf: (piece: DraftPiece) => PieceSpot, verb: Verb) =>
  withSelected((piece, pieces) => (editor) => {
    const put = putAt(piece, spotOf(piece));
    if (isAt(put, piece)) return say(statusText(piece, pieces, "Stays"))(editor);
    const riders = editor.riders ?? ridersOf(piece, pieces);
    const next = movePiece(pieces, piece, put, riders);
    const message = statusText(next[pieces.indexOf(piece)] ?? put, next, verb);
    return { ...change({ pieces: next }, message)(editor), riders };
  });

export const moveTo = (spot: PieceSpot) => place(() => spot, "Moved");
export const step = (way: Step) => place((piece) => steppedSpot(piece, way), "Moved");
export const turn = place(turnedSpot, "Turned");

export const paint = (color: Color) =>
  withSelected((piece, pieces) => {
    // Omit the default colour, so that the settings file needs no `color` key.
    const painted = { ...piece, color: color === CATALOGUE[piece.piece].color ? undefined : color };
    const message = t("piecePainted", { name: choiceLabel(piece.piece), color: inSentence(color) });
    return change({ pieces: pieces.with(pieces.indexOf(piece), painted) }, message);
  });

/** Pieces that stood on the removed piece drop to the floor. */
export const removePiece = withSelected((piece, pieces) =>
  change(
    { pieces: pieces.filter((one) => one !== piece) },
    t("pieceRemoved", { name: choiceLabel(piece.piece) }),
  ),
);

export const add =
  (name: PieceName): Change =>
  (editor) => {
    const { pieces } = editor.draft;
    if (pieces.length >= MAX_PIECES) return say(t("roomFull", { n: MAX_PIECES }))(editor);
    const free = freePlaceFor(name, pieces);
    // With no free position, add the piece anyway. It shows in red until the owner makes space.
    const put = free ?? putAt({ piece: name, ...MIDDLE }, MIDDLE);
    const piece = { ...put, id: editor.nextId };
    const next = [...pieces, piece];
    const added = change({ pieces: next }, statusText(piece, next, "Added"))(editor);
    return { ...added, selected: piece.id, nextId: piece.id + 1 };
  };
