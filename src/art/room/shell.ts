// Walls, floor, window and what hangs on them.
import { hash } from "../hash";
import { drawn, shade } from "../pixels";
import type { Builder, Put } from "./scene";
import type { Span } from "./solids";

const SIZE = 136;
const HEIGHT = 60;
const THICKNESS = 4;
const WINDOW = { u: [48, 92], z: [25, 53] } as const;

export interface Decor {
  /** The wallpaper, by the place along the wall and the height. */
  paper(u: number, z: number): string;
  trim: string;
  floor: string;
  windowOn: "left" | "right";
}

function planks(wood: string, u: number, d: number): string {
  const row = Math.floor(d / 8);
  const along = u + Math.floor(hash(row, 1) * 22) * 2;
  if (d % 8 === 0 || along % 44 === 0) return shade(wood, -0.9);
  const tone = [0, 0.22, -0.25][Math.floor(hash(row, Math.floor(along / 44)) * 3)] ?? 0;
  const isGrain = d % 2 === 0 && hash(Math.floor(along / 8), d) > 0.9;
  return shade(wood, isGrain ? -0.5 : tone);
}

export function shell(walls: Record<"left" | "right", Put>, decor: Decor): void {
  const { paper, trim, floor, windowOn } = decor;
  const whole: Span = [-THICKNESS, SIZE];
  walls
    .right(0, 0, 0, { kind: "shell" })
    .box(whole, whole, [-5, 0], ({ face, u, d, down }) =>
      face === "top"
        ? planks(floor, u - THICKNESS, d - THICKNESS)
        : shade(floor, down === 0 ? 0.6 : -1.6),
    );
  for (const side of ["left", "right"] as const) {
    const wall = walls[side](0, 0, 0, { kind: "shell" });
    wall.box(whole, [-THICKNESS, 0], [0, HEIGHT], ({ face, u: along, down }) => {
      const [u, z] = [along - THICKNESS, HEIGHT - 1 - down];
      if (face !== "front") return trim;
      const isGlass = u >= WINDOW.u[0] && u < WINDOW.u[1] && z >= WINDOW.z[0] && z < WINDOW.z[1];
      if (isGlass && side === windowOn) return undefined;
      return down === 0 ? shade(paper(u, z), -1) : paper(u, z);
    });
    wall.box([0, SIZE], [0, 1], [0, 4], trim);
  }
}

export function windowFrame(put: Put, frame: string): void {
  const [[u0, u1], [z0, z1]] = [WINDOW.u, WINDOW.z];
  const made = put(0, 0, 0, { kind: "flat" });
  const middle = (u0 + u1) / 2;
  for (const u of [u0 - 2, u1]) made.box([u, u + 2], [0, 1], [z0, z1], frame);
  made.box([middle - 1, middle], [0, 1], [z0, z1], frame);
  made.box([u0 - 2, u1 + 2], [0, 1], [z1, z1 + 2], frame);
  put(0).box([u0 - 3, u1 + 3], [0, 3], [z0 - 2, z0], frame);
}

/** Tied back, so that they narrow toward the tie and flare below it. */
export function curtains(put: Put, cloth: string, tie: string): void {
  const [[u0, u1], [z0, z1]] = [WINDOW.u, WINDOW.z];
  const made = put(0);
  const drop = z1 + 3 - (z0 - 3);
  const widthAt = (down: number) => (down < 20 ? 11 - (down / 20) ** 2 * 7 : 4 + (down - 20) / 5);
  for (const [from, isNear] of [
    [u0 - 6, false],
    [u1 - 5, true],
  ] as const) {
    made.box([from, from + 11], [4, 4.5], [z0 - 3, z1 + 3], ({ u, down }) => {
      const fromEdge = isNear ? 10 - u : u;
      if (fromEdge >= widthAt(down)) return undefined;
      if (down === 20 || down === 21) return tie;
      const fold = Math.floor((fromEdge / widthAt(down)) * 6) % 2;
      return `!${shade(cloth, down === drop - 1 ? 1.4 : fold ? -0.7 : 0.2)}`;
    });
  }
  made.box([u0 - 8, u1 + 8], [4, 5], [z1 + 3, z1 + 4], "#c99a52");
}

export function blind(put: Put, color: string): void {
  const [[u0, u1], [, z1]] = [WINDOW.u, WINDOW.z];
  const made = put(0);
  made.box([u0 - 3, u1 + 3], [1, 3], [z1 - 3, z1 + 3], ({ down }) =>
    shade(color, down % 2 ? -1 : 0),
  );
}

/** Hung in swags, as bulbs or as pennants. */
export function garland(made: Builder, length: number, colors: string[], hasBulbs: boolean): void {
  const sagAt = (u: number) => Math.round(Math.sin(((u % 32) / 32) * Math.PI) * 4);
  const shape = drawn(
    hasBulbs ? "..xx.... ..xx.... ..xx...." : ".xxxxxx. .xxxxxx. ..xxxx.. ..xxxx.. ...xx...",
    { x: "x" },
  );
  made.box([0, length], [0, 0.3], [-11, 0], ({ u, down }) => {
    if (down === sagAt(u)) return "#6b5566";
    const color = colors[Math.floor(u / 8) % colors.length];
    return shape[down - sagAt(u - (u % 8) + 3) - 1]?.[u % 8] && `!${color}`;
  });
}

export function rug(
  made: Builder,
  size: [number, number],
  shape: "box" | "drum",
  colors: string[],
): void {
  const [width, depth] = size;
  const [edge = "", band = "", field = "", motif = ""] = colors;
  made[shape]([0, width], [0, depth], [0, 1], ({ face, u, d }) => {
    const inward =
      shape === "box"
        ? Math.min(u, d, width - 1 - u, depth - 1 - d)
        : ((1 - Math.hypot((u + 0.5) / width - 0.5, (d + 0.5) / depth - 0.5) * 2) * depth) / 2;
    if (face !== "top") return shade(edge, -1.5);
    if (inward < 4) return edge;
    if (inward < 6 || (inward >= 8 && inward < 10)) return band;
    const isMotif =
      shape === "box" ? (Math.floor((u - 2) / 8) + Math.floor((d - 2) / 8)) % 2 : inward % 10 > 6;
    return inward >= 10 && isMotif ? motif : field;
  });
}
