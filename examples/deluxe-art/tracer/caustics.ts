// Rays from the eye seldom find a lamp behind glass, so that light is traced forward to the floor.
import { hash } from "../../../src/art/hash";
import { throughGlass } from "./bounce";
import { firstHit, normalOf, type Shape } from "./shapes";
import { dot, onDisc, plus, scaled, times, unit, type Vector } from "./vector";

const [CELLS, PER_UNIT, PHOTONS] = [512, 32, 400_000];

export const cellAt = (x: number, z: number) =>
  Math.max(Math.abs(x), Math.abs(z)) * PER_UNIT < CELLS / 2
    ? Math.floor(z * PER_UNIT + CELLS / 2) * CELLS + Math.floor(x * PER_UNIT + CELLS / 2)
    : CELLS * CELLS;

export function causticsOf(shapes: Shape[], lamps: Shape[]): (Vector | undefined)[] {
  const floor = Array<Vector | undefined>(CELLS * CELLS + 1).fill(undefined);
  const solids = shapes.filter((shape) => !lamps.includes(shape));
  for (const glass of shapes.filter(({ surface }) => surface.finish === "glass")) {
    for (const lamp of lamps) {
      const between = plus(glass.at, lamp.at, -1);
      const spread = (lamp.radius * glass.radius * PER_UNIT) ** 2 / dot(between, between);
      const on = ({ at, radius }: Shape, u: number, v: number) =>
        plus(at, onDisc(unit(between), radius, u % 1, v % 1));
      for (let photon = 0; photon < PHOTONS; photon++) {
        let from = on(lamp, photon * 0.8566749, photon * 0.7338919);
        let ray = unit(plus(on(glass, photon * 0.6287067, photon * 0.5385973), from, -1));
        let power = scaled(lamp.surface.color, (Math.PI * spread) / PHOTONS);
        for (let depth = 0; depth < 6; depth++) {
          const hit = firstHit(solids, from, ray);
          if (!hit || (depth === 0 && hit.shape !== glass)) break;
          from = hit.point;
          if (hit.shape.surface.finish !== "glass") {
            const cell = cellAt(from[0], from[2]);
            if (from[1] < 1e-4) floor[cell] = plus(power, floor[cell] ?? [0, 0, 0]);
            break;
          }
          const normal = normalOf(hit.shape, from);
          if (dot(ray, normal) > 0) power = times(power, hit.shape.surface.color);
          ray = throughGlass(ray, normal, hash(photon, depth));
        }
      }
    }
  }
  return floor.fill(undefined, -1);
}
