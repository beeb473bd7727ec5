// What stands on Tilewright's map, built from the room's solids.
import { shade } from "../../../src/art/pixels";
import type { Builder } from "../../../src/art/room/scene";
import { GRASS } from "./ground";

const [WOOD, WALL, RED] = ["#c98d57", "#fff3dc", "#ee5f55"];

export function house({ box }: Builder, roof = RED): void {
  box([0, 16], [0, 12], [0, 10], ({ face, u, d, down }) => {
    const along = face === "front" ? u : d - 2;
    if (face === "front" && u > 9 && u < 14 && down > 2) return "#96603c";
    return along > 1 && along < 6 && down > 2 && down < 7 ? "#5aa9e6" : WALL;
  });
  for (let step = 0; step < 7; step++) {
    box([0, 16], [step, 12 - step], [9 + step, 10 + step], WALL);
    for (const d of [step - 1, 11 - step])
      box([-1, 17], [d, d + 2], [9.5 + step, 10.5 + step], roof);
  }
  box([2, 5], [3, 6], [13, 20], "#c4a898");
}

export function tree({ ball, drum }: Builder, leaves = "#46b062"): void {
  drum([-1.2, 1.2], [-1.2, 1.2], [0, 6], "#96603c");
  ball([-5, 5], [-5, 5], [4, 13], leaves);
  ball([-3.5, 3.5], [-3.5, 3.5], [10, 17], shade(leaves, 0.3));
}

export function lighthouse({ ball, drum }: Builder): void {
  const ring = (radius: number, from: number, to: number, color: string) =>
    drum([-radius, radius], [-radius, radius], [from, to], color);
  for (let band = 0; band < 5; band++)
    ring(6.4 - band * 0.45, band * 6, band * 6 + 6, band % 2 ? RED : WALL);
  ring(6.2, 30, 31.5, "#5d5670");
  ring(3.4, 31, 38, "!#ffe566");
  ball([-4.2, 4.2], [-4.2, 4.2], [37, 43], RED);
}

export function boat({ box }: Builder): void {
  for (const step of [0, 1, 2])
    box([step * -1.5, 13 + step * 1.5], [step - 3, 3 - step], [0, 3], WOOD);
  box([3, 4], [-0.5, 0.5], [3, 21], "#96603c");
  for (let up = 0; up < 14; up++)
    box([4, 15 - up * 0.75], [0, 0.6], [6 + up, 7 + up], up % 7 < 5 ? "!#ffffff" : RED);
}

export function field({ box, ball }: Builder): void {
  box([0, 16], [0, 12], [0, 1], ({ d }) => (d % 4 ? "#b07a4f" : "#8a5a3c"));
  for (const u of [1, 6, 11])
    for (const d of [1, 7]) ball([u, u + 4], [d, d + 4], [1, 4.5], d > 1 ? "#ff9f3f" : "#9be07a");
}

export function cliff({ box }: Builder, width = 12, depth = 12, height = 8): void {
  box([0, width], [0, depth], [0, height], ({ face, u, d, down }) => {
    if (face === "top") return shade(GRASS, (u * 7 + d * d * 3) % 23 ? 0.2 : 1);
    return down < 2 + ((u + d) % 4) / 3
      ? "#5cae58"
      : (down + ((u + d) >> 2)) % 4
        ? "#cf9f78"
        : "#ad7f63";
  });
}

export function pier({ box }: Builder, length = 14): void {
  box([0, length], [0, 7], [2, 3], ({ u }) => shade(WOOD, u % 3 ? 0.5 : -0.8));
  for (let u = 0; u < length; u += 12)
    for (const d of [-1, 6]) box([u, u + 2], [d, d + 2], [0, 5], "#96603c");
}
