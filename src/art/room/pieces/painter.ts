import type { Color, PieceName } from "../../../model/room/catalogue";
import type { Builder } from "../scene";

export interface PieceStyle {
  color: string;
  /** An accent colour, for cushions, ties and ribbons. */
  companion: string;
  /** 0 is the default. Pose 1 is a light switched off, or a clock without hands. */
  pose: number;
}

/** Adds a piece's solids to the scene. The origin is the far corner of its footprint. */
export type Painter = (builder: Builder, look: PieceStyle) => void;
export type Painters = Partial<Record<PieceName, Painter>>;

export const PAINTS: Record<Color, [color: string, companion: string]> = {
  white: ["#fff7f0", "#7fb7d9"],
  cream: ["#efe6cf", "#c9504f"],
  birch: ["#f3cf9f", "#fff7f0"],
  oak: ["#e2a865", "#f6dcae"],
  teak: ["#c98d57", "#f0d2a2"],
  walnut: ["#b5744a", "#fff1d6"],
  silver: ["#d5dbe8", "#7d87a8"],
  steel: ["#7d87a8", "#d5dbe8"],
  black: ["#524b66", "#ffcf5c"],
  red: ["#df5f5a", "#ffe9c4"],
  orange: ["#f7a04b", "#fff1d6"],
  yellow: ["#ffcf5c", "#e5585d"],
  olive: ["#86995a", "#f0e6b8"],
  green: ["#5fae8c", "#f7b84b"],
  mint: ["#9be0cf", "#ffffff"],
  teal: ["#2c8c96", "#ffc14d"],
  sky: ["#8fc6ea", "#ffffff"],
  blue: ["#5a8fdc", "#ffe9c4"],
  violet: ["#b9a2f0", "#ffffff"],
  purple: ["#8a5ad6", "#ffd84d"],
  pink: ["#ff8fb1", "#ffd3df"],
};
