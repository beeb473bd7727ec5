// The editor's overlays on the room. The drawing functions mutate `picture`.
import { figurePicture } from "../../../../art/figure/figure";
import { ADJACENT, type Bitmap, mix, stamp } from "../../../../art/pixels";
import { CATALOGUE } from "../../../../model/room/catalogue";
import { isBehind } from "../../../../model/room/depth";
import {
  CELL,
  CORNER,
  cellsOf,
  centreOf,
  type PixelRect,
  type Point,
  toFloor,
  toPicture,
} from "../../../../model/room/grid";
import { elevationOf, footprintOf, isObstacle } from "../../../../model/room/layout";
import type { Outfit } from "../../../../model/room/outfit";
import type { Piece } from "../../../../model/room/plan";
import { FIGURE_FRAME } from "../../../../model/room/view";
import { isHung } from "../editing/arrange";
import { boundingBox } from "./extent";
import type { RoomImage } from "./roomImage";
import type { Sprite } from "./sprites";

export const MARKS = { chosen: "#ffe600", pointed: "#ffffff", fits: "#12c24a", faulty: "#ff1f2e" };

type Covers = (x: number, y: number) => boolean;

type ColorAt = (x: number, y: number, old?: string) => string | false;

function repaint(picture: Bitmap, area: PixelRect | undefined, colorAt: ColorAt): void {
  for (const { x, y } of area ? cellsOf(area) : []) {
    const row = picture[y];
    if (row && x >= 0 && x < row.length) row[x] = colorAt(x, y, row[x]) || row[x];
  }
}

/** The bounding box of a piece's visible pixels, plus a margin. */
function areaOf({ pieceMap }: RoomImage, id: number): PixelRect | undefined {
  const ends = pieceMap.flatMap((row, y) =>
    row.includes(id) ? [row.indexOf(id), row.lastIndexOf(id)].map((x) => ({ x, y })) : [],
  );
  return ends.length > 0 ? boundingBox(ends, 2) : undefined;
}

const isBeside = (covers: Covers, x: number, y: number) =>
  ADJACENT.some(([across, down]) => covers(x + across, y + down));

export const isPieceVisible = ({ pieceMap }: RoomImage, id: number) =>
  pieceMap.some((row) => row.includes(id));

export function outlinePiece(picture: Bitmap, image: RoomImage, id: number, ink: string): void {
  const covers: Covers = (x, y) => image.pieceMap[y]?.[x] === id;
  repaint(picture, areaOf(image, id), (x, y) => !covers(x, y) && isBeside(covers, x, y) && ink);
}

export function tint(picture: Bitmap, image: RoomImage, id: number, ink: string): void {
  repaint(
    picture,
    areaOf(image, id),
    (x, y, old = ink) => image.pieceMap[y]?.[x] === id && mix(old, ink, 0.5),
  );
}

/** Tests whether a pixel is on a piece's footprint, or on its area of the wall. */
function footprintPixels(piece: Piece, pieces: Piece[]): Covers {
  const [area, height] = [footprintOf(piece), elevationOf(piece, pieces)];
  const [from, to] = CATALOGUE[piece.piece].span;
  const isWithin = (at: number, start: number, length: number) =>
    at >= start && at < start + length;
  if (isHung(piece)) {
    const [side, start, length] =
      piece.wall === "right" ? [1, area.x, area.w] : [-1, area.y, area.h];
    return (x, y) => {
      const along = (x + 0.5 - CORNER.x) * side;
      const up = CORNER.y + along / 2 - y - 0.5;
      return isWithin(along / CELL, start, length) && isWithin(up, from - 2, to - from + 4);
    };
  }
  return (x, y) => {
    const cell = toFloor({ x: x + 0.5, y: y + 0.5 }, height);
    return isWithin(cell.x, area.x, area.w) && isWithin(cell.y, area.y, area.h);
  };
}

/** Tints a footprint and adds a border, which shows even if the piece fills all its cells. */
export function markFootprint(picture: Bitmap, piece: Piece, pieces: Piece[], ink: string): void {
  const covers = footprintPixels(piece, pieces);
  const isRim = (x: number, y: number) =>
    covers(x - 4, y) || covers(x + 4, y) || covers(x, y - 2) || covers(x, y + 2);
  const heights = isHung(piece) ? CATALOGUE[piece.piece].span : [elevationOf(piece, pieces)];
  const centres = cellsOf(footprintOf(piece)).map(centreOf);
  const area = boundingBox(
    centres.flatMap((cell) => heights.map((up) => toPicture(cell, up))),
    2 * CELL,
  );
  repaint(picture, area, (x, y, old = ink) =>
    covers(x, y) ? mix(old, ink, 0.55) : isRim(x, y) && ink,
  );
}

/** Redraws the standing pieces on top, so that a dragged rug slides under them. */
export function uncoverFurniture(picture: Bitmap, image: RoomImage): void {
  for (const { id } of image.plan.pieces.filter(isObstacle))
    repaint(
      picture,
      areaOf(image, id),
      (x, y) => (image.pieceMap[y]?.[x] === id && image.picture[y]?.[x]) || false,
    );
}

export const stampSprite = (picture: Bitmap, { x, y, picture: sprite }: Sprite) =>
  stamp(picture, sprite, x, y);

/** The figure on its cell, without the pixels that furniture hides. */
export function figureSprite({ plan, pieceMap }: RoomImage, outfit: Outfit, cell: Point): Sprite {
  const feet = toPicture(centreOf(cell));
  const [x, y] = [feet.x - FIGURE_FRAME.foot.x, feet.y - FIGURE_FRAME.foot.y];
  const inFront = plan.pieces
    .filter((piece) => isObstacle(piece) && isBehind(centreOf(cell), footprintOf(piece)))
    .map(({ id }) => id);
  const picture = figurePicture(outfit).map((row, down) =>
    row.map((color, across) =>
      inFront.includes(pieceMap[y + down]?.[x + across] ?? -1) ? undefined : color,
    ),
  );
  return { x, y, picture };
}
