// How a ray leaves a mirror or goes through glass.
import { dot, plus, scaled, type Vector } from "./vector";

export const mirrored = (ray: Vector, normal: Vector) => plus(ray, normal, -2 * dot(ray, normal));

/** The share of light that a clear coat reflects, after Schlick. */
export function sheen(cosine: number): number {
  const away = 1 - cosine;
  return 0.045 + 0.955 * away * away * away * away * away;
}

export function throughGlass(ray: Vector, normal: Vector, chance: number): Vector {
  const facing = -dot(ray, normal);
  const ratio = facing > 0 ? 1 / 1.5 : 1.5;
  const bent = Math.sqrt(1 - ratio * ratio * (1 - facing * facing));
  if (!(chance > sheen(facing > 0 ? facing : bent))) return mirrored(ray, normal);
  return plus(scaled(ray, ratio), normal, ratio * facing - Math.sign(facing) * bent);
}
