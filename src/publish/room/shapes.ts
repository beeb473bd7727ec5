// What each piece comes to in the finished picture.
import { boundsOf, outlined, type Picture } from "../../art/pixels";
import type { Rendering } from "../../art/room/render";
import { cheapest } from "../../model/room/cheapest";
import { cellsOf, type Point, type Rect } from "../../model/room/grid";
import type { Shape } from "./targets";

type Owners = Rendering["owners"];

export function maskOf(owners: Owners, pieces: number[]): Picture {
  const isOwn = (owner?: number) => owner !== undefined && pieces.includes(owner);
  return owners.map((row) => row.map((owner) => (isOwn(owner) ? "#000000" : undefined)));
}

/** Nothing, for a piece that others hide. */
export function shapeOf(mask: Picture): Shape | undefined {
  const bounds = boundsOf(mask);
  if (!bounds) return undefined;
  const gap = ({ x, y }: Point) =>
    Math.hypot(x - bounds.x - bounds.w / 2, y - bounds.y - bounds.h / 2);
  const painted = cellsOf(bounds).filter(({ x, y }) => mask[y]?.[x]);
  const seed = cheapest(painted, gap);
  return seed && { bounds, seed };
}

/** The ring around a piece that is pointed at. */
export function haloOf(mask: Picture): Picture {
  const ringed = outlined(
    outlined(mask, () => "#ffffff"),
    () => "#ffd84d",
  );
  return ringed.map((row, y) => row.map((color, x) => (mask[y]?.[x] ? undefined : color)));
}

/** How many pixels of a rectangle show one of these pieces. */
export function countIn(owners: Owners, { x, y, w, h }: Rect, pieces: Set<number>): number {
  let count = 0;
  for (const row of owners.slice(Math.max(0, y), Math.max(0, y + h))) {
    for (let at = x; at < x + w; at++) if (pieces.has(row[at] ?? -1)) count++;
  }
  return count;
}
