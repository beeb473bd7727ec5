import fc from "fast-check";
import { expect, test } from "vitest";
import { anyCell, anyPieces } from "../../../test/rooms";
import { cellsOf, FLOOR, GRID_SIZE } from "./grid";
import { freeCellsOf, obstaclesOf } from "./layout";
import { findPath } from "./paths";

const isIn = ({ x, y }, one) => x >= one.x && x < one.x + one.w && y >= one.y && y < one.y + one.h;
const isOpen = (cell, obstacles) => isIn(cell, FLOOR) && !obstacles.some((one) => isIn(cell, one));

/** By relaxing every cell until nothing changes, which shares no code with the search. */
function stepsFrom(start, obstacles) {
  const steps = Array.from({ length: GRID_SIZE }, () => Array(GRID_SIZE).fill(Infinity));
  steps[start.y][start.x] = 0;
  const open = cellsOf(FLOOR).filter((cell) => isOpen(cell, obstacles));
  for (let hasChanged = true; hasChanged; ) {
    hasChanged = false;
    for (const { x, y } of open) {
      const around = [steps[y - 1]?.[x], steps[y + 1]?.[x], steps[y][x - 1], steps[y][x + 1]];
      const best = 1 + Math.min(...around.map((one) => one ?? Infinity));
      hasChanged ||= best < steps[y][x];
      steps[y][x] = Math.min(best, steps[y][x]);
    }
  }
  return steps;
}

test("a walk keeps off the furniture, is as short as can be, and ends nearest its goal", () => {
  const property = fc.property(anyPieces, fc.nat(), anyCell, (pieces, pick, goal) => {
    const [free, obstacles] = [freeCellsOf(pieces), obstaclesOf(pieces)];
    const start = free[pick % free.length];
    const walk = [start, ...findPath(start, goal, obstacles)];
    const strides = walk.slice(1).map(({ x, y }, at) => Math.hypot(x - walk[at].x, y - walk[at].y));
    expect(strides.filter((stride) => stride !== 1)).toEqual([]);
    expect(walk.filter((cell) => !isOpen(cell, obstacles))).toEqual([]);

    const [steps, end] = [stepsFrom(start, obstacles), walk.at(-1)];
    expect(strides.length).toBe(steps[end.y][end.x]);
    const gap = ({ x, y }) => Math.hypot(x - goal.x, y - goal.y);
    expect(gap(end)).toBe(Math.min(...free.filter(({ x, y }) => steps[y][x] < Infinity).map(gap)));
  });
  fc.assert(property, { seed: 2004, numRuns: 150 });
});

test("on an open floor a walk turns once at most", () => {
  const property = fc.property(anyCell, anyCell, (start, goal) => {
    const walk = [start, ...findPath(start, goal, [])];
    const axes = walk.slice(1).map(({ x }, at) => (x === walk[at].x ? "y" : "x"));
    expect(axes.join("")).toMatch(/^(x*y*|y*x*)$/);
    expect(walk.at(-1)).toEqual(goal);
  });
  fc.assert(property, { seed: 2004, numRuns: 50 });
});

test("a figure that is walled in stays where it is", () => {
  const walls = [
    { x: 1, y: 0, w: 1, h: 2 },
    { x: 0, y: 1, w: 1, h: 1 },
  ];
  expect(findPath({ x: 0, y: 0 }, { x: 9, y: 9 }, walls)).toEqual([]);
});
