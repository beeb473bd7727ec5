// A paper theatre: a moon and stars on threads, among layers of cut-out clouds.
import type { Shot } from "../tracer/camera";
import { ball, box, type Carving, length, made } from "../tracer/shapes";
import { linear, type Vector } from "../tracer/vector";

const THREAD = made("matte", "#c9c4dc");

const hung = ([x, y, z]: Vector, size: number, color: string, cut: Carving) => [
  box([x, y, z], [size, size, 0.02], made("matte", color), cut),
  box([x, y + size * 0.92 + 4, z - 0.03], [0.006, 4, 0.006], THREAD),
];

const star = (at: Vector, size: number) =>
  hung(at, size, "#ffe08f", (x, y) => {
    const turn = Math.abs(((Math.atan2(x, y) + Math.PI * 2.2) % (Math.PI * 0.4)) - Math.PI * 0.2);
    return length(x, y) * Math.sin(turn + 0.45) - size * Math.sin(0.45);
  });

const rise = (index: number, z: number) => 1.6 + 0.26 * Math.sin(index * 1.9 + z * 5);
const toPuff = (along: number, up: number, size: number) =>
  length(along * size, Math.max(0, up)) - size * 0.7;

const clouds = (top: number, z: number, puff: number, color: string) =>
  box([0, top - 2, z], [6, 3, 0.02], made("matte", color), (x, y) => {
    const index = Math.floor(x / puff);
    return Math.min(
      toPuff(x / puff - index, y - rise(index, z), puff),
      toPuff(x / puff - index - 1, y - rise(index + 1, z), puff),
    );
  });

export const PAPER_MOON: Shot = {
  shapes: [
    box([0, 4, -1.4], [9, 9, 0.1], made("matte", "#34408f")),
    ...hung([-0.05, 4.3, -0.3], 1.55, "#ffcf66", (x, y) =>
      Math.max(length(x, y) - 1.55, 1.3 - length(x - 0.72, y - 0.36)),
    ),
    ...star([0.85, 4.65, 0], 0.42),
    ...star([-1.6, 6.3, -0.6], 0.32),
    ...star([1.55, 6.1, -0.7], 0.28),
    ...star([2.1, 3.5, -0.5], 0.24),
    ...star([-2.1, 3.1, -0.2], 0.2),
    clouds(2.25, -0.9, 0.8, "#6a68bd"),
    clouds(1.7, -0.35, 0.7, "#a58ad4"),
    clouds(1.15, 0.2, 0.85, "#eab0d0"),
    clouds(0.55, 0.8, 0.75, "#fff0e8"),
    ball([-5, 1.5, 8], 1, made("lamp", "#ffe2bd", 125)),
  ],
  sky: linear("#8c8fc4"),
  eye: [1.6, 4, 13],
  target: [0, 3.55, 0],
  span: 7,
  aperture: 0.06,
};
