import { CATALOGUE, type PieceName } from "../../../model/room/catalogue";
import { cheapest } from "../../../model/room/cheapest";
import {
  cellsOf,
  FLOOR,
  GRID_SIZE,
  type Point,
  type Rect,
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
const SHOWN_WELL: Point = { x: 12, y: 10 };

/** How many cells of other pieces lie right beside a rectangle. */
function crowding({ x, y, w, h }: Rect, pieces: Piece[]): number {
  const around = { x: x - 1, y: y - 1, w: w + 2, h: h + 2 };
  return pieces.reduce((sum, one) => sum + sharedArea(around, footprintOf(one)), 0);
}

/** A new piece where it has room, or nothing. */
export function freePlaceFor(name: PieceName, pieces: Piece[]): Piece | undefined {
  const obstacles = pieces.filter(isObstacle);
  const free = (["right", "left"] as const)
    .flatMap((wall) => cellsOf(FLOOR).map((cell): Piece => ({ piece: name, ...cell, wall })))
    .filter((piece) => !faultOf(piece, [...pieces, piece]))
    // A table must not slide under what stands on the floor.
    .filter((piece) => !pieces.some((one) => supportOf(one, [piece])));
  return cheapest(free, (piece) => {
    const area = footprintOf(piece);
    if (isHung(piece))
      return Math.abs(piece.x + piece.y - GRID_SIZE / 2) + crowding(area, obstacles);
    const gap = Math.hypot(area.x + area.w / 2 - SHOWN_WELL.x, area.y + area.h / 2 - SHOWN_WELL.y);
    return gap + (CATALOGUE[name].place === "rug" ? 0 : crowding(area, obstacles));
  });
}

/** Where the figure stands while the room is being decorated. */
export function figureCellOf(pieces: Piece[]): Point | undefined {
  const obstacles = pieces.filter(isObstacle);
  return cheapest(
    freeCellsOf(pieces),
    ({ x, y }) =>
      Math.hypot(x - OWNERS_CELL.x, y - OWNERS_CELL.y) +
      2 * crowding({ x, y, w: 2, h: 2 }, obstacles),
  );
}
