import fc from "fast-check";
import { expect, test } from "vitest";
import { anyCell } from "../../../test/rooms";
import { isBehind } from "./depth";
import { centreOf, toFloor, toPicture } from "./grid";

const side = fc.integer({ min: 1, max: 9 });
const anyFootprint = fc.tuple(anyCell, side, side).map(([cell, w, h]) => ({ ...cell, w, h }));
/** Also between two cells, in mid-step. */
const anyPoint = fc
  .tuple(anyCell, fc.integer({ min: 0, max: 7 }), fc.boolean())
  .map(([cell, eighths, isAlongX]) => {
    const { x, y } = centreOf(cell);
    return isAlongX ? { x: x + eighths / 8, y } : { x, y: y + eighths / 8 };
  });

const isIn = ({ x, y }, one) => x > one.x && x < one.x + one.w && y > one.y && y < one.y + one.h;
/** Whether the line of sight through a point meets the footprint, toward the eye or away from it. */
const meets = ({ x, y }, footprint, toward) =>
  Array.from({ length: 480 }, (_, at) => (toward * at) / 16).some((by) =>
    isIn({ x: x + by, y: y + by }, footprint),
  );

test("a piece on the line of sight hides a figure, and one beyond it does not", () => {
  const seen = { before: 0, beyond: 0 };
  const property = fc.property(anyPoint, anyFootprint, (point, footprint) => {
    // A figure keeps half a cell from every piece.
    const { x, y, w, h } = footprint;
    fc.pre(!isIn(point, { x: x - 0.5, y: y - 0.5, w: w + 1, h: h + 1 }));
    const [isBefore, isBeyond] = [meets(point, footprint, 1), meets(point, footprint, -1)];
    if (isBefore || isBeyond) {
      seen[isBefore ? "before" : "beyond"]++;
      expect(isBehind(point, footprint)).toBe(isBefore);
    }
  });
  fc.assert(property, { seed: 2004, numRuns: 2000 });
  expect(Math.min(seen.before, seen.beyond)).toBeGreaterThan(100);
});

test("a step toward the eye never takes a figure behind a piece, on either wall alike", () => {
  const property = fc.property(anyPoint, anyFootprint, ({ x, y }, footprint) => {
    const wasBehind = isBehind({ x, y }, footprint);
    for (const nearer of [
      { x: x + 1, y },
      { x, y: y + 1 },
    ])
      expect(isBehind(nearer, footprint) && !wasBehind).toBe(false);
    const mirrored = { x: footprint.y, y: footprint.x, w: footprint.h, h: footprint.w };
    expect(isBehind({ x: y, y: x }, mirrored)).toBe(wasBehind);
  });
  fc.assert(property, { seed: 2004, numRuns: 500 });
});

test("a pixel leads back to the point that it shows", () => {
  const property = fc.property(anyPoint, fc.nat(60), (point, height) => {
    expect(toFloor(toPicture(point, height), height)).toEqual(point);
  });
  fc.assert(property, { seed: 2004 });
});
