// Looks into a scene at 2:1, one ray a pixel, then shades and outlines it as a pixel artist would.

import { AROUND, blank, inkOf, mix, outlined, type Picture, shade } from "../pixels";
import { CANVAS } from "./canvas";
import type { Part, Scene, Thing } from "./scene";
import { cross, type Vector } from "./solids";

/** Where the floor's far corner is. */
const CORNER = { x: CANVAS.width / 2, y: 66 };
const TO_EYE: Vector = [1, 1, 1];
const TO_LIGHT: Vector = [0.22, 0.4, 1];
const UP: Vector = [0.01, 0.01, 1];

interface Hit {
  thing: Thing;
  /** Higher is nearer to the eye. */
  point: Vector;
  color: string;
  part?: Part;
  normal?: Vector;
}

type Hits = (Hit | undefined)[][];

function colorAt({ paint, bounds, thing }: Part, point: Vector, [nx, ny, nz]: Vector) {
  if (typeof paint === "string") return paint;
  const inside = (axis: 0 | 1 | 2, distance: number) =>
    Math.floor(Math.max(0, Math.min(distance, bounds[axis][1] - bounds[axis][0] - 0.01)));
  const [x, y] = [inside(0, point[0] - bounds[0][0]), inside(1, point[1] - bounds[1][0])];
  const isRight = thing.wall === "right";
  const face = nz > Math.max(nx, ny) ? "top" : ny > nx === isRight ? "front" : "side";
  const down = inside(2, bounds[2][1] - point[2]);
  return paint({ face, u: isRight ? x : y, d: isRight ? y : x, down });
}

function lookAt(parts: Part[], column: number, row: number): Hit | undefined {
  const [across, down] = [column + 0.5 - CORNER.x, row + 0.5 - CORNER.y];
  const origin: Vector = [down + across / 2, down - across / 2, 0];
  let nearest: Hit | undefined;
  for (const part of parts) {
    const [[x0, x1], [y0, y1]] = part.bounds;
    if (across < x0 - y1 || across > x1 - y0) continue;
    const { leave = -99, normal } = cross(part, origin, TO_EYE) ?? {};
    if (!normal || (nearest && leave < nearest.point[2])) continue;
    const point: Vector = [origin[0] + leave, origin[1] + leave, leave];
    const color = colorAt(part, point, normal);
    if (color) nearest = { thing: part.thing, point, color, part, normal };
  }
  return nearest;
}

function addSprites(hits: Hits, { sprites }: Scene): void {
  for (const { thing, picture, foot } of sprites) {
    const [x, y, z] = foot;
    const left = Math.round(CORNER.x + x - y - (picture[0]?.length ?? 0) / 2);
    const top = Math.round(CORNER.y + (x + y) / 2 - z) - picture.length;
    for (const [row, colors] of picture.entries()) {
      for (const [column, color] of colors.entries()) {
        const line = hits[top + row];
        const height = z + picture.length - row + 3;
        if (!color || !line || (line[left + column]?.point[2] ?? -99) > height) continue;
        line[left + column] = { thing, point: [x, y, height], color };
      }
    }
  }
}

function isShadowed({ point: [x, y, z], part, thing }: Hit, casters: Part[]): boolean {
  // On the floor a shadow is nudged forward, or its own caster would hide it.
  const isOnFloor = z < 1.1 && thing.kind !== "solid";
  const from: Vector = isOnFloor ? [x - 2.2, y - 1.4, z] : [x + 0.05, y + 0.05, z + 0.05];
  return casters.some((caster) => {
    const [[x0, x1], [y0, y1]] = caster.bounds;
    if (x < x0 - 4 || x > x1 + 4 || y < y0 - 4 || y > y1 + 4) return false;
    const crossing = caster !== part && cross(caster, from, isOnFloor ? UP : TO_LIGHT);
    return crossing && crossing.leave > 0.3 && crossing.enter < (isOnFloor ? 20 : 6);
  });
}

function lightOf(hits: Hits, x: number, y: number, casters: Part[]): number {
  const hit = hits[y]?.[x];
  if (!hit?.normal || !hit.part) return 0;
  const [nx, ny, nz] = hit.normal;
  const turned = Math.round(
    2 * Math.max(0, nx) ** 2 + Math.max(0, ny) ** 2 + 3 * Math.min(0, nz) ** 2,
  );
  const below = hits[y + 1]?.[x];
  const isRim = nz === 1 && below?.part === hit.part && below.normal?.[2] !== 1;
  const isGleam = hit.part.shape === "ball" && nz > 0.88 && ny > nx;
  const light = (isRim || isGleam ? 1 : 0) - turned * (hit.thing.kind === "shell" ? 0.35 : 0.55);
  return isShadowed(hit, casters) ? Math.min(light, 0) - 1 : light;
}

function glowing(color: string, { point, thing }: Hit, { glows }: Scene, dither: number): string {
  if (thing.kind === "solid") return color;
  return glows.reduce((lit, { at, radius, color: light }) => {
    const distance = Math.hypot(...at.map((part, axis) => part - (point[axis] ?? 0))) + dither;
    return distance < radius ? mix(lit, light, distance < radius * 0.68 ? 0.42 : 0.2) : lit;
  }, color);
}

/** A thing's outline falls on whatever is behind it. Between its own parts the line is softer. */
function lined(color: string, hits: Hits, x: number, y: number): string | undefined {
  const own = hits[y]?.[x];
  for (const [dx, dy] of AROUND.toReversed()) {
    const other = hits[y + dy]?.[x + dx];
    if (!other || (own && other.thing.kind !== "solid")) continue;
    const gap = other.point[2] - (own?.point[2] ?? -99);
    if (other.thing !== own?.thing && (own?.thing.kind !== "solid" || gap > -0.2))
      return inkOf(other.color);
    if (own && other.part !== own.part && gap > 3.5 && !own.color.startsWith("!"))
      return shade(color, -1.6);
  }
  return own && color;
}

export function render(scene: Scene): { picture: Picture; maskOf(spot: string): Picture } {
  const { width, height } = CANVAS;
  const hits: Hits = blank(width, height).map((row, y) =>
    row.map((_, x) => lookAt(scene.parts, x, y)),
  );
  addSprites(hits, scene);
  const casters = scene.parts.filter(({ thing }) => thing.kind === "solid");
  const picture = hits.map((row, y) =>
    row.map((hit, x) => {
      if (!hit) return lined("", hits, x, y);
      const shaded = hit.color.startsWith("!")
        ? hit.color
        : shade(hit.color, lightOf(hits, x, y, casters));
      return lined(glowing(shaded, hit, scene, ((x + y) % 2) * 1.6), hits, x, y);
    }),
  );
  const maskOf = (spot: string) =>
    outlined(
      hits.map((row) => row.map((hit) => (hit?.thing.spot === spot ? hit.color : undefined))),
      inkOf,
    );
  return { picture, maskOf };
}
