// Moves and turns a piece, together with its riders: the pieces that stand on it.
import { clamp } from "../../../../model/clamp";
import { CATALOGUE } from "../../../../model/room/catalogue";
import { FLOOR, type PixelRect, type Point, type Wall } from "../../../../model/room/grid";
import { footprintOf, supportOf } from "../../../../model/room/layout";
import type { Piece } from "../../../../model/room/plan";
import type { DraftPiece } from "./draft";

export interface PieceSpot extends Point {
  wall: Wall;
}

export const isHung = ({ piece }: Piece) => CATALOGUE[piece].place === "wall";

const otherWall = (wall: Wall): Wall => (wall === "left" ? "right" : "left");

export const isAt = (a: PieceSpot, b: PieceSpot) => a.x === b.x && a.y === b.y && a.wall === b.wall;

export const ridersOf = (piece: DraftPiece, pieces: DraftPiece[]) =>
  pieces.filter((one) => supportOf(one, pieces) === piece).map(({ id }) => id);

export function clampedTo<One extends Piece>(piece: One, area: PixelRect): One {
  const { w, h } = footprintOf(piece);
  const x = clamp(piece.x, area.x, area.x + area.w - w);
  const y = clamp(piece.y, area.y, area.y + area.h - h);
  return { ...piece, x, y };
}

/** Moves a piece to a spot, clamped to the floor, and to its wall if it is a wall piece. */
export function putAt<One extends Piece>(piece: One, { x, y, wall }: PieceSpot): One {
  const put = clampedTo({ ...piece, x, y, wall }, FLOOR);
  if (!isHung(piece)) return put;
  return wall === "right" ? { ...put, y: 0 } : { ...put, x: 0 };
}

export function movePiece(
  pieces: DraftPiece[],
  piece: DraftPiece,
  spot: PieceSpot,
  riders: number[],
): DraftPiece[] {
  const put = putAt(piece, spot);
  return pieces.map((one) => {
    if (one.id === piece.id) return put;
    if (!riders.includes(one.id)) return one;
    const [x, y] = [one.x - piece.x, one.y - piece.y];
    return put.wall === piece.wall
      ? { ...one, x: put.x + x, y: put.y + y }
      : { ...one, x: put.x + y, y: put.y + x, wall: otherWall(one.wall) };
  });
}

/** A wall piece moves to the same position on the other wall. */
export function turnedSpot(piece: Piece): PieceSpot {
  const wall = otherWall(piece.wall);
  return isHung(piece) ? { x: piece.y, y: piece.x, wall } : { x: piece.x, y: piece.y, wall };
}

export const STEPS = {
  left: { x: -1, y: 0 },
  up: { x: 0, y: -1 },
  down: { x: 0, y: 1 },
  right: { x: 1, y: 0 },
} satisfies Record<string, Point>;
export type Step = keyof typeof STEPS;

export function steppedSpot(piece: Piece, step: Step): PieceSpot {
  const { x, y } = STEPS[step];
  if (!isHung(piece)) return { x: piece.x + x, y: piece.y + y, wall: piece.wall };
  // Every arrow moves a wall piece along its wall, in the arrow's direction on screen.
  return piece.wall === "right"
    ? { x: piece.x + x + y, y: 0, wall: "right" }
    : { x: 0, y: piece.y - x + y, wall: "left" };
}
