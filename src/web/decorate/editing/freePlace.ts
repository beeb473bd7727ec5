import { CATALOGUE, type PieceName } from "../../../model/room/catalogue";
import { minBy } from "../../../model/room/cheapest";
import {
  cellsOf,
  FLOOR,
  GRID_SIZE,
  type PixelRect,
  type Point,
  sharedArea,
} from "../../../model/room/grid";
import {
  faultOf,
  footprintOf,
  freeCellsOf,
  isObstacle,
  OWNERS_CELL,
  supportOf,
} from "../../../model/room/layout";
import type { Piece } from "../../../model/room/plan";
import { isHung } from "./arrange";

/** Toward the front, where nothing hides a new piece. */
const IDEAL_CELL: Point = { x: 12, y: 10 };

/** How many cells of other pieces lie right beside a rectangle. */
function crowding({ x, y, w, h }: PixelRect, pieces: Piece[]): number {
  const around = { x: x - 1, y: y - 1, w: w + 2, h: h + 2 };
  return pieces.reduce((sum, one) => sum + sharedArea(around, footprintOf(one)), 0);
}

/** A new piece at the best free position, or undefined if there is none. */
export function freePlaceFor(name: PieceName, pieces: Piece[]): Piece | undefined {
  const obstacles = pieces.filter(isObstacle);
  const free = (["right", "left"] as const)
    .flatMap((wall) => cellsOf(FLOOR).map((cell): Piece => ({ piece: name, ...cell, wall })))
    .filter((piece) => !faultOf(piece, [...pieces, piece]))
    // Do not put a new table under a small piece that stands on the floor.
    .filter((piece) => !pieces.some((one) => supportOf(one, [piece])));
  return minBy(free, (piece) => {
    const area = footprintOf(piece);
    if (isHung(piece))
      return Math.abs(piece.x + piece.y - GRID_SIZE / 2) + crowding(area, obstacles);
    const gap = Math.hypot(area.x + area.w / 2 - IDEAL_CELL.x, area.y + area.h / 2 - IDEAL_CELL.y);
    return gap + (CATALOGUE[name].place === "rug" ? 0 : crowding(area, obstacles));
  });
}

/** Where the figure stands while the room is being decorated. */
export function figureCellOf(pieces: Piece[]): Point | undefined {
  const obstacles = pieces.filter(isObstacle);
  return minBy(
    freeCellsOf(pieces),
    ({ x, y }) =>
      Math.hypot(x - OWNERS_CELL.x, y - OWNERS_CELL.y) +
      2 * crowding({ x, y, w: 2, h: 2 }, obstacles),
  );
}
