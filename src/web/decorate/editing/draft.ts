import type { Decor, SavedRoom, WantedDecor } from "../../../model/decor";
import { signatureOf } from "../../../model/decor";
import type { Piece } from "../../../model/room/plan";

/** A piece that stays itself through moves, undo and saves. */
export interface Placed extends Piece {
  id: number;
}

export interface Draft extends Decor {
  pieces: Placed[];
}

/** Its pieces are in the file's order. */
export interface SavedDraft extends SavedRoom {
  decor: Draft;
}

/** Gives each piece the id of its twin among `known`, or a new one from `firstId` on. */
export function identified(pieces: Piece[], firstId: number, known: Placed[] = []): Placed[] {
  const unclaimed = new Set(known);
  return pieces.map((piece, index) => {
    const twin = [...unclaimed].find((one) => signatureOf(one) === signatureOf(piece));
    if (twin) unclaimed.delete(twin);
    return { ...piece, id: twin?.id ?? firstId + index };
  });
}

/** The draft as the server takes it: each piece with its place in the file's list. */
export function wantedOf(draft: Draft, saved: SavedDraft): WantedDecor {
  const places = new Map(saved.decor.pieces.map(({ id }, index) => [id, index]));
  const pieces = draft.pieces.map(({ id, ...piece }) => ({ ...piece, from: places.get(id) }));
  return { ...draft, pieces };
}
