// The lines around a figure and between its parts.
import { AROUND, outlined, type Picture } from "../pixels";

type Ink = (color: string) => string;

/** A layer with its outline, but only where that covers something: the figure's own does the rest. */
export function edgedOver(under: Picture, layer: Picture, ink: Ink): Picture {
  return outlined(layer, ink).map((row, y) =>
    row.map((color, x) => layer[y]?.[x] ?? (under[y]?.[x] && color)),
  );
}

/** Closes the gaps that outlines shut in, as by a plait or a raised arm, where the floor would glint. */
export function plugged(picture: Picture): Picture {
  const isShutIn = picture.map((row) => row.map((color) => !color));
  const outside: [x: number, y: number][] = picture.flatMap((row, y) => [
    [-1, y],
    [row.length, y],
  ]);
  for (const [x, y] of outside) {
    for (const [dx, dy] of AROUND) {
      const row = isShutIn[y + dy];
      if (!row?.[x + dx]) continue;
      row[x + dx] = false;
      outside.push([x + dx, y + dy]);
    }
  }
  return picture.map((row, y) =>
    row.map((color, x) => (isShutIn[y]?.[x] ? row.slice(0, x).findLast(Boolean) : color)),
  );
}
