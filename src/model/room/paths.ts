import { minBy } from "./cheapest";
import { contains, distance, FLOOR, GRID_SIZE, type PixelRect, type Point } from "./grid";

/** In the order of the sprite sheet's rows: down-right on screen, then clockwise. */
export const DIRECTIONS: Point[] = [
  { x: 1, y: 0 },
  { x: 0, y: 1 },
  { x: -1, y: 0 },
  { x: 0, y: -1 },
];

export const stepFrom = ({ x, y }: Point, by: Point): Point => ({ x: x + by.x, y: y + by.y });

export function isFree(cell: Point, obstacles: PixelRect[]): boolean {
  const square = { ...cell, w: 1, h: 1 };
  return contains(FLOOR, square) && !obstacles.some((one) => contains(one, square));
}

const keyOf = ({ x, y }: Point) => y * 2 * GRID_SIZE + x;

/** Breadth-first search: every reachable cell, nearest first, with its distance in steps. */
export function reachableFrom(start: Point, obstacles: PixelRect[]) {
  const reached = new Map([[keyOf(start), { cell: start, steps: 0 }]]);
  // A Map's iterator also visits entries added during iteration, so the Map is the queue.
  for (const { cell, steps } of reached.values()) {
    for (const next of DIRECTIONS.map((by) => stepFrom(cell, by))) {
      if (!reached.has(keyOf(next)) && isFree(next, obstacles))
        reached.set(keyOf(next), { cell: next, steps: steps + 1 });
    }
  }
  return reached;
}

/**
 * A shortest path from a free cell to the goal, or to the reachable cell nearest to the goal.
 * The path goes straight for as long as it can, because a zigzag looks unnatural.
 */
export function findPath(start: Point, goal: Point, obstacles: PixelRect[]): Point[] {
  const reachable = [...reachableFrom(start, obstacles).values()].map(({ cell }) => cell);
  const end = minBy(reachable, (cell) => distance(cell, goal)) ?? start;
  const toEnd = reachableFrom(end, obstacles);
  const stepsLeft = (cell: Point) => toEnd.get(keyOf(cell))?.steps ?? Number.POSITIVE_INFINITY;

  function onward(cell: Point, heading: Point[]): Point[] {
    const by = [...heading, ...DIRECTIONS].find(
      (one) => stepsLeft(stepFrom(cell, one)) < stepsLeft(cell),
    );
    return by ? [stepFrom(cell, by), ...onward(stepFrom(cell, by), [by])] : [];
  }
  return onward(start, []);
}
