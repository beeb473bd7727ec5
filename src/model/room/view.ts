// What a page knows of its room. The build has drawn it, so no piece's art reaches a browser.
import type { Destination, Trick } from "./catalogue";
import type { Point, Rect, Wall } from "./grid";

/** A rectangle of the room's picture, and the row of the atlas at which its other pixels start. */
export interface Cutout extends Rect {
  row: number;
}

/** A piece that answers. The room's style sheet places it, by its index. */
export interface Spot {
  role: Destination | Trick;
  /** The page that it opens. */
  path?: string;
}

/** A spot, with what changes when it is touched. */
export interface LiveSpot extends Pick<Spot, "role"> {
  /** A light when it is off, a clock without hands, or a cat's movements. */
  poses?: Cutout[];
  /** The pixel that a clock's hands turn about. */
  hub?: Point & { wall: Wall };
}

export interface Obstacle {
  footprint: Rect;
  /** What shows of it, and of all that stands on it. */
  mask?: Cutout;
}

/** What only a room that is awake needs. */
export interface RoomLife {
  spots: LiveSpot[];
  obstacles: Obstacle[];
  /** With several lights, all of them off: their glows overlap. */
  darkness?: Cutout;
}

export interface RoomView {
  /** Scopes its style sheet, which also holds its picture. */
  id: string;
  atlas: string;
  /** The figure standing, and all its frames. */
  figure: string;
  sheet: string;
  /** The address of its `RoomLife`. */
  life: string;
  spots: Spot[];
  /** The cells of the owner and of the guests. */
  start: Point;
  seats: Point[];
  /** One line is a greeting, which Hompy's own tips follow. */
  speech?: string | string[];
}

/** Right of this pixel a speech bubble would leave the picture, so it goes to the speaker's left. */
export const LAST_RIGHTWARD = 216;

/** A frame of a figure's sheet, and the pixel of it that is over the middle of its cell. */
export const FIGURE_FRAME = { width: 32, height: 44, foot: { x: 16, y: 41 } } as const;
