import type { Flooring, Wallpaper } from "../../model/room/catalogue";
import { hash } from "../hash";
import { type Bitmap, parseBitmap, shade } from "../pixels";

interface Paper {
  /** The colour at `u` along the wall and height `z`. */
  at(u: number, z: number): string;
  trim: string;
}

const CREAM = "#fff6e2";

/**
 * Tiles a motif, with every other row offset. It cancels the wall's isometric skew,
 * which would make so small a motif unrecognizable.
 */
function scattered(motif: Bitmap, width: number, height: number) {
  const slantAt = (u: number) => Math.floor((u - 1) / 2);
  return (u: number, z: number) => {
    const across = ((u + (Math.floor(z / height) % 2) * (width / 2)) % width) - 3;
    const up = (z % height) - slantAt(u) + slantAt(u - across + 2);
    return motif[Math.floor((height + motif.length) / 2) - 1 - up]?.[across];
  };
}

const PALETTE = { W: "#ffffff", Y: "#ffd84d" };
const daisyAt = scattered(parseBitmap("WW.WW WWWWW .WYW. WWWWW WW.WW", PALETTE), 18, 11);
const dotAt = scattered(parseBitmap(".WW. WWWW WWWW .WW.", PALETTE), 12, 10);
const starAt = scattered(parseBitmap("..Y.. ..Y.. YYWYY ..Y.. ..Y..", PALETTE), 24, 14);

function overWainscot(paper: Paper["at"]): Paper["at"] {
  return (u, z) => {
    if (z < 18) return u % 10 === 0 ? "#ddd0b8" : CREAM;
    return z < 20 ? (z === 19 ? "#ffffff" : "#d9c9ac") : paper(u, z);
  };
}

export const PAPERS: Record<Wallpaper, Paper> = {
  stripes: {
    trim: CREAM,
    at: overWainscot((u, z) => {
      if (u % 12 === 8 && z % 8 === (u % 24 < 12 ? 0 : 4)) return "#ffffff";
      return u % 12 < 5 ? "#b5e0e6" : "#a0d3df";
    }),
  },
  flowers: {
    trim: "#fff7f0",
    at(u, z) {
      if (z < 14) return Math.floor(u / 3) % 2 ? "#fff4f2" : "#ffdfe6";
      if (z < 16) return "#ffffff";
      return (z > 21 && z < 55 && daisyAt(u, z)) || "#ffc6d6";
    },
  },
  bricks: {
    trim: "#aab2d6",
    at(u, z) {
      const row = Math.floor(z / 5);
      const along = u + (row % 2) * 6;
      if (z % 5 === 0 || along % 12 === 0) return "#414776";
      return shade("#5a629b", Math.floor(hash(Math.floor(along / 12), row) * 3) * 0.14);
    },
  },
  dots: {
    trim: CREAM,
    at: overWainscot((u, z) => dotAt(u, z) ?? "#ffe08f"),
  },
  gingham: {
    trim: "#ffffff",
    at: (u, z) =>
      ["#fdffe6", "#d5f5cb", "#a9e6b0"][(Math.floor(u / 6) % 2) + (Math.floor(z / 6) % 2)] ?? "",
  },
  stars: {
    trim: "#cfc6f2",
    at(u, z) {
      if (z < 14) return z > 11 ? "#cfc6f2" : u % 8 === 0 ? "#3c3574" : "#4a428a";
      return starAt(u, z) ?? (hash(u, z) > 0.992 ? "#b9b0ee" : "#5f56a8");
    },
  },
  panels: {
    trim: "#b5744a",
    at(u, z) {
      if (z >= 26) return u % 6 === 0 ? "#6da089" : "#7bb098";
      if (z >= 24) return "#d9a066";
      const inward = Math.min(u % 17, 16 - (u % 17), z - 5, 23 - z);
      return shade("#bf8253", inward === 2 ? -1.1 : inward > 2 ? 0.3 : 0);
    },
  },
  plain: { trim: "#ffffff", at: (_, z) => (z === 22 ? "#ffffff" : z < 22 ? "#cfe3f7" : "#fffbea") },
};

interface Floor {
  at(u: number, d: number): string;
  edge: string;
}

const planks = (wood: string): Floor => ({
  edge: wood,
  at(u, d) {
    const row = Math.floor(d / 8);
    const along = u + Math.floor(hash(row, 1) * 22) * 2;
    if (d % 8 === 0 || along % 44 === 0) return shade(wood, -0.9);
    const tone = [0, 0.22, -0.25][Math.floor(hash(row, Math.floor(along / 44)) * 3)] ?? 0;
    const isGrain = d % 2 === 0 && hash(Math.floor(along / 8), d) > 0.96;
    return shade(wood, isGrain ? -0.5 : tone);
  },
});

const isOdd = (u: number, d: number, size: number) =>
  (Math.floor(u / size) + Math.floor(d / size)) % 2 !== 0;

export const FLOORS: Record<Flooring, Floor> = {
  oak: planks("#e0a66b"),
  birch: planks("#f0c995"),
  walnut: planks("#a8714f"),
  parquet: {
    edge: "#d49a62",
    at(u, d) {
      const isAlongU = isOdd(u, d, 24);
      const [along, across] = isAlongU ? [u, d] : [d, u];
      const isJoint = along % 24 === 0 || across % 6 === 0;
      return shade("#d49a62", isJoint ? -0.8 : isAlongU ? 0.4 : 0);
    },
  },
  tiles: {
    edge: "#c5d3e3",
    at: (u, d) =>
      u % 16 === 0 || d % 16 === 0 ? "#b4c3d8" : isOdd(u, d, 16) ? "#e9f0f7" : "#dde7f2",
  },
  checks: { edge: "#e08a80", at: (u, d) => (isOdd(u, d, 16) ? "#fff3df" : "#f0a398") },
  carpet: {
    edge: "#a9a0d6",
    at(u, d) {
      const fromTuft = Math.max(Math.abs((u % 16) - 7.5), Math.abs((d % 16) - 7.5));
      return shade("#b9b0e3", fromTuft < 2 ? 1 : isOdd(u, d, 16) ? 0.25 : 0);
    },
  },
};
