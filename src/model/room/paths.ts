import { contains, FLOOR, GRID_SIZE, type Point, type Rect } from "./grid";

/** In the order of a figure's sheet: down and right on the screen, and so on clockwise. */
export const DIRECTIONS: Point[] = [
  { x: 1, y: 0 },
  { x: 0, y: 1 },
  { x: -1, y: 0 },
  { x: 0, y: -1 },
];

export const stepFrom = ({ x, y }: Point, by: Point): Point => ({ x: x + by.x, y: y + by.y });

export function isFree(cell: Point, obstacles: Rect[]): boolean {
  const square = { ...cell, w: 1, h: 1 };
  return contains(FLOOR, square) && !obstacles.some((one) => contains(one, square));
}

const keyOf = ({ x, y }: Point) => y * 2 * GRID_SIZE + x;

/** Every cell that can be reached, nearest first, with the steps that it takes. */
export function reachableFrom(start: Point, obstacles: Rect[]) {
  const reached = new Map([[keyOf(start), { cell: start, steps: 0 }]]);
  // A map's iterator also visits what is added meanwhile, so the map is its own queue.
  for (const { cell, steps } of reached.values()) {
    for (const next of DIRECTIONS.map((by) => stepFrom(cell, by))) {
      if (!reached.has(keyOf(next)) && isFree(next, obstacles))
        reached.set(keyOf(next), { cell: next, steps: steps + 1 });
    }
  }
  return reached;
}

/**
 * The cells of a shortest walk from a free cell to the goal, or to the nearest that can be reached.
 * It keeps its direction for as long as it can, because a zigzag looks drunk.
 */
export function findPath(start: Point, goal: Point, obstacles: Rect[]): Point[] {
  const gap = ({ x, y }: Point) => Math.hypot(x - goal.x, y - goal.y);
  const end = [...reachableFrom(start, obstacles).values()].reduce(
    (best, { cell }) => (gap(cell) < gap(best) ? cell : best),
    start,
  );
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
