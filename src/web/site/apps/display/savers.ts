import type { SAVERS } from "./preferences";

export interface Scene {
  context: CanvasRenderingContext2D;
  width: number;
  height: number;
  /** In seconds. Painters keep no state, so any single frame can serve as a thumbnail. */
  time: number;
  lines: string[];
}

/** A deterministic pseudo-random number from 0 to 1. */
const noise = (seed: number) => Math.abs(Math.sin(seed * 127.1) * 43758.5453) % 1;

/** A triangle wave between 0 and 1. */
const bounce = (distance: number) => Math.abs((distance % 2) - 1);

function stars({ context, width, height, time }: Scene): void {
  const reach = Math.max(width, height) / 14;
  context.lineCap = "round";
  for (let star = 1; star <= 260; star++) {
    const depth = 1.02 - ((noise(star) + time / 7) % 1);
    const [angle, radius] = [
      noise(star + 0.3) * 2 * Math.PI,
      (0.3 + 5 * noise(star + 0.6)) * reach,
    ];
    context.strokeStyle = `hsl(${200 + 60 * noise(star + 0.9)} 90% 88% / ${1.15 - depth})`;
    context.lineWidth = Math.max(1, ((1.1 - depth) * width) / 420);
    context.beginPath();
    for (const at of [depth, depth + 0.015])
      context.lineTo(
        width / 2 + (Math.cos(angle) * radius) / at,
        height / 2 + (Math.sin(angle) * radius) / at,
      );
    context.stroke();
  }
}

function lines({ context, width, height, time }: Scene): void {
  context.lineWidth = Math.max(1, width / 900);
  for (const shape of [1, 2]) {
    for (let echo = 0; echo < 14; echo++) {
      const then = time + 9 - echo * 0.09;
      context.strokeStyle = `hsl(${shape * 150 + then * 24} 95% 62% / ${1 - echo / 15})`;
      context.beginPath();
      for (let corner = 0; corner < 4; corner++) {
        const along = (seed: number) =>
          bounce(2 * noise(seed) + then * (0.09 + 0.14 * noise(seed + 0.5)));
        context.lineTo(along(shape * 10 + corner) * width, along(shape * 10 + corner + 5) * height);
      }
      context.closePath();
      context.stroke();
    }
  }
}

function name({ context, width, height, time, lines: [first = "", second = ""] }: Scene): void {
  const size = width / 16;
  context.font = `700 ${size}px ${getComputedStyle(context.canvas).fontFamily}`;
  const span = Math.min(context.measureText(first).width, width * 0.8);
  const [x, y] = [
    bounce(0.4 + time / 9) * (width - span),
    size + bounce(0.5 + time / 6.3) * (height - 1.9 * size),
  ];
  // Offset copies give the text a 3D extrusion.
  for (let layer = 8; layer >= 0; layer--) {
    context.fillStyle = `hsl(${200 + time * 20} 85% ${layer === 0 ? 72 : 36 - 2 * layer}%)`;
    context.fillText(first, x + (layer * size) / 90, y + (layer * size) / 90, span);
  }
  context.font = context.font.replace(/[\d.]+px/, `${size * 0.42}px`);
  context.fillStyle = "#fff";
  context.fillText(second, x, y + size * 0.72, span);
}

export const PAINTERS: Record<(typeof SAVERS)[number], (scene: Scene) => void> = {
  stars,
  lines,
  name,
};
