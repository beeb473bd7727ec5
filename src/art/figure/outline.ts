import { ADJACENT, type Bitmap, outlined } from "../pixels";

type Ink = (color: string) => string;

/** Outlines `layer` only where it overlaps `under`. The figure's outline covers the rest. */
export function outlinedOver(under: Bitmap, layer: Bitmap, ink: Ink): Bitmap {
  return outlined(layer, ink).map((row, y) =>
    row.map((color, x) => layer[y]?.[x] ?? (under[y]?.[x] && color)),
  );
}

/** Fills enclosed transparent pixels (beside a plait, say), where the floor would show through. */
export function fillHoles(picture: Bitmap): Bitmap {
  const isEnclosed = picture.map((row) => row.map((color) => !color));
  const outside: [x: number, y: number][] = picture.flatMap((row, y) => [
    [-1, y],
    [row.length, y],
  ]);
  for (const [x, y] of outside) {
    for (const [dx, dy] of ADJACENT) {
      const row = isEnclosed[y + dy];
      if (!row?.[x + dx]) continue;
      row[x + dx] = false;
      outside.push([x + dx, y + dy]);
    }
  }
  return picture.map((row, y) =>
    row.map((color, x) => (isEnclosed[y]?.[x] ? row.slice(0, x).findLast(Boolean) : color)),
  );
}
