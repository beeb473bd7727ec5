import { CATALOGUE, type PieceName } from "../../../../model/room/catalogue";
import { minBy } from "../../../../model/room/cheapest";
import {
  cellsOf,
  distance,
  FLOOR,
  GRID_SIZE,
  grown,
  middleOf,
  overlapWith,
  type PixelRect,
  type Point,
} from "../../../../model/room/grid";
import { faultOf, footprintOf, obstaclesOf, supportOf } from "../../../../model/room/layout";
import type { Piece } from "../../../../model/room/plan";
import { isHung } from "./arrange";

/** Toward the front, where nothing hides a new piece. */
const IDEAL_CELL: Point = { x: 12, y: 10 };

/** How many cells of other pieces lie right beside a rectangle. */
const crowding = (area: PixelRect, obstacles: PixelRect[]) =>
  overlapWith(obstacles, grown(area, 1));

/** A new piece at the best free position, or undefined if there is none. */
export function freePlaceFor(name: PieceName, pieces: Piece[]): Piece | undefined {
  const obstacles = obstaclesOf(pieces);
  const free = (["right", "left"] as const)
    .flatMap((wall) => cellsOf(FLOOR).map((cell): Piece => ({ piece: name, ...cell, wall })))
    .filter((piece) => !faultOf(piece, [...pieces, piece]))
    // Do not put a new table under a small piece that stands on the floor.
    .filter((piece) => !pieces.some((one) => supportOf(one, [piece])));
  return minBy(free, (piece) => {
    const area = footprintOf(piece);
    if (isHung(piece))
      return Math.abs(piece.x + piece.y - GRID_SIZE / 2) + crowding(area, obstacles);
    const gap = distance(middleOf(area), IDEAL_CELL);
    return gap + (CATALOGUE[name].place === "rug" ? 0 : crowding(area, obstacles));
  });
}
