import { deepened, shade } from "../../pixels";
import type { Painter, Painters } from "./painter";

const rug =
  (shape: "box" | "drum", width: number, depth: number): Painter =>
  (builder, { color, companion }) =>
    builder.apart("flat")[shape]([0, width], [0, depth], [0, 1], ({ face, u, d }) => {
      const fromHub = Math.hypot((u + 0.5) / width - 0.5, (d + 0.5) / depth - 0.5);
      const inward =
        shape === "box" ? Math.min(u, d, width - 1 - u, depth - 1 - d) : (0.5 - fromHub) * depth;
      if (face !== "top") return shade(deepened(color), -1.4);
      if (inward < 4) return deepened(color);
      if (inward < 6 || (inward >= 8 && inward < 10)) return companion;
      const isMotif =
        shape === "box" ? (Math.floor((u - 2) / 8) + Math.floor((d - 2) / 8)) % 2 : inward % 10 > 6;
      return shade(color, inward >= 10 && isMotif ? 0.45 : 0);
    });

export const RUGS = {
  rug: rug("box", 64, 80),
  "square-rug": rug("box", 64, 64),
  "round-rug": rug("drum", 80, 80),

  mat(builder, { color, companion }) {
    builder.apart("flat").box([0, 32], [2, 22], [0, 1], ({ face, u, d }) => {
      if (u < 2 || u > 29) return d % 4 < 2 ? "#fff6e2" : undefined;
      if (face !== "top") return shade(color, -2);
      return u % 8 > 5 ? companion : color;
    });
  },
} satisfies Painters;
