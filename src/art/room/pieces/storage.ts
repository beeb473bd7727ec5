import { hash } from "../../hash";
import { shade } from "../../pixels";
import { FRIDGE_NOTES } from "../drawings/panels";
import type { Builder, Paint } from "../scene";
import type { Painter, Painters } from "./painter";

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
const BRASS = "#ffe08a";

/** A handle and its shadow, without which brass would not show on pale paint. */
const handle = (color: string, row: number) => [`!${BRASS}`, shade(color, -3.2)][row];

/** Tiles the front face with drawers of this size, each with a handle. */
function drawers(color: string, width: number, height: number): Paint {
  return ({ face, u, down }) => {
    const [across, row] = [u % width, down % height];
    if (face !== "front") return color;
    if (across === 0 || row === 0) return shade(color, -2.2);
    const isMiddle = Math.abs(across - width / 2) < 1.6;
    return (isMiddle && handle(color, row - Math.floor(height / 2))) || shade(color, 0.4);
  };
}

/** A pair of panelled doors, with knobs where they meet. */
function doors(color: string, width: number): Paint {
  return ({ face, u, down }) => {
    if (face !== "front") return color;
    const fromSeam = Math.abs(u - width);
    if (fromSeam === 0 || down === 10) return shade(color, -3.2);
    const isPanel = fromSeam > 4 && fromSeam < width - 1 && down > 2 && down < 9;
    const isKnob = fromSeam === 2 || fromSeam === 3;
    return (isKnob && handle(color, down - 5)) || shade(color, isPanel ? -0.7 : 0.6);
  };
}

export function desk({ box }: Builder, wood: string, width: number): void {
  for (const d of [2, 20]) box([1, 3], [d, d + 2], [0, 16], shade(wood, -0.5));
  box([width - 16, width - 1], [1, 22], [0, 16], drawers(wood, 14, 5));
  box([0, width], [1, 23], [16, 18], wood);
}

const cabinet =
  (width: number, front: (color: string) => Paint): Painter =>
  ({ box }, { color }) => {
    for (const u of [2, width - 4]) box([u, u + 2], [12, 14], [0, 2], shade(color, -2));
    box([1, width - 1], [1, 15], [2, 13], front(color));
    box([0, width], [1, 16], [13, 14], shade(color, 0.4));
  };

export function rowOfBooks({ box }: Builder, length: number, seed: number): void {
  for (let u = 0, book = 0; u + 3 <= length; book++) {
    const width = 2 + Math.round(hash(book, seed) * 0.8);
    const height = 6 + Math.floor(hash(seed, book) * 3);
    const color = SPINES[(book * 3 + seed * 5) % SPINES.length] ?? "";
    // Draw only the spines: a full-depth book would show more cover than spine.
    box([u, u + width], [6.5, 8], [0, height], ({ face, down }) =>
      face === "front" && down === 2 ? shade(color, 1.7) : color,
    );
    u += width;
  }
}

export const STORAGE = {
  desk: (builder, { color }) => desk(builder, color, 48),
  "long-desk": (builder, { color }) => desk(builder, color, 72),
  nightstand: cabinet(16, (color) => drawers(color, 13, 5)),
  cabinet: cabinet(24, (color) => doors(color, 11)),
  sideboard: cabinet(32, (color) => doors(color, 15)),

  "round-table"({ box, drum }, { color }) {
    for (const [u, d] of [
      [13, 27],
      [27, 13],
      [24, 24],
    ] as const)
      box([u, u + 2], [d, d + 2], [0, 8], shade(color, -1));
    drum([-2, 34], [-2, 34], [8, 10], color);
  },

  "low-table"({ box }, { color }) {
    for (const u of [1, 29])
      for (const d of [2, 21]) box([u, u + 2], [d, d + 2], [0, 8], "#555c7a");
    box([0, 32], [0, 24], [8, 10], color);
  },

  footlocker({ box }, { color, companion }) {
    const isStrap = (u: number) => u === 5 || u === 6 || u === 23 || u === 24;
    box([1, 31], [2, 15], [0, 9], ({ face, u, d, down }) => {
      if (face === "side") return down === 3 && d > 3 && d < 9 ? "#3a3045" : color;
      if (isStrap(u)) return down < 2 ? BRASS : shade(color, -1.6);
      if ((u < 2 || u > 27) && down > 6) return BRASS;
      const isStencil = down > 3 && down < 7 && u > 9 && u < 21 && u % 3 > 0;
      return isStencil ? companion : color;
    });
    box([0.5, 31.5], [1.5, 15.5], [9, 13], ({ face, u, down }) => {
      if (face !== "side" && isStrap(u)) return shade(color, -1.6);
      return shade(color, face !== "top" && down === 3 ? -2 : 0.3);
    });
    box([14, 18], [15, 16], [7, 11], BRASS);
  },

  fridge({ box }, { color }) {
    box([1, 15], [1, 14], [0, 2], "#5d5670");
    box([1, 15], [1, 15], [2, 26], ({ face, u, down }) => {
      if (face !== "front") return color;
      if (down === 8) return shade(color, -2.2);
      const isHandle = (down > 1 && down < 7) || (down > 9 && down < 18);
      if (isHandle && u > 0 && u < 4) return u === 3 ? shade(color, -4) : "!#ffffff";
      return FRIDGE_NOTES[down - 3]?.[u - 6] ?? shade(color, 0.4);
    });
  },

  box({ box }, { color, companion }) {
    box([1, 15], [1, 15], [0, 11], ({ face, u, d, down }) => {
      if (face !== "side" && (u === 6 || u === 7) && down < 4) return companion;
      const isLabel = face === "side" && d > 3 && d < 10 && down > 3 && down < 8;
      return isLabel ? (down === 5 && d > 4 && d < 9 ? "#5d5670" : "#ffffff") : color;
    });
  },

  books({ box }, { color }) {
    for (const [book, cover] of ["#9a7bd6", "#e5585d", color].entries()) {
      const shift = 1 + (book % 2) * 2;
      box([shift, shift + 12], [-0.5, 8.5], [book * 3, book * 3 + 3], ({ face, down }) =>
        face === "side" && down > 0 ? "#fffaf2" : cover,
      );
    }
  },

  bookshelf(builder, { color }) {
    const { box } = builder.at(2);
    box([0, 28], [0, 4], [0, 50], shade(color, -2));
    for (const u of [0, 26]) box([u, u + 2], [0, 9], [0, 50], color);
    box([-1, 29], [0, 9], [49, 51], color);
    for (const [level, z] of [3, 15, 27, 39].entries()) {
      box([0, 28], [0, 9], [level === 0 ? 0 : z - 2, z], color);
      rowOfBooks(builder.at(4, 0.5, z).apart("flat"), level === 2 ? 14 : 24, level + 1);
    }
  },

  wardrobe(builder, { color }) {
    const { box } = builder.at(2);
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
  },
} satisfies Painters;
