import { hash } from "../hash";
import { type Picture, shade } from "../pixels";
import type { Builder, Paint } from "./scene";

export const DESK_HEIGHT = 18;
export const CABINET_HEIGHT = 14;
export const TABLE_HEIGHT = 10;
const SPINES = [
  "#e5585d",
  "#f7b84b",
  "#5aa9e6",
  "#63bd7a",
  "#fff1d6",
  "#9a7bd6",
  "#f58fb5",
  "#3f5aa6",
];

/** Fronts of a given size, each with a handle. */
function drawers(color: string, width: number, height: number, handle = "#ffe08a"): Paint {
  return ({ face, u, down }) => {
    const [across, row] = [u % width, down % height];
    if (face !== "front") return color;
    if (across === 0 || row === 0) return shade(color, -1.5);
    const isHandle = row === Math.floor(height / 2) && Math.abs(across - width / 2) < 1.6;
    return isHandle ? handle : shade(color, row === 1 ? 0.9 : 0.3);
  };
}

export function desk({ box }: Builder, wood: string, width: number): void {
  for (const d of [2, 19]) box([1, 3], [d, d + 2], [0, 16], shade(wood, -0.5));
  box([width - 16, width - 1], [1, 21], [0, 16], drawers(wood, 14, 5));
  box([0, width], [1, 22], [16, DESK_HEIGHT], wood);
}

export function cabinet({ box }: Builder, wood: string, width: number): void {
  for (const u of [1, width - 3]) box([u, u + 2], [12, 14], [0, 2], shade(wood, -2));
  box([0, width], [1, 15], [2, 13], drawers(wood, Math.floor((width - 1) / 2), 10));
  box([-1, width + 1], [1, 16], [13, CABINET_HEIGHT], shade(wood, 0.4));
}

export function chair({ box, drum }: Builder, cloth: string): void {
  box([0, 14], [6, 8], [0, 2], "#5d5670");
  box([6, 8], [0, 14], [0, 2], "#5d5670");
  drum([5.5, 8.5], [5.5, 8.5], [2, 8], "#b9c0d4");
  drum([-1, 15], [-1, 15], [8, 11], cloth);
  box([-1, 1], [6, 8], [10, 15], "#5d5670");
  box([-1, 2], [1, 13], [14, 23], cloth);
  box([-1, 2], [2, 12], [23, 24], cloth);
}

export function books({ box }: Builder, length: number, seed: number): void {
  for (let u = 0, book = 0; u + 3 <= length; book++) {
    const [width, height] = [
      2 + Math.round(hash(book, seed) * 0.8),
      6 + Math.floor(hash(seed, book) * 3),
    ];
    const color = SPINES[(book * 3 + seed * 5) % SPINES.length] ?? "";
    box([u, u + width], [2, 8], [0, height], ({ face, down }) =>
      face === "front" && down === 2 ? shade(color, 1.7) : color,
    );
    u += width;
  }
}

export const SHELF_LEVELS = [3, 15, 27, 39];

export function bookcase({ box }: Builder, wood: string, width: number): void {
  box([0, width], [0, 2], [0, 50], shade(wood, -2));
  for (const u of [0, width - 2]) box([u, u + 2], [0, 10], [0, 50], wood);
  for (const z of SHELF_LEVELS) box([0, width], [0, 10], [z === 3 ? 0 : z - 2, z], wood);
  box([0, width], [0, 10], [49, 51], wood);
}

export function wallShelf({ box }: Builder, wood: string, width: number): void {
  box([0, width], [0, 8], [-2, 0], wood);
}

export function wardrobe({ box }: Builder, color: string): void {
  box([0, 27], [1, 15], [0, 10], drawers(color, 26, 9));
  box([0, 27], [1, 15], [10, 48], ({ face, u, down }) => {
    if (face !== "front") return color;
    if (u % 13 === 0 || down === 0) return shade(color, -1.5);
    if ((u === 11 || u === 15) && down > 18 && down < 23) return "#e0a93e";
    const isMirror = u > 16 && u < 24 && down > 3 && down < 33;
    if (isMirror) return (u + down) % 13 < 2 ? "!#ffffff" : "!#bfe6f7";
    return shade(color, u > 2 && u < 10 && down > 3 && down < 33 ? -0.4 : 0.3);
  });
  box([-1, 28], [1, 16], [48, 50], shade(color, 0.4));
}

export function sofa({ box }: Builder, cloth: string, cushions: [string, string]): void {
  for (const u of [1, 45]) box([u, u + 2], [21, 23], [0, 2], "#7a4b35");
  box([0, 48], [5, 23], [2, 7], shade(cloth, -0.5));
  for (const u of [5, 24]) {
    const seamed =
      (color: string): Paint =>
      (texel) =>
        texel.u === 0 ? shade(color, -1.3) : color;
    box([u, u + 19], [5, 10], [7, 20], seamed(cloth));
    box([u, u + 19], [10, 24], [7, 11], seamed(shade(cloth, 0.4)));
  }
  for (const u of [0, 43]) box([u, u + 5], [5, 24], [2, 15], cloth);
  box(
    [7, 16],
    [10, 13],
    [11, 19],
    ({ u, down }) => cushions[(Math.floor(u / 3) + Math.floor(down / 3)) % 2],
  );
}

export function bed({ box, ball }: Builder, frame: string, quilt: [string, string]): void {
  box([0, 3], [5, 35], [0, 22], frame);
  box([0, 3], [9, 31], [22, 25], frame);
  box([3, 58], [5, 35], [2, 7], frame);
  box([3, 58], [6, 34], [7, 12], "#fffaf2");
  ball([3, 17], [8, 32], [9, 18], "#ffffff");
  box([22, 58], [5, 36], [5, 13], ({ u, d, down }) => {
    const patch = (Math.floor(u / 6) + Math.floor((d + down) / 6)) % 2;
    return quilt[patch];
  });
  box([18, 24], [5, 36.5], [5, 14], "#fffaf2");
  box([58, 60], [5, 35], [0, 15], frame);
}

export function roundTable({ box, drum }: Builder, wood: string): void {
  for (const [u, d] of [
    [-2, 11],
    [11, -2],
    [9, 9],
  ] as const) {
    box([u, u + 2], [d, d + 2], [1, 8], shade(wood, -1));
  }
  drum([-18, 18], [-18, 18], [8, TABLE_HEIGHT], wood);
}

export function lowTable({ box }: Builder, top: string, legs: string): void {
  for (const u of [-16, 14]) for (const d of [-10, 9]) box([u, u + 2], [d, d + 2], [1, 8], legs);
  box([-17, 17], [-11, 12], [8, TABLE_HEIGHT], top);
}

export function cushion({ ball }: Builder, color: string): void {
  ball([-8, 8], [-8, 8], [0, 6], ({ u, d }) =>
    Math.hypot(u - 7.5, d - 7.5) < 1.5 ? shade(color, -2) : color,
  );
}

export function armchair({ box }: Builder, cloth: string): void {
  for (const [u, d] of [
    [1, 15],
    [19, 15],
    [19, 1],
  ] as const)
    box([u, u + 2], [d, d + 2], [0, 2], "#3a3045");
  box([0, 22], [0, 17], [2, 7], shade(cloth, -0.5));
  box([2, 20], [0, 5], [7, 21], cloth);
  box([4, 18], [5, 18], [7, 10], shade(cloth, 0.6));
  for (const u of [0, 18]) box([u, u + 4], [0, 18], [2, 13], cloth);
}

export function mug({ drum, box }: Builder, color: string): void {
  drum([-2, 2], [-2, 2], [0, 4], color);
  drum([-1.3, 1.3], [-1.3, 1.3], [4, 4.1], "#7a4b35");
  box([2, 4], [-2, -1], [1, 3], color);
}

export function lamp({ drum, glow }: Builder, height: number, color: string): void {
  drum([-3.5, 3.5], [-3.5, 3.5], [0, 1.5], "#c99a52");
  drum([-0.8, 0.8], [-0.8, 0.8], [1, height], "#c99a52");
  for (let step = 0; step < 9; step++) {
    const radius = 6 - step * 0.3;
    const tone = step === 0 ? shade(color, -0.8) : shade(color, step === 8 ? 2 : 0.5);
    drum([-radius, radius], [-radius, radius], [height + step, height + step + 1], `!${tone}`);
  }
  glow(0, 0, height + 3, 21, "#fff0b0");
}

export function potted(
  { drum, sprite }: Builder,
  plant: Picture,
  radius: number,
  clay: string,
): void {
  const height = Math.round(radius * 1.7);
  drum([1 - radius, radius - 1], [1 - radius, radius - 1], [0, height - 2], clay);
  drum([-radius, radius], [-radius, radius], [height - 2, height], shade(clay, 0.3));
  drum(
    [1.2 - radius, radius - 1.2],
    [1.2 - radius, radius - 1.2],
    [height, height + 0.1],
    "#6b4534",
  );
  sprite(plant, 0, 0, height - 1);
}

/** Unshaded, so that it reads as well on the darker wall. */
export function hung({ box }: Builder, picture: Picture): void {
  box([0, picture[0]?.length ?? 0], [0, 1], [0, picture.length], ({ u, down }) =>
    picture[down]?.[u]?.replace(/^#/, "!#"),
  );
}

export function bin({ drum, ball }: Builder, color: string): void {
  drum([-4, 4], [-4, 4], [0, 9], ({ down }) => (down === 2 ? shade(color, 1.5) : color));
  drum([-3, 3], [-3, 3], [9, 9.1], shade(color, -4));
  ball([-2, 2], [-2, 2], [8, 12], "#ffffff");
}

export function bookPile({ box }: Builder, count: number): void {
  for (let book = 0; book < count; book++) {
    const [shift, cover] = [(book % 2) * 2, SPINES[(book * 2 + 5) % SPINES.length] ?? ""];
    box([shift, shift + 12], [0, 9], [book * 3, book * 3 + 3], ({ face, down }) =>
      face === "side" && down > 0 ? "#fffaf2" : cover,
    );
  }
}

export function parcel({ box }: Builder, size: number, paper: string, ribbon: string): void {
  const isMiddle = (at: number) => Math.abs(at + 0.5 - size / 2) < 1;
  box([0, size], [0, size], [0, size * 0.75], ({ face, u, d }) =>
    (face !== "side" && isMiddle(u)) || (face !== "front" && isMiddle(d)) ? ribbon : paper,
  );
}
