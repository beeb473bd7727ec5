// Lantern's still life: paper lanterns over a polished table, with balls of glass, brass and clay.
import sharp from "sharp";
import { hash } from "../../../src/art/hash";
import { centred, drawing, each, rect } from "../svg";
import { develop, expose, photograph, type Shot } from "../tracer/camera";
import { ball, box, drum, made } from "../tracer/shapes";
import { dot, linear, type Vector } from "../tracer/vector";

/** Ribbed paper, which is brightest where the flame is right behind it. */
function paper(_: Vector, normal: Vector, ray: Vector): Vector {
  const heart = dot(normal, ray) ** 2;
  const rib = Math.abs(Math.sin(Math.asin(normal[1]) * 17)) ** 0.4;
  const seam = Math.min(1, 0.7 + Math.abs(Math.sin(Math.atan2(normal[0], normal[2]) * 4 + 1)) * 6);
  const light = (0.14 + 0.5 * heart ** 2) * (0.25 + 0.75 * rib) * seam;
  return [light, light * (0.3 + 0.9 * heart ** 3), light * (0.2 + 1.1 * heart ** 5)];
}

function lantern([x, y, z]: Vector, radius: number, color: string, power: number) {
  const lacquer = made("matte", "#4a2018");
  return [
    ball([x, y, z], radius, made("lamp", color, power, paper)),
    drum([x, y, z], radius * 0.36, radius * 1.05, lacquer),
    ...(y > radius * 1.1 ? [box([x, y + 3, z], [0.012, 3, 0.012], lacquer)] : []),
  ];
}

function planks(point: Vector): Vector {
  const across = point[0] * 0.35 + point[2] + 40;
  const grain = Math.sin(across * 50 + 3 * Math.sin(point[0] + across * 7));
  const tone = across % 1 < 0.02 ? 0.25 : 0.7 + 0.05 * grain + 0.25 * hash(Math.floor(across), 0);
  return [tone, tone, tone];
}

const STILL_LIFE: Shot = {
  shapes: [
    box([0, -1, 0], [30, 1, 30], made("gloss", "#c99a74", 1, planks)),
    box([0, 5, -4.2], [30, 5, 1], made("matte", "#693a48")),
    ...lantern([-0.75, 1.26, -0.5], 1.2, "#ffb468", 7),
    ...lantern([1.75, 2.55, -1.3], 0.72, "#ff7a45", 7),
    ...lantern([-3.2, 2.7, -1.9], 0.58, "#ff7a55", 7),
    ...lantern([3.6, 1.85, -2.1], 0.5, "#ffcf80", 7),
    ball([-4, 5, 6], 1.6, made("lamp", "#dfe4ff", 5)),
    ball([1.2, 0.72, 1], 0.72, made("glass", "#f4fcff")),
    ball([-2.55, 0.56, 0.8], 0.56, made("metal", "#ffd98f")),
    ball([2.75, 0.48, -0.1], 0.48, made("gloss", "#2fb5b0")),
    ball([-1.35, 0.27, 1.9], 0.27, made("matte", "#fff1dc")),
    ball([-0.05, 0.24, 2.05], 0.24, made("glass", "#62dcd0")),
    ball([2.55, 0.24, 1.9], 0.24, made("metal", "#f0f0f5")),
  ],
  sky: linear("#54404a"),
  eye: [0, 2.5, 10],
  target: [0, 1.32, 0.6],
  span: 4.6,
  aperture: 0.07,
};

export const lanternCover = async () => sharp(await photograph(STILL_LIFE, 1280, 800, 44, 0.016));

/** No strip is denoised, so each shows what its samples alone give. */
export async function lanternSamples() {
  const counts = [1, 4, 16, 64];
  const pixels = expose(STILL_LIFE, 1280, 800, (x) => counts[Math.floor(x / 320)] ?? 1);
  const labels = each(
    counts,
    (count, at) =>
      rect(at * 320 - 3, 0, 3, 800, "#fff1dc") +
      rect(at * 320 + 45, 716, 230, 56, "#2a1218dd", 28) +
      centred(count > 1 ? `${count} samples` : "1 sample", at * 320 + 160, 755, "#fff1dc"),
  );
  const input = await drawing(1280, 800, labels).toBuffer();
  return sharp(
    await develop(
      pixels.map(({ light }) => light),
      1280,
    ),
  ).composite([{ input }]);
}
