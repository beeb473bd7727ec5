// Renders a scene as pixel art: stepped shading, shadows, glows and outlines.
import { CANVAS, CELL, type PixelRect } from "../../model/room/grid";
import { ADJACENT, type Bitmap, mix, outlineColorOf, shade } from "../pixels";
import { castRays, type Hit, type Hits } from "./hits";
import type { IsoScene, ScenePart } from "./scene";
import { intersect, type Vector } from "./solids";

const TO_LIGHT: Vector = [0.22, 0.4, 1];
const UP: Vector = [0.01, 0.01, 1];
const SHADOW_REACH = 4;
const NEIGHBOURS = ADJACENT.toReversed();
export const WHOLE_PICTURE: PixelRect = { x: 0, y: 0, w: CANVAS.width, h: CANVAS.height };

type Casters = (point: Vector) => ScenePart[];

/** Caches the parts that can shadow each floor cell, so that a pixel tests only a few. */
function castersOf({ parts }: IsoScene): Casters {
  const solid = parts.filter(({ object }) => object.kind === "solid");
  const known = new Map<number, ScenePart[]>();
  const reaches = ([from, to]: ScenePart["bounds"][0], cell: number) =>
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

function isShadowed({ point, part, object }: Hit, casters: Casters): boolean {
  const [x, y, z] = point;
  // Offset floor shadows toward the viewer, or the object that casts one would hide it.
  const isOnFloor = z < 1.1 && object.kind !== "solid";
  const from: Vector = isOnFloor ? [x - 2.2, y - 1.4, z] : [x + 0.05, y + 0.05, z + 0.05];
  return casters(point).some((caster) => {
    const crossing = caster !== part && intersect(caster, from, isOnFloor ? UP : TO_LIGHT);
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
  const light =
    (isRim || isGleam ? 1 : 0) - turned * (hit.object.kind === "backdrop" ? 0.35 : 0.55);
  return isShadowed(hit, casters) ? Math.min(light, 0) - 1 : light;
}

function glow(color: string, { point, object }: Hit, { glows }: IsoScene, dither: number): string {
  if (object.kind === "solid") return color;
  return glows.reduce((lit, { at, radius, color: light }) => {
    const square = (at[0] - point[0]) ** 2 + (at[1] - point[1]) ** 2 + (at[2] - point[2]) ** 2;
    const distance = Math.sqrt(square) + dither;
    return distance < radius ? mix(lit, light, distance < radius * 0.68 ? 0.42 : 0.2) : lit;
  }, color);
}

/** The hit that this pixel outlines: a nearer object's, or its own at a step between parts. */
function edgeAt(hits: Hits, x: number, y: number): Hit | undefined {
  const own = hits[y]?.[x];
  for (const step of NEIGHBOURS) {
    const other = hits[y + step[1]]?.[x + step[0]];
    if (!other || (own && other.object.kind !== "solid")) continue;
    const gap = other.point[2] - (own?.point[2] ?? -99);
    if (other.object !== own?.object && (own?.object.kind !== "solid" || gap > -0.2)) return other;
    if (own && other.part !== own.part && gap > 3.5 && !own.color.startsWith("!")) return own;
  }
  return undefined;
}

export interface Rendering {
  picture: Bitmap;
  /** For each pixel, the index of the piece that it shows or outlines. */
  pieceMap: (number | undefined)[][];
}

export function render(scene: IsoScene, area = WHOLE_PICTURE): Rendering {
  const hits = castRays(scene, area);
  const casters = castersOf(scene);
  const edges = hits.map((row, y) => row.map((_, x) => edgeAt(hits, x, y)));
  const picture = hits.map((row, y) =>
    row.map((hit, x) => {
      const edge = edges[y]?.[x];
      if (!hit || (edge && edge !== hit)) return edge && outlineColorOf(edge.color);
      const light = hit.color.startsWith("!") ? 0 : lightOf(hit, hits[y + 1]?.[x], casters);
      const dither = ((area.x + x + area.y + y) & 1) * 1.6;
      const color = glow(shade(hit.color, light), hit, scene, dither);
      return edge ? shade(color, -1.6) : color;
    }),
  );
  const pieceMap = hits.map((row, y) => row.map((hit, x) => (edges[y]?.[x] ?? hit)?.object.piece));
  return { picture, pieceMap };
}
