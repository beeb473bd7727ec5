import type { Size } from "../../../../../model/desktop/desktop";

export interface Rect extends Size {
  x: number;
  y: number;
}

/** Which edges move: -1 for the left or the top, 1 for the right or the bottom. */
export type Edge = [x: number, y: number];

/** This much of a title bar always stays on the screen: its buttons, and some more to hold. */
export const GRIP: Size = { width: 160, height: 30 };

export const clamp = (value: number, least: number, most: number) =>
  Math.round(Math.max(least, Math.min(value, most)));

/** No larger than the area, and with its title bar in reach. With `isWhole`, all of it is inside. */
export function fit(rect: Rect, min: Size, area: Size, isWhole?: boolean): Rect {
  const width = Math.min(clamp(rect.width, min.width, Infinity), area.width);
  const height = Math.min(clamp(rect.height, min.height, Infinity), area.height);
  const kept = isWhole ? { width, height } : GRIP;
  return {
    x: clamp(rect.x, Math.min(0, kept.width - width), area.width - kept.width),
    y: clamp(rect.y, 0, area.height - kept.height),
    width,
    height,
  };
}

function stretch(
  start: number,
  length: number,
  side: number,
  by: number,
  least: number,
  room: number,
) {
  const end = start + length;
  if (side < 0) {
    const moved = clamp(start + by, Math.min(0, start), Math.max(start, end - least));
    return [moved, end - moved] as const;
  }
  return [
    start,
    side > 0 ? clamp(length + by, Math.min(least, length), Math.max(length, room - start)) : length,
  ] as const;
}

/** The opposite edges stay where they are, also once the window is at its smallest. */
export function resize(
  rect: Rect,
  [sideX, sideY]: Edge,
  dx: number,
  dy: number,
  min: Size,
  area: Size,
): Rect {
  const [x, width] = stretch(rect.x, rect.width, sideX, dx, min.width, area.width);
  const [y, height] = stretch(rect.y, rect.height, sideY, dy, min.height, area.height);
  return { x, y, width, height };
}
