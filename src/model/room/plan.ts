import type { Langs } from "../i18n/languages";
import type { Color, Flooring, PieceName, Wallpaper } from "./catalogue";
import type { Point, Wall } from "./grid";
import type { Outfit } from "./outfit";

export const MAX_PIECES = 80;

/** `x` and `y` are the cell of its footprint that is nearest to the room's far corner. */
export interface Piece extends Point {
  piece: PieceName;
  /** The wall that it hangs on, or has its back to. */
  wall: Wall;
  color?: Color;
}

export interface RoomPlan {
  walls: Wallpaper;
  floor: Flooring;
  pieces: Piece[];
}

/** A room as the settings describe it. */
export interface Room extends RoomPlan {
  /** If the owner supplies an image for the figure, at most the body is used. */
  outfit: Outfit;
  /** A string is a greeting, followed by the built-in tips. A list replaces the tips too. */
  speech?: string | string[];
  speechLangs?: Langs;
  /** Use a portrait of the figure as the owner's photo. */
  isPhoto: boolean;
}
