import { parseBitmap, shade } from "../../pixels";
import { picture } from "../drawings/inks";
import { PILLOW } from "../drawings/keepsakes";
import type { Paint } from "../scene";
import type { Painters } from "./painter";

const LINEN = "#fffaf2";

const seamed =
  (color: string): Paint =>
  ({ u }) =>
    u === 0 ? shade(color, -1.3) : color;

export const SEATS = {
  chair(builder, { color }) {
    const { box, drum } = builder.at(1, 1);
    box([0, 14], [6, 8], [0, 2], "#5d5670");
    box([6, 8], [0, 14], [0, 2], "#5d5670");
    drum([5.5, 8.5], [5.5, 8.5], [2, 8], "#b9c0d4");
    drum([-1, 15], [-1, 15], [8, 11], color);
    box([6, 8], [-1, 1], [10, 15], "#5d5670");
    box([1, 13], [-1, 2], [14, 23], color);
    box([2, 12], [-1, 2], [23, 24], color);
  },

  armchair(builder, { color }) {
    const { box } = builder.at(1);
    for (const [u, d] of [
      [1, 14],
      [19, 14],
      [19, 1],
    ] as const)
      box([u, u + 2], [d, d + 2], [0, 2], "#3a3045");
    box([0, 22], [0, 16], [2, 7], shade(color, -0.5));
    box([2, 20], [0, 5], [7, 21], color);
    box([4, 18], [5, 17], [7, 10], shade(color, 0.6));
    for (const u of [0, 18]) box([u, u + 4], [0, 17], [2, 13], color);
  },

  sofa(builder, { color, companion }) {
    const { box } = builder;
    for (const u of [1, 45]) box([u, u + 2], [21, 23], [0, 2], "#7a4b35");
    box([0, 48], [5, 23], [2, 7], shade(color, -0.5));
    for (const u of [5, 24]) {
      box([u, u + 19], [5, 10], [7, 20], seamed(color));
      box([u, u + 19], [10, 24], [7, 11], seamed(shade(color, 0.4)));
    }
    for (const u of [0, 43]) box([u, u + 5], [5, 24], [2, 15], color);
    const pillow = { H: shade(companion, 1.2), X: companion, x: shade(companion, -1) };
    builder.apart().sprite(picture(PILLOW, pillow), 13, 13, 10);
  },

  bed({ box, ball }, { color, companion }) {
    const frame = "#f3cf9f";
    const heart = parseBitmap(".XX.XX. XXXXXXX XXXXXXX .XXXXX. ..XXX.. ...X...", { X: color });
    box([0, 3], [4, 31], [0, 22], frame);
    box([0, 3], [8, 27], [22, 25], frame);
    box([3, 61], [4, 31], [2, 7], frame);
    box([3, 61], [5, 30], [7, 12], LINEN);
    ball([3, 17], [6, 29], [9, 18], "#ffffff");
    box([22, 61], [4, 32], [5, 13], ({ u, d, down }) =>
      (Math.floor(u / 6) + Math.floor((d + down) / 6)) % 2 ? companion : color,
    );
    box([18, 24], [4, 32.5], [5, 14], LINEN);
    box([61, 63], [4, 31], [0, 15], ({ face, d, down }) => {
      const isPanel = face === "side" && d > 2 && d < 24 && down > 2 && down < 11;
      return isPanel ? (heart[down - 4]?.[d - 10] ?? shade(frame, 1.2)) : frame;
    });
  },

  cushion({ box, ball }, { color }) {
    box([1, 15], [1, 15], [0, 3], color);
    ball([0.5, 15.5], [0.5, 15.5], [0.5, 5], ({ u, d }) =>
      Math.hypot(u - 7, d - 7) < 1.5 ? shade(color, -2) : shade(color, 0.3),
    );
  },
} satisfies Painters;
