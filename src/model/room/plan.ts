import type { Outfit } from "../outfit";
import type { Color, Flooring, PieceName, Wallpaper } from "./catalogue";
import type { Point, Wall } from "./grid";

export const MAX_PIECES = 80;

/** Its point is its cell that is nearest to the far corner. */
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
  /** With a picture of the owner's own, only the body is used. */
  outfit: Outfit;
  /** One line is a greeting, which Hompy's own tips follow. A list is all that the figure says. */
  speech?: string | string[];
  /** The figure stands in for the photo. */
  isPhoto: boolean;
}
