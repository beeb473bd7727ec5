import { hash } from "../../src/art/hash";

export function smoothstep(from: number, to: number, value: number): number {
  const t = Math.min(1, Math.max(0, (value - from) / (to - from)));
  return t * t * (3 - 2 * t);
}

export function noise(x: number, y: number): number {
  const [column, row] = [Math.floor(x), Math.floor(y)];
  const [across, down] = [smoothstep(0, 1, x - column), smoothstep(0, 1, y - row)];
  const along = (line: number) =>
    hash(column, line) * (1 - across) + hash(column + 1, line) * across;
  return along(row) * (1 - down) + along(row + 1) * down;
}

/** Layers of noise, each finer, fainter and turned so that no grid shows. About 0.5 on average. */
export function fractal(x: number, y: number, layers: number): number {
  let [sum, total, weight, u, v] = [0, 0, 1, x, y];
  for (let layer = 0; layer < layers; layer++) {
    sum += weight * noise(u, v);
    total += weight;
    weight *= 0.52;
    [u, v] = [1.6 * u + 1.2 * v + 17, 1.6 * v - 1.2 * u + 5];
  }
  return sum / total;
}
