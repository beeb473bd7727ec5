// Takes a picture of a scene through a lens.
import sharp from "sharp";
import { hash } from "../../../src/art/hash";
import { denoised, type Pixel } from "./denoise";
import { pathTracer } from "./path";
import type { Shape } from "./shapes";
import { dot, onDisc, plus, scaled, unit, type Vector } from "./vector";

export interface Shot {
  shapes: Shape[];
  sky: Vector;
  eye: Vector;
  /** In the middle of the picture, and in focus. */
  target: Vector;
  /** How much the picture spans from top to bottom, at the target. */
  span: number;
  aperture: number;
}

/** Each choice along a path steps by its own irrational number, which spreads the samples evenly. */
const STEPS = [2, 3, 5, 7, 11, 13, 17, 19, 23, 29, 31, 41, 43, 47, 53, 59].map(Math.sqrt);

function averaged({ light, albedo, normal, variance }: Pixel, count: number): Pixel {
  return {
    light: scaled(light, 1 / count),
    albedo: scaled(albedo, 1 / count),
    normal: scaled(normal, 1 / count),
    variance: Math.max(0, variance - dot(light, light) / count) / count ** 2,
  };
}

/** A pixel's noise, for its brightness. An edge always counts as noisy. */
const noiseOf = ({ light, normal, variance }: Pixel) =>
  variance / (dot(light, light) + 0.1) + Math.max(0, 0.98 - dot(normal, normal));

/** With a tolerance, a pixel stops early if it and the pixels before it are quiet enough. */
export function expose(
  shot: Shot,
  width: number,
  height: number,
  samples: (x: number) => number,
  tolerance = 0,
) {
  let [seed, sample, choice] = [0, 0, 0];
  const random = () => {
    const value = hash(seed, choice) + sample * (STEPS[choice++] ?? hash(choice, sample));
    return value - Math.floor(value);
  };
  const trace = pathTracer(shot.shapes, shot.sky, random);
  const ahead = unit(plus(shot.target, shot.eye, -1));
  const right = unit([-ahead[2], 0, ahead[0]]);
  const up = unit(plus([0, 1, 0], ahead, -ahead[1]));
  const noises = Array<number>(width).fill(0);
  return Array.from({ length: width * height }, (_, at): Pixel => {
    const [x, y, most] = [at % width, Math.floor(at / width), samples(at % width)];
    const sum: Pixel = { light: [0, 0, 0], albedo: [0, 0, 0], normal: [0, 0, 0], variance: 0 };
    const nearby = ((noises[x - 1] ?? 0) + (noises[x] ?? 0) + (noises[x + 1] ?? 0)) / 3;
    for (seed = at, sample = 0; sample < most; sample++) {
      const mayStop = sample >= 8 && sample % 4 === 0 && nearby < tolerance * sample;
      if (mayStop && noiseOf(averaged(sum, sample)) < tolerance) break;
      choice = 0;
      const across = plus(shot.target, right, ((x + random() - width / 2) * shot.span) / height);
      const aim = plus(across, up, (0.5 - (y + random()) / height) * shot.span);
      const from = plus(shot.eye, onDisc(ahead, shot.aperture, random(), random()));
      const { light, albedo, normal } = trace(from, unit(plus(aim, from, -1)));
      const capped = scaled(light, Math.min(1, 5 / Math.max(light[0], light[1], light[2])));
      sum.light = plus(sum.light, capped);
      sum.albedo = plus(sum.albedo, albedo);
      sum.normal = plus(sum.normal, normal);
      sum.variance += dot(capped, capped);
    }
    const pixel = averaged(sum, sample);
    noises[x] = (nearby + Math.min(1, noiseOf(pixel) * sample)) / 2;
    return pixel;
  });
}

const filmic = (x: number) => (x * (2.51 * x + 0.03)) / (x * (2.43 * x + 0.59) + 0.14);

/** Turns light into a PNG, with a bloom around whatever is brighter than white. */
export async function develop(lights: Vector[], width: number): Promise<Buffer> {
  const raw = { width, height: lights.length / width, channels: 3 } as const;
  const print = (tone: (part: number) => number) =>
    sharp(
      Uint8ClampedArray.from(lights.flat(), (part) => 255 * tone(part)),
      { raw },
    ).png();
  const excess = print((part) => Math.min(0.5, (part - 1.3) / 4));
  const bloom = await excess.blur(width / 45).toBuffer();
  return print((part) => filmic(part * 0.7) ** (1 / 2.2))
    .composite([{ input: bloom, blend: "screen" }])
    .toBuffer();
}

export function photograph(
  shot: Shot,
  width: number,
  height: number,
  samples: number,
  tolerance = 0.003,
) {
  const pixels = expose(shot, width, height, () => samples, tolerance);
  return develop(denoised(pixels, width), width);
}
