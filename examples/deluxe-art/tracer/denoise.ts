// Blurs within a surface of one colour, and only across differences that noise explains.
import { plus, scaled, type Vector } from "./vector";

export interface Pixel {
  light: Vector;
  albedo: Vector;
  normal: Vector;
  variance: number;
}

const apart = (a: Vector, b: Vector) =>
  (a[0] - b[0]) ** 2 + (a[1] - b[1]) ** 2 + (a[2] - b[2]) ** 2;

function smoothed(pixels: Pixel[], width: number, stride: number): Pixel[] {
  return pixels.map((own, at) => {
    let light: Vector = [0, 0, 0];
    let [total, variance] = [0, 0];
    for (let tap = 0; tap < 9; tap++) {
      const dx = ((tap % 3) - 1) * stride;
      const dy = (Math.floor(tap / 3) - 1) * stride;
      const other = pixels[at + dy * width + dx];
      if (!other || (at % width) + dx < 0 || (at % width) + dx >= width) continue;
      const unlike =
        apart(own.light, other.light) / (4 * (own.variance + other.variance) + 1e-4) +
        apart(own.normal, other.normal) * 60 +
        apart(own.albedo, other.albedo) * 400;
      const weight = Math.exp(-unlike) * (dx ? 0.7 : 1) * (dy ? 0.7 : 1);
      light = plus(light, other.light, weight);
      total += weight;
      variance += other.variance * weight * weight;
    }
    return {
      albedo: own.albedo,
      normal: own.normal,
      light: scaled(light, 1 / total),
      variance: variance / total ** 1.7,
    };
  });
}

export function denoised(pixels: Pixel[], width: number): Vector[] {
  return [1, 2, 4]
    .reduce((last, stride) => smoothed(last, width, stride), pixels)
    .map(({ light }) => light);
}
