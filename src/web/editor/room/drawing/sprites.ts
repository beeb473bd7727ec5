// Bitmaps for the side panel's thumbnails and for a dragged piece.
import { type Bitmap, boundsOf, cropped } from "../../../../art/pixels";
import { render } from "../../../../art/room/render";
import { piecesScene, roomScene } from "../../../../art/room/roomScene";
import { memoizeText } from "../../../../model/memoize";
import type { Point } from "../../../../model/room/grid";
import type { Piece } from "../../../../model/room/plan";
import { PRESETS, type RoomStyle } from "../../../../model/room/presets";
import { boundingBox, outerPointsOf } from "./extent";

/** A bitmap, and the position of its top left corner in the room image. */
export interface Sprite extends Point {
  picture: Bitmap;
}

export function spriteOf(pieces: Piece[]): Sprite {
  const { scene } = piecesScene(pieces);
  const area = boundingBox(outerPointsOf({ ...scene, glows: [] }), 2);
  return { x: area.x, y: area.y, picture: render(scene, area).picture };
}

function trimmed(picture: Bitmap): Bitmap {
  const bounds = boundsOf(picture);
  return bounds ? cropped(picture, bounds) : picture;
}

export const piecePicture = memoizeText((piece: Piece["piece"]) =>
  trimmed(spriteOf([{ piece, x: 0, y: 0, wall: "right" }]).picture),
);

export const presetPicture = memoizeText((style: RoomStyle) =>
  trimmed(render(roomScene(PRESETS[style])).picture),
);
