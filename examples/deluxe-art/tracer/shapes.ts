// What a traced scene is made of: balls, and boxes that may be carved. Up is y, and the floor is 0.
import { dot, linear, plus, scaled, unit, type Vector } from "./vector";

/** A lamp must be a ball. */
type Finish = "matte" | "gloss" | "metal" | "glass" | "lamp";
/** The distance to a surface from a point, which is counted from the middle of its box. */
export type Carving = (x: number, y: number, z: number) => number;

export interface Surface {
  finish: Finish;
  color: Vector;
  pattern?: (point: Vector, normal: Vector, ray: Vector) => Vector;
}

export interface Shape {
  at: Vector;
  /** Zero for a box. */
  radius: number;
  half: Vector;
  surface: Surface;
  carving: Carving | undefined;
}

export function made(finish: Finish, color: string, power = 1, pattern?: Surface["pattern"]) {
  return { finish, color: linear(color, power), pattern };
}

export function ball(at: Vector, radius: number, surface: Surface): Shape {
  return { at, radius, half: [radius, radius, radius], surface, carving: undefined };
}

export function box(at: Vector, half: Vector, surface: Surface, carving?: Carving): Shape {
  return { at, radius: 0, half, surface, carving };
}

export const length = (a: number, b: number) => Math.sqrt(a * a + b * b);

export function drum(at: Vector, radius: number, half: number, surface: Surface): Shape {
  return box(at, [radius, half, radius], surface, (x, _, z) => length(x, z) - radius);
}

const NEAR = 1e-3;

/** How far a ray goes to meet a shape. It is infinite for a miss. */
export function distanceTo(shape: Shape, from: Vector, ray: Vector): number {
  const { at, radius, half, carving } = shape;
  const x = from[0] - at[0];
  const y = from[1] - at[1];
  const z = from[2] - at[2];
  if (radius) {
    const along = -(x * ray[0] + y * ray[1] + z * ray[2]);
    const square = along * along - x * x - y * y - z * z + radius * radius;
    if (square < 0) return Infinity;
    const root = Math.sqrt(square);
    return along - root > NEAR ? along - root : along + root > NEAR ? along + root : Infinity;
  }
  const slopeX = 1 / ray[0];
  const slopeY = 1 / ray[1];
  const reachX = half[0] * Math.abs(slopeX);
  const reachY = half[1] * Math.abs(slopeY);
  if (Math.abs(x * slopeX - y * slopeY) > reachX + reachY) return Infinity;
  const slopeZ = 1 / ray[2];
  const reachZ = half[2] * Math.abs(slopeZ);
  let enter = Math.max(0, -x * slopeX - reachX, -y * slopeY - reachY, -z * slopeZ - reachZ);
  const leave = Math.min(reachX - x * slopeX, reachY - y * slopeY, reachZ - z * slopeZ);
  if (enter >= leave) return Infinity;
  if (!carving) return enter;
  for (let step = 0; step < 60 && enter < leave; step++) {
    const gap = carving(x + ray[0] * enter, y + ray[1] * enter, z + ray[2] * enter);
    if (gap < NEAR / 2) return enter;
    enter += gap;
  }
  return Infinity;
}

const side = (at: number, half: number) => (half - Math.abs(at) < 1e-6 ? Math.sign(at) : 0);

export function normalOf({ at, radius, half, carving }: Shape, point: Vector): Vector {
  const local = plus(point, at, -1);
  if (radius) return scaled(local, 1 / radius);
  const face: Vector = [side(local[0], half[0]), side(local[1], half[1]), side(local[2], half[2])];
  if (!carving || dot(face, face)) return face;
  const [x, y, z] = local;
  const slopes: Vector = [
    carving(x + NEAR, y, z),
    carving(x, y + NEAR, z),
    carving(x, y, z + NEAR),
  ];
  return unit(plus(slopes, [1, 1, 1], -carving(x, y, z)));
}

export function firstHit(shapes: Shape[], from: Vector, ray: Vector) {
  let nearest: Shape | undefined;
  let far = Infinity;
  for (const shape of shapes) {
    const distance = distanceTo(shape, from, ray);
    if (distance >= far) continue;
    far = distance;
    nearest = shape;
  }
  return nearest && { shape: nearest, far, point: plus(from, ray, far) };
}
