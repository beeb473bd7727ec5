// The floor is a square grid. From its far corner, x runs along the right wall and y along the left.

export const GRID_SIZE = 17;
/** A cell's side in scene units, which is also a step's horizontal distance in pixels. */
export const CELL = 8;
/** The size of the room image, in unscaled pixels. */
export const CANVAS = { width: 320, height: 210 } as const;
/** The position of the floor's far corner in the room image. */
export const CORNER = { x: CANVAS.width / 2, y: 66 } as const;

export type Wall = "left" | "right";

export interface Point {
  x: number;
  y: number;
}

/** In floor cells or in image pixels. */
export interface PixelRect extends Point {
  w: number;
  h: number;
}

export const centreOf = ({ x, y }: Point): Point => ({ x: x + 0.5, y: y + 0.5 });

export const middleOf = ({ x, y, w, h }: PixelRect): Point => ({ x: x + w / 2, y: y + h / 2 });

export const distance = (a: Point, b: Point) => Math.hypot(a.x - b.x, a.y - b.y);

export function grown({ x, y, w, h }: PixelRect, margin: number): PixelRect {
  return { x: x - margin, y: y - margin, w: w + 2 * margin, h: h + 2 * margin };
}

/** Projects a floor point, raised by `height` pixels, into the room image. */
export function toPicture({ x, y }: Point, height = 0): Point {
  return { x: CORNER.x + (x - y) * CELL, y: CORNER.y + ((x + y) * CELL) / 2 - height };
}

/** The inverse of `toPicture`: the floor coordinates of a pixel, on the plane at `height`. */
export function toFloor(pixel: Point, height = 0): Point {
  const [across, down] = [pixel.x - CORNER.x, pixel.y - CORNER.y + height];
  return { x: (down + across / 2) / CELL, y: (down - across / 2) / CELL };
}

export function sharedArea(a: PixelRect, b: PixelRect): number {
  const across = Math.min(a.x + a.w, b.x + b.w) - Math.max(a.x, b.x);
  const down = Math.min(a.y + a.h, b.y + b.h) - Math.max(a.y, b.y);
  return Math.max(0, across) * Math.max(0, down);
}

export const overlapWith = (rects: PixelRect[], rect: PixelRect) =>
  rects.reduce((sum, other) => sum + sharedArea(rect, other), 0);

export const contains = (outer: PixelRect, inner: PixelRect) =>
  sharedArea(outer, inner) === inner.w * inner.h;

export const FLOOR: PixelRect = { x: 0, y: 0, w: GRID_SIZE, h: GRID_SIZE };

export function cellsOf({ x, y, w, h }: PixelRect): Point[] {
  return Array.from({ length: w * h }, (_, at) => ({ x: x + (at % w), y: y + Math.floor(at / w) }));
}
