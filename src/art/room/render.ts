// Shades and outlines a scene as a pixel artist would.
import { CANVAS, CELL, type Rect } from "../../model/room/grid";
import { AROUND, inkOf, mix, type Picture, shade } from "../pixels";
import { type Hit, type Hits, hitsOf } from "./hits";
import type { Part, Scene } from "./scene";
import { cross, type Vector } from "./solids";

const TO_LIGHT: Vector = [0.22, 0.4, 1];
const UP: Vector = [0.01, 0.01, 1];
const SHADOW_REACH = 4;
const NEIGHBOURS = AROUND.toReversed();
export const WHOLE_PICTURE: Rect = { x: 0, y: 0, w: CANVAS.width, h: CANVAS.height };

type Casters = (point: Vector) => Part[];

/** The parts that can cast a shadow on each cell, so that a pixel tries only a few. */
function castersOf({ parts }: Scene): Casters {
  const solid = parts.filter(({ thing }) => thing.kind === "solid");
  const known = new Map<number, Part[]>();
  const reaches = ([from, to]: Part["bounds"][0], cell: number) =>
    from - SHADOW_REACH < (cell + 1) * CELL && to + SHADOW_REACH > cell * CELL;
  return (point) => {
    const column = Math.floor(point[0] / CELL);
    const row = Math.floor(point[1] / CELL);
    const near =
      known.get(row * 1000 + column) ??
      solid.filter(({ bounds }) => reaches(bounds[0], column) && reaches(bounds[1], row));
    known.set(row * 1000 + column, near);
    return near;
  };
}

function isShadowed({ point, part, thing }: Hit, casters: Casters): boolean {
  const [x, y, z] = point;
  // On the floor a shadow is nudged forward, or its own caster would hide it.
  const isOnFloor = z < 1.1 && thing.kind !== "solid";
  const from: Vector = isOnFloor ? [x - 2.2, y - 1.4, z] : [x + 0.05, y + 0.05, z + 0.05];
  return casters(point).some((caster) => {
    const crossing = caster !== part && cross(caster, from, isOnFloor ? UP : TO_LIGHT);
    return crossing && crossing.leave > 0.3 && crossing.enter < (isOnFloor ? 20 : 6);
  });
}

function lightOf(hit: Hit, below: Hit | undefined, casters: Casters): number {
  if (!hit.normal || !hit.part) return 0;
  const [nx, ny, nz] = hit.normal;
  const turned = Math.round(
    2 * Math.max(0, nx) ** 2 + Math.max(0, ny) ** 2 + 3 * Math.min(0, nz) ** 2,
  );
  const isRim = nz === 1 && below?.part === hit.part && below.normal?.[2] !== 1;
  const isGleam = hit.part.shape === "ball" && nz > 0.88 && ny > nx;
  const light = (isRim || isGleam ? 1 : 0) - turned * (hit.thing.kind === "shell" ? 0.35 : 0.55);
  return isShadowed(hit, casters) ? Math.min(light, 0) - 1 : light;
}

function glowing(color: string, { point, thing }: Hit, { glows }: Scene, dither: number): string {
  if (thing.kind === "solid") return color;
  return glows.reduce((lit, { at, radius, color: light }) => {
    const square = (at[0] - point[0]) ** 2 + (at[1] - point[1]) ** 2 + (at[2] - point[2]) ** 2;
    const distance = Math.sqrt(square) + dither;
    return distance < radius ? mix(lit, light, distance < radius * 0.68 ? 0.42 : 0.2) : lit;
  }, color);
}

/** A thing's outline falls on whatever is behind it. Between its own parts the line is softer. */
function edgeAt(hits: Hits, x: number, y: number): Hit | undefined {
  const own = hits[y]?.[x];
  for (const step of NEIGHBOURS) {
    const other = hits[y + step[1]]?.[x + step[0]];
    if (!other || (own && other.thing.kind !== "solid")) continue;
    const gap = other.point[2] - (own?.point[2] ?? -99);
    if (other.thing !== own?.thing && (own?.thing.kind !== "solid" || gap > -0.2)) return other;
    if (own && other.part !== own.part && gap > 3.5 && !own.color.startsWith("!")) return own;
  }
  return undefined;
}

export interface Rendering {
  picture: Picture;
  /** For each pixel, the number of the piece that it shows or outlines. */
  owners: (number | undefined)[][];
}

export function render(scene: Scene, area = WHOLE_PICTURE): Rendering {
  const hits = hitsOf(scene, area);
  const casters = castersOf(scene);
  const edges = hits.map((row, y) => row.map((_, x) => edgeAt(hits, x, y)));
  const picture = hits.map((row, y) =>
    row.map((hit, x) => {
      const edge = edges[y]?.[x];
      if (!hit || (edge && edge !== hit)) return edge && inkOf(edge.color);
      const light = hit.color.startsWith("!") ? 0 : lightOf(hit, hits[y + 1]?.[x], casters);
      const dither = ((area.x + x + area.y + y) & 1) * 1.6;
      const color = glowing(shade(hit.color, light), hit, scene, dither);
      return edge ? shade(color, -1.6) : color;
    }),
  );
  const owners = hits.map((row, y) => row.map((hit, x) => (edges[y]?.[x] ?? hit)?.thing.piece));
  return { picture, owners };
}
