// Coloured marbles on squared paper, lit from behind so that each throws a caustic.
import type { Shot } from "../tracer/camera";
import { ball, box, made } from "../tracer/shapes";
import { linear, type Vector } from "../tracer/vector";

const squared = (point: Vector): Vector =>
  Math.min((point[0] + 99) % 0.5, (point[2] + 99) % 0.5) < 0.022 ? [0.45, 0.62, 0.8] : [1, 1, 1];
const marble = (x: number, z: number, radius: number, color: string) =>
  ball([x, radius, z], radius, made("glass", color));

export const MARBLES: Shot = {
  shapes: [
    box([0, -1, 0], [60, 1, 60], made("matte", "#f0eae0", 1, squared)),
    ball([-18, 17, -16], 2.6, made("lamp", "#fff0d4", 185)),
    marble(-0.3, -0.2, 0.9, "#7fd8f5"),
    marble(1.65, -0.7, 0.56, "#ffc24d"),
    marble(-1.5, 1.5, 0.5, "#ff7f8f"),
    marble(0.35, 1.95, 0.36, "#8fec9f"),
    marble(-2.4, -0.7, 0.46, "#c4a0ff"),
    marble(0.4, -2.9, 0.5, "#9fb8ff"),
    ball([2.2, 0.3, 0.7], 0.3, made("metal", "#e0e0e8")),
  ],
  sky: linear("#8895b8"),
  eye: [2.6, 4.2, 8.5],
  target: [-0.05, 0.35, 0.4],
  span: 4.4,
  aperture: 0.09,
};
