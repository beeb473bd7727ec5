// Moves and turns a piece, with what stands on it.
import { CATALOGUE } from "../../../model/room/catalogue";
import { FLOOR, type Point, type Rect, type Wall } from "../../../model/room/grid";
import { footprintOf, supportOf } from "../../../model/room/layout";
import type { Piece } from "../../../model/room/plan";
import type { Placed } from "./draft";

export interface Spot extends Point {
  wall: Wall;
}

export const isHung = ({ piece }: Piece) => CATALOGUE[piece].place === "wall";

const otherWall = (wall: Wall): Wall => (wall === "left" ? "right" : "left");

export const isAt = (a: Spot, b: Spot) => a.x === b.x && a.y === b.y && a.wall === b.wall;

/** The ids of the pieces that stand on this one. */
export const ridersOf = (piece: Placed, pieces: Placed[]) =>
  pieces.filter((one) => supportOf(one, pieces) === piece).map(({ id }) => id);

export function keptWithin<One extends Piece>(piece: One, area: Rect): One {
  const { w, h } = footprintOf(piece);
  const x = Math.max(area.x, Math.min(piece.x, area.x + area.w - w));
  const y = Math.max(area.y, Math.min(piece.y, area.y + area.h - h));
  return { ...piece, x, y };
}

/** As near to a spot as the room allows: inside it, and on its wall if it hangs. */
export function putAt<One extends Piece>(piece: One, { x, y, wall }: Spot): One {
  const put = keptWithin({ ...piece, x, y, wall }, FLOOR);
  if (!isHung(piece)) return put;
  return wall === "right" ? { ...put, y: 0 } : { ...put, x: 0 };
}

export function moved(pieces: Placed[], piece: Placed, spot: Spot, riders: number[]): Placed[] {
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

/** What hangs goes to the same place on the other wall. */
export function turnedSpot(piece: Piece): Spot {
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

export function steppedSpot(piece: Piece, step: Step): Spot {
  const { x, y } = STEPS[step];
  if (!isHung(piece)) return { x: piece.x + x, y: piece.y + y, wall: piece.wall };
  // Along a wall every arrow works, and leads the way that it points on the screen.
  return piece.wall === "right"
    ? { x: piece.x + x + y, y: 0, wall: "right" }
    : { x: 0, y: piece.y - x + y, wall: "left" };
}
