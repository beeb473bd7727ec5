import type { Vector } from "../../../src/art/room/solids";

export type { Vector };

export const scaled = (a: Vector, by: number): Vector => [a[0] * by, a[1] * by, a[2] * by];
export const times = (a: Vector, b: Vector): Vector => [a[0] * b[0], a[1] * b[1], a[2] * b[2]];
export const dot = (a: Vector, b: Vector) => a[0] * b[0] + a[1] * b[1] + a[2] * b[2];
export const unit = (a: Vector) => scaled(a, 1 / Math.sqrt(dot(a, a)));

export function plus(a: Vector, b: Vector, by = 1): Vector {
  return [a[0] + b[0] * by, a[1] + b[1] * by, a[2] + b[2] * by];
}

/** A point on a disc that faces along a unit axis, for two numbers in [0, 1). */
export function onDisc(axis: Vector, radius: number, u: number, v: number): Vector {
  const x = axis[0];
  const y = axis[1];
  const sign = axis[2] < 0 ? -1 : 1;
  const cosine = Math.cos(2 * Math.PI * v);
  const a = radius * Math.sqrt(u) * cosine;
  const b = radius * Math.sqrt(u * (1 - cosine * cosine)) * (v < 0.5 ? 1 : -1);
  const k = -(sign * x * a + y * b) / (sign + axis[2]);
  return [a + x * k, sign * b + y * k, -sign * x * a - y * b];
}

/** "#rrggbb" as linear light. */
export function linear(color: string, power = 1): Vector {
  const part = (at: number) => (Number.parseInt(color.slice(at, at + 2), 16) / 255) ** 2.2 * power;
  return [part(1), part(3), part(5)];
}
