import type { Point, Rect } from "./grid";

const beyond = (at: number, from: number, length: number) =>
  at - Math.min(Math.max(at, from), from + length);

/** Whether a piece hides what stands at a point: its nearest edge is then closer to the viewer. */
export function isBehind({ x, y }: Point, footprint: Rect): boolean {
  return beyond(x, footprint.x, footprint.w) + beyond(y, footprint.y, footprint.h) < 0;
}
