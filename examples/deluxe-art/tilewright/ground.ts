// Tiles that join up. A shore depends on a tile's four corners, and a road on its four neighbours.

import { smoothstep } from "../../../scripts/art/noise";
import { hash } from "../../../src/art/hash";

export const SEA = "#35b5d9";
export const GRASS = "#84cf62";
const SHORE: [above: number, color: string][] = [
  [0.74, GRASS],
  [0.67, "#5cae58"],
  [0.46, "#fbe6a8"],
  [0.39, "#e3c487"],
  [0.31, "#ffffff"],
  [0.14, "#8fe6e6"],
  [0.03, "#58cde0"],
];

/** The corners that are land, in reading order. `u` and `v` run from 0 to 1 across the tile. */
export function shoreAt([a = 0, b = 0, c = 0, d = 0]: number[], u: number, v: number): string {
  const [across, down] = [smoothstep(-0.15, 1.15, u), smoothstep(-0.15, 1.15, v)];
  const land = (a + (b - a) * across) * (1 - down) + (c + (d - c) * across) * down;
  const color = SHORE.find(([above]) => land > above + 0.03)?.[1] ?? SEA;
  return color === GRASS && hash(u * 32, v * 32) > 0.95 ? "#a5e07a" : color;
}

/** The sides that the road leaves by: up, left, right and down. */
export function roadAt([up = 0, left = 0, right = 0, down = 0]: number[], u: number, v: number) {
  const [x, y] = [u - 0.5, v - 0.5];
  const away = Math.min(
    Math.hypot((x < 0 ? left : right) ? 0 : x, y),
    Math.hypot(x, (y < 0 ? up : down) ? 0 : y),
  );
  if (away > 0.3) return undefined;
  return away > 0.22 ? "#c9a070" : hash(u * 32, v * 32) > 0.88 ? "#dcbc8c" : "#f2dcb0";
}

/** Paints a map of one letter a corner: "." is sea, and "r" lays a road on the tile after it. */
export function groundOf(map: string, size: number) {
  const rows = map.trim().split(/\s+/);
  return (x: number, y: number): string => {
    const [column, row] = [Math.floor(x / size), Math.floor(y / size)];
    const [u, v] = [(x + 0.5) / size - column, (y + 0.5) / size - row];
    const at = (dx: number, dy: number) => rows[row + dy]?.[column + dx] ?? ".";
    const sides = [at(0, -1), at(-1, 0), at(1, 0), at(0, 1)].map((one) => Number(one === "r"));
    const corners = [at(0, 0), at(1, 0), at(0, 1), at(1, 1)].map((one) => Number(one !== "."));
    return (at(0, 0) === "r" && roadAt(sides, u, v)) || shoreAt(corners, u, v);
  };
}
