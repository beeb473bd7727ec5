import type { Decor, WantedDecor } from "../../../../model/room/decor";
import { signatureOf } from "../../../../model/room/decor";
import type { Piece } from "../../../../model/room/plan";

/** A piece with an id that is stable across moves and undo. */
export interface DraftPiece extends Piece {
  id: number;
}

export interface DecorDraft extends Decor {
  pieces: DraftPiece[];
}

/**
 * Gives each piece the id of an identical piece in `known`, or else of one of its kind, which has
 * then moved. The others get new ids from `firstId` up.
 */
export function withIds(pieces: Piece[], firstId: number, known: DraftPiece[] = []): DraftPiece[] {
  const unclaimed = new Set(known);
  function claim(isMatch: (one: DraftPiece) => boolean): number | undefined {
    const match = [...unclaimed].find(isMatch);
    if (match) unclaimed.delete(match);
    return match?.id;
  }
  const twins = pieces.map((piece) => claim((one) => signatureOf(one) === signatureOf(piece)));
  return pieces.map((piece, index) => ({
    ...piece,
    id: twins[index] ?? claim((one) => one.piece === piece.piece) ?? firstId + index,
  }));
}

/** The draft to write: each piece has its index in `saved`, the file's room, instead of an id. */
export function toWanted(draft: DecorDraft, saved: DecorDraft): WantedDecor {
  const places = new Map(saved.pieces.map(({ id }, index) => [id, index]));
  const pieces = draft.pieces.map(({ id, ...piece }) => ({ ...piece, from: places.get(id) }));
  return { ...draft, pieces };
}
