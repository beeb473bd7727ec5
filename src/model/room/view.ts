// The room data that pages get. The build draws the room, so no drawing code reaches a visitor.
import type { Langs } from "../i18n/languages";
import type { Destination, Trick } from "./catalogue";
import type { PixelRect, Point, Wall } from "./grid";

/** A rectangle of the room image, and the atlas row at which its overlay starts. */
export interface Cutout extends PixelRect {
  row: number;
}

/** An interactive piece. The room's stylesheet positions it by its index. */
export interface Spot {
  role: Destination | Trick;
  /** The URL path of the page that it opens. */
  path?: string;
}

/** A spot's data for its animation. */
export interface LiveSpot extends Pick<Spot, "role"> {
  /** Overlays: a light switched off, a clock without hands, or a cat's animation frames. */
  poses?: Cutout[];
  /** The pivot of a clock's hands. */
  hub?: Point & { wall: Wall };
}

export interface Obstacle {
  footprint: PixelRect;
  /** The visible pixels of the piece, and of the pieces that stand on it. */
  mask?: Cutout;
}

/** The data that only an animated room needs. It is fetched on the first interaction. */
export interface RoomLife {
  spots: LiveSpot[];
  obstacles: Obstacle[];
  /** An overlay with every light off. Their glows overlap, so single overlays do not add up. */
  darkness?: Cutout;
}

export interface RoomView {
  /** Scopes the room's stylesheet. */
  id: string;
  picture: string;
  atlas: string;
  /** The URLs of the standing figure and of its sprite sheet. */
  figure: string;
  sheet: string;
  life: string;
  spots: Spot[];
  /** The cells of the owner and of the guests. */
  start: Point;
  seats: Point[];
  /** A string is a greeting, followed by the built-in tips. A list replaces the tips too. */
  speech?: string | string[];
  speechLangs?: Langs;
}

/** Beyond this x a speech bubble would overflow the image, so it goes to the speaker's left. */
export const BUBBLE_FLIP_X = 216;

/** The size of a sprite sheet frame. `foot` is the pixel that is placed at a cell's centre. */
export const FIGURE_FRAME = { width: 32, height: 44, foot: { x: 16, y: 41 } } as const;
