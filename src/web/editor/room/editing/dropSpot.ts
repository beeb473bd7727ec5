import { CATALOGUE } from "../../../../model/room/catalogue";
import { minBy } from "../../../../model/room/cheapest";
import {
  CELL,
  contains,
  distance,
  type Point,
  toFloor,
  toPicture,
} from "../../../../model/room/grid";
import { elevationOf, faultOf, footprintOf, topOf } from "../../../../model/room/layout";
import type { Piece } from "../../../../model/room/plan";
import { clampedTo, isHung, type PieceSpot, putAt } from "./arrange";

/** The distance in cells within which a small piece snaps onto another piece's top. */
const SNAP_DISTANCE = 1.5;

const rounded = ({ x, y }: Point): Point => ({ x: Math.round(x), y: Math.round(y) });

/** A wall piece follows the pointer round the corner, onto the other wall. */
function wallSpot(piece: Piece, by: Point): PieceSpot {
  const half = CATALOGUE[piece.piece].size[0] / 2;
  const across = (piece.wall === "right" ? piece.x + half : -piece.y - half) + by.x / CELL;
  const along = Math.round(Math.abs(across) - half);
  return across >= 0 ? { x: along, y: 0, wall: "right" } : { x: 0, y: along, wall: "left" };
}

function spotOnTop(piece: Piece, corner: Point, others: Piece[]): PieceSpot | undefined {
  const spots = others.flatMap((other) => {
    const top = topOf(other);
    if (!top) return [];
    const under = toFloor(corner, CATALOGUE[other.piece].top?.height);
    const put = clampedTo({ ...piece, ...rounded(under) }, top);
    const gap = distance(put, under);
    if (gap > SNAP_DISTANCE || !contains(top, footprintOf(put))) return [];
    return { put, cost: gap + (faultOf(put, [...others, put]) ? SNAP_DISTANCE : 0) };
  });
  return minBy(spots, ({ cost }) => cost)?.put;
}

/** Where a piece lands after a drag of `by`, in pixels of the room image. */
export function dropSpot(piece: Piece, pieces: Piece[], by: Point): PieceSpot {
  if (isHung(piece)) return putAt(piece, wallSpot(piece, by));
  const start = toPicture(piece, elevationOf(piece, pieces));
  const corner = { x: start.x + by.x, y: start.y + by.y };
  const others = pieces.filter((one) => one !== piece);
  const onTop = CATALOGUE[piece.piece].place === "small" && spotOnTop(piece, corner, others);
  return onTop || putAt(piece, { ...rounded(toFloor(corner)), wall: piece.wall });
}
