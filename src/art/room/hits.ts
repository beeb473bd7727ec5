// Casts one ray per pixel, in a 2:1 isometric projection, to find the nearest surface.

import { clamp } from "../../model/clamp";
import { CORNER, type PixelRect, type Point } from "../../model/room/grid";
import { blank } from "../pixels";
import type { IsoScene, SceneObject, ScenePart } from "./scene";
import { intersect, type Vector } from "./solids";

const TO_EYE: Vector = [1, 1, 1];

export interface Hit {
  object: SceneObject;
  /** Its z doubles as the depth: along one ray, a higher point is nearer to the viewer. */
  point: Vector;
  color: string;
  part?: ScenePart;
  normal?: Vector;
}

export type Hits = (Hit | undefined)[][];

/** Projects a point of the scene into the room image. */
export function pixelOf(x: number, y: number, z: number): Point {
  return { x: CORNER.x + x - y, y: CORNER.y + (x + y) / 2 - z };
}

function colorAt({ paint, bounds, object }: ScenePart, point: Vector, normal: Vector) {
  if (typeof paint === "string") return paint;
  const inside = (axis: 0 | 1 | 2, distance: number) =>
    Math.floor(clamp(distance, 0, bounds[axis][1] - bounds[axis][0] - 0.01));
  const x = inside(0, point[0] - bounds[0][0]);
  const y = inside(1, point[1] - bounds[1][0]);
  const isRight = object.wall === "right";
  const isUpright = normal[2] <= Math.max(normal[0], normal[1]);
  const face = !isUpright ? "top" : normal[1] > normal[0] === isRight ? "front" : "side";
  const down = inside(2, bounds[2][1] - point[2]);
  return paint({ face, u: isRight ? x : y, d: isRight ? y : x, down });
}

function addPart(hits: Hits, part: ScenePart, area: PixelRect): void {
  const [[x0, x1], [y0, y1], [z0, z1]] = part.bounds;
  const [left, top] = [CORNER.x - area.x, CORNER.y - area.y];
  const [firstColumn, lastColumn] = [Math.floor(left + x0 - y1), left + x1 - y0];
  const [firstRow, lastRow] = [Math.floor(top + (x0 + y0) / 2 - z1), top + (x1 + y1) / 2 - z0];
  for (let row = Math.max(0, firstRow); row < lastRow; row++) {
    const line = hits[row];
    if (!line) return;
    for (let column = Math.max(0, firstColumn); column < Math.min(area.w, lastColumn); column++) {
      const across = column + 0.5 - left;
      const down = row + 0.5 - top;
      const origin: Vector = [down + across / 2, down - across / 2, 0];
      const crossing = intersect(part, origin, TO_EYE);
      if (!crossing || crossing.leave < (line[column]?.point[2] ?? -99)) continue;
      const { leave, normal } = crossing;
      const point: Vector = [origin[0] + leave, origin[1] + leave, leave];
      const color = colorAt(part, point, normal);
      if (color) line[column] = { object: part.object, point, color, part, normal };
    }
  }
}

function addSprite(
  hits: Hits,
  { object, picture, foot }: IsoScene["sprites"][number],
  area: PixelRect,
) {
  const [x, y, z] = foot;
  const pixel = pixelOf(x, y, z);
  const left = Math.round(pixel.x - (picture[0]?.length ?? 0) / 2) - area.x;
  const top = Math.round(pixel.y) - picture.length - area.y;
  for (const [row, colors] of picture.entries()) {
    for (const [column, color] of colors.entries()) {
      const [line, at] = [hits[top + row], left + column];
      const height = z + picture.length - row + 3;
      if (!color || !line || at < 0 || at >= area.w) continue;
      if ((line[at]?.point[2] ?? -99) <= height)
        line[at] = { object, point: [x, y, height], color };
    }
  }
}

export function castRays({ parts, sprites }: IsoScene, area: PixelRect): Hits {
  const hits = blank<Hit>(area.w, area.h);
  for (const part of parts) addPart(hits, part, area);
  for (const sprite of sprites) addSprite(hits, sprite, area);
  return hits;
}
