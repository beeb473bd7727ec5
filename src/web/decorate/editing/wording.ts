import { CATALOGUE, type Destination, type Trick } from "../../../model/room/catalogue";
import { faultOf, freeCellsOf, supportOf } from "../../../model/room/layout";
import type { Piece } from "../../../model/room/plan";
import { isHung } from "./arrange";
import type { DraftPiece } from "./draft";

const pretty = (name: string) =>
  name.replaceAll("-", " ").replace("3d", "3D").replace("labcoat", "lab coat");

/** "floor-lamp" becomes "Floor lamp". */
export const labelOf = (name: string) => pretty(name).replace(/^./, (first) => first.toUpperCase());

export function placeText(piece: Piece, pieces: Piece[]): string {
  if (isHung(piece)) return `on the ${piece.wall} wall at ${piece.x + piece.y}`;
  const support = supportOf(piece, pieces);
  return `${support ? `on the ${pretty(support.piece)} ` : ""}at ${piece.x}, ${piece.y}`;
}

export function faultText(piece: Piece, pieces: Piece[]): string | undefined {
  const fault = faultOf(piece, pieces);
  if (fault?.kind === "overlap") return `overlaps the ${pretty(fault.other.piece)}`;
  return fault && (fault.kind === "outside" ? "is outside the room" : "is off its wall");
}

/** Such as "Mug added on the desk at 6, 1." */
export function statusText(piece: Piece, pieces: Piece[], verb: string): string {
  const fault = faultText(piece, pieces);
  const sentence = `${labelOf(piece.piece)} ${verb} ${placeText(piece, pieces)}.`;
  return fault ? `${sentence} It ${fault}.` : sentence;
}

const USES: Record<Destination | Trick, string> = {
  profile: "It leads to your profile.",
  project: "It leads to your projects.",
  resume: "It leads to your resume.",
  diary: "It leads to your diary, if you have one.",
  album: "It leads to your album, if you have one.",
  guestbook: "It leads to your guestbook, if you have one.",
  game: "It opens a game, if your desktop has one.",
  music: "It plays your music.",
  stretch: "Visitors can wake it.",
  switch: "Visitors can switch it off.",
  time: "It shows the visitor's time.",
};

/** What a piece does for visitors, which an owner should know before removing it. */
export function purposeOf({ piece }: Piece): string | undefined {
  const use = CATALOGUE[piece].opens ?? CATALOGUE[piece].does;
  return use && USES[use];
}

/** Why the room cannot be saved, and the id of the offending piece. */
export function saveProblemOf(pieces: DraftPiece[]): { text: string; id?: number } | undefined {
  const piece = pieces.findLast((one) => faultOf(one, pieces));
  if (piece) {
    const text = `The ${pretty(piece.piece)} ${faultText(piece, pieces)}. Move or remove what is red.`;
    return { text, id: piece.id };
  }
  if (freeCellsOf(pieces).length > 0) return undefined;
  return { text: "No cell is left for your figure to stand on. Remove a piece." };
}
