// A sunny courtyard, where stairs climb to an arch in a pink wall.
import type { Shot } from "../tracer/camera";
import { ball, box, drum, length, made } from "../tracer/shapes";
import { linear } from "../tracer/vector";

const arch = (x: number, y: number, radius: number) => radius - length(x, Math.max(0, y));
const steps = Array.from({ length: 7 }, (_, step) => {
  const half = (step + 1) * 0.15;
  const reach = step < 6 ? 0.22 : 0.9;
  return box([-2 + step * 0.44 + reach, half, -0.9], [reach, half, 0.8], made("matte", "#84dcc4"));
});

export const STAIRS: Shot = {
  shapes: [
    box([0, -1, 6.7], [30, 1, 9], made("matte", "#ffdfc0")),
    box([0, 4, -2], [14, 4, 0.3], made("matte", "#ffa09c"), (x, y) =>
      Math.max(Math.min(arch(x - 1.55, y + 0.45, 0.68), y + 1.91), arch(x + 3.05, y + 2.3, 0.62)),
    ),
    ...steps,
    ...[0, 1, 2].map((step) =>
      drum([2.7, step * 0.22 + 0.11, 1.3], 1.15 - step * 0.3, 0.11, made("matte", "#c4b0f5")),
    ),
    ball([2.7, 1.16, 1.3], 0.5, made("metal", "#ffdf9f")),
    ball([-0.9, 0.45, 1.2], 0.45, made("gloss", "#ffd45e")),
    ball([-0.45, 1.42, -0.6], 0.22, made("gloss", "#ff7a70")),
    ball([15, 17, 12], 1.4, made("lamp", "#fff0d8", 520)),
  ],
  sky: linear("#a8d4ff", 1),
  eye: [-6.5, 4.6, 13],
  target: [0.1, 1.85, -0.2],
  span: 6.7,
  aperture: 0,
};
