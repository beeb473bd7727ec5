import { clamp } from "../clamp";
import type { PixelRect, Point } from "./grid";

const beyond = (at: number, from: number, length: number) => at - clamp(at, from, from + length);

/** Depth order: whether a point is behind a footprint, whose piece must then be drawn over it. */
export function isBehind({ x, y }: Point, footprint: PixelRect): boolean {
  return beyond(x, footprint.x, footprint.w) + beyond(y, footprint.y, footprint.h) < 0;
}
