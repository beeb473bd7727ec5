// The things that stand for a part of the portfolio, and the other machines.
import { hash } from "../hash";
import { type Picture, shade } from "../pixels";
import { ARCADE_SCREEN, DECK, PRINTER, SHEET, SPEAKER, TOWER } from "./drawings";
import { type Builder, fronted, type Texel } from "./scene";

export function monitor({ box }: Builder, casing: string, screen: Picture): void {
  box([4, 16], [3, 12], [0, 2], shade(casing, -0.6));
  box([3, 17], [1, 8], [3, 15], shade(casing, -0.4));
  box([0, 20], [7, 12], [2, 18], fronted(screen, casing));
}

export function computer(made: Builder, casing: string, screen: Picture): void {
  monitor(made, casing, screen);
  const keys = shade(casing, -2);
  made.box([1, 19], [15, 21], [0, 1], ({ face, u, d }) =>
    face === "top" && u % 2 === 1 && u < 17 && d % 2 === 1 && d < 5 ? keys : shade(casing, 0.8),
  );
  made.ball([22, 26], [16, 21], [-1, 2.5], shade(casing, 0.8));
  made.box([23, 31], [1, 13], [0, 17], fronted(TOWER, casing));
}

export function printer({ box }: Builder, casing: string): void {
  box([4, 16], [1, 2], [8, 18], fronted(SHEET, "#ffffff"));
  const front = fronted(PRINTER, casing);
  box([0, 20], [1, 13], [0, 8], (texel) => {
    const isLid = texel.face === "top" && texel.u > 2 && texel.u < 17 && texel.d > 2 && texel.d < 9;
    return isLid ? "#7f93b8" : front(texel);
  });
  box([4, 15], [13, 20], [3, 4], ({ face, u, d }) =>
    face === "top" && d % 2 === 1 && u > 1 && u < 9 && d < 6 ? "#9db0d6" : "#ffffff",
  );
}

export function stereo({ box }: Builder, cabinet: string): void {
  box([0, 8], [2, 10], [0, 14], fronted(SPEAKER, cabinet));
  box([9, 23], [2, 11], [0, 12], fronted(DECK, "#d5dbe8"));
  box([24, 32], [2, 10], [0, 14], fronted(SPEAKER, cabinet));
  box([11, 21], [3, 10], [12, 12.5], ({ u, d }) => {
    const fromHub = Math.hypot(u - 4.5, d - 3);
    return fromHub < 1.3 ? "#e5484d" : fromHub < 3.8 ? "#3a3045" : "#d5dbe8";
  });
}

export function notebook({ box }: Builder, cover: string): void {
  box([0, 20], [0, 14], [0, 1], cover);
  box([1, 19], [1, 13], [1, 2], ({ face, u, d }) => {
    if (u === 8 || u === 9) return u === 8 ? "#b9b4c9" : "#e6e2ec";
    const isWritten = face === "top" && d % 3 === 2 && d < 10 && u % 10 > 0 && u % 10 < 7;
    return isWritten && (u < 9 || d < 6) ? "#7f9bd6" : "#ffffff";
  });
  box([10, 12], [13, 17], [0, 1.2], "#ffd84d");
}

export function serverRack({ box, glow }: Builder): void {
  const lights = ["!#7dff8a", "!#5ad1ff", "!#ffc14d"];
  box([0, 20], [1, 16], [0, 48], ({ face, u, down }) => {
    if (face !== "front" || u < 2 || u > 17 || down < 3 || down > 44) return "#555c7a";
    const [unit, row] = [Math.floor((down - 3) / 6), (down - 3) % 6];
    if (row === 5) return "#23253a";
    if (row === 2 && u > 11 && u % 2 === 0) return lights[Math.floor(hash(u, unit) * 3)];
    return row % 2 === 1 && u > 2 && u < 10 ? "#3a3f58" : unit % 3 ? "#8d96b3" : "#6c7594";
  });
  glow(10, 20, 0, 13, "#7dffc8");
}

export function arcade({ box, glow }: Builder, color: string): void {
  const striped = (paint: Picture) => (texel: Texel) =>
    (texel.face === "front" && paint[texel.down]?.[texel.u]) ||
    (texel.face === "side" && texel.d > 2 && texel.d < 7
      ? texel.d < 5
        ? "#ffd84d"
        : "#ff8a3d"
      : color);
  box([0, 18], [1, 14], [0, 19], ({ face, u, d, down }) => {
    const isSlot = face === "front" && u > 5 && u < 12 && down > 4 && down < 13;
    if (isSlot) return down === 7 && (u === 7 || u === 10) ? "!#ffc14d" : "#3a3045";
    return striped([])({ face, u, d, down });
  });
  box([0, 18], [1, 10], [19, 35], striped([[], [], [], ...ARCADE_SCREEN]));
  box([0, 18], [1, 13], [35, 41], (texel) => {
    const isSign = texel.face === "front" && texel.down > 0 && texel.down < 5 && texel.u % 17 > 0;
    return isSign
      ? texel.u % 4 < 2 && texel.down % 3 !== 1
        ? "!#ff6fae"
        : "!#fff0a8"
      : striped([])(texel);
  });
  box([0, 18], [10, 18], [18, 21], ({ face, u, d }) =>
    face === "top" && d > 2 && d < 5 && u > 8 && u % 4 < 2 ? "!#5ad1ff" : "#3a3f58",
  );
  box([4, 5], [14, 15], [21, 24], "#d5dbe8");
  box([3, 6], [13.5, 15.5], [24, 26], "#ff4d5a");
  glow(9, 24, 0, 14, "#ff8ad0");
}
