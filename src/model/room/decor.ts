import { AVATARS } from "./avatars";
import { CATALOGUE } from "./catalogue";
import { OUTFITS, type Outfit, WARDROBE } from "./outfit";
import type { Piece, RoomPlan } from "./plan";

/** The part of a room that is changed by eye, in the editor. */
export interface Decor extends RoomPlan {
  outfit: Outfit;
  isPhoto: boolean;
}

export interface TracedPiece extends Piece {
  /** The piece's index in the saved list, so that its YAML comments survive. Unset if new. */
  from?: number;
}

export interface WantedDecor extends Decor {
  pieces: TracedPiece[];
}

export const OUTFIT_PARTS = Object.keys(WARDROBE) as (keyof Outfit)[];

export const isSameOutfit = (a: Outfit, b: Outfit) =>
  OUTFIT_PARTS.every((part) => a[part] === b[part]);

export const avatarNameOf = (outfit: Outfit) =>
  AVATARS.find((name) => isSameOutfit(OUTFITS[name], outfit));

/** Undefined for a piece that cannot be repainted. */
export function colorOf({ piece, color }: Piece) {
  const own = CATALOGUE[piece].color;
  return own && (color ?? own);
}

/** Equal for two pieces that look the same and stand in the same place. */
export const signatureOf = (piece: Piece) =>
  [piece.piece, piece.x, piece.y, piece.wall, colorOf(piece)].join();

/** Ignores order. */
export const areSamePieces = (a: Piece[], b: Piece[]) =>
  a.map(signatureOf).sort().join(" ") === b.map(signatureOf).sort().join(" ");

export const isSameDecor = (a: Decor, b: Decor) =>
  a.walls === b.walls &&
  a.floor === b.floor &&
  a.isPhoto === b.isPhoto &&
  isSameOutfit(a.outfit, b.outfit) &&
  areSamePieces(a.pieces, b.pieces);
