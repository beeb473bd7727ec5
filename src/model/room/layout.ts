// The footprints and stacking of pieces, and the validation of their placement.
import { CATALOGUE } from "./catalogue";
import { cellsOf, contains, FLOOR, type PixelRect, type Point, sharedArea } from "./grid";
import { isFree } from "./paths";
import type { Piece } from "./plan";

/** The figure's preferred cell: at the front, with sky beside it for a speech bubble. */
export const OWNERS_CELL: Point = { x: 15, y: 11 };

const placeOf = ({ piece }: Piece) => CATALOGUE[piece].place;

/** Converts a rectangle from a piece's coordinates (along its wall, out from it) to floor cells. */
function toCells({ x, y, wall }: Piece, own: PixelRect): PixelRect {
  return wall === "right"
    ? { ...own, x: x + own.x, y: y + own.y }
    : { x: x + own.y, y: y + own.x, w: own.h, h: own.w };
}

export function footprintOf(piece: Piece): PixelRect {
  const [w, h] = CATALOGUE[piece.piece].size;
  return toCells(piece, { x: 0, y: 0, w, h });
}

/** The cells of a piece that small ones can stand on. */
export function topOf(piece: Piece): PixelRect | undefined {
  const { size, top } = CATALOGUE[piece.piece];
  const { back = 0, start = 0, end = 0 } = top ?? {};
  return top && toCells(piece, { x: start, y: back, w: size[0] - start - end, h: size[1] - back });
}

/** The piece that a small piece stands on. Its top must contain the whole footprint. */
export function supportOf(piece: Piece, pieces: Piece[]): Piece | undefined {
  if (placeOf(piece) !== "small") return undefined;
  return pieces.find((other) => {
    const top = topOf(other);
    return top && contains(top, footprintOf(piece));
  });
}

/** How many pixels above the floor a piece stands. */
export function elevationOf(piece: Piece, pieces: Piece[]): number {
  const support = supportOf(piece, pieces);
  return (support && CATALOGUE[support.piece].top?.height) ?? 0;
}

export const isObstacle = (piece: Piece) => ["floor", "small"].includes(placeOf(piece));
export const obstaclesOf = (pieces: Piece[]) => pieces.filter(isObstacle).map(footprintOf);

/** Furniture may stand in front of a wall piece if it hides at most the lower half. */
function hides(standing: Piece, hung: Piece, pieces: Piece[]): boolean {
  const [from, to] = CATALOGUE[hung.piece].span;
  return elevationOf(standing, pieces) + CATALOGUE[standing.piece].span[1] > (from + to) / 2;
}

function overlaps(a: Piece, b: Piece, pieces: Piece[]): boolean {
  if (sharedArea(footprintOf(a), footprintOf(b)) === 0) return false;
  const places = [placeOf(a), placeOf(b)];
  if (places.includes("rug")) return places[0] === places[1];
  if (!places.includes("wall")) return supportOf(a, pieces) !== b && supportOf(b, pieces) !== a;
  if (places[0] !== "wall") return hides(a, b, pieces);
  if (places[1] !== "wall") return hides(b, a, pieces);
  const [[aFrom, aTo], [bFrom, bTo]] = [CATALOGUE[a.piece].span, CATALOGUE[b.piece].span];
  return a.wall === b.wall && aFrom < bTo && bFrom < aTo;
}

export type Fault = { kind: "outside" | "offTheWall" } | { kind: "overlap"; other: Piece };

/** Why a piece's placement is invalid, or undefined if it is valid. */
export function faultOf(piece: Piece, pieces: Piece[]): Fault | undefined {
  if (!contains(FLOOR, footprintOf(piece))) return { kind: "outside" };
  const fromWall = piece.wall === "right" ? piece.y : piece.x;
  if (placeOf(piece) === "wall" && fromWall !== 0) return { kind: "offTheWall" };
  const other = pieces.find((one) => one !== piece && overlaps(piece, one, pieces));
  return other && { kind: "overlap", other };
}

export function freeCellsOf(pieces: Piece[]) {
  const obstacles = obstaclesOf(pieces);
  return cellsOf(FLOOR).filter((cell) => isFree(cell, obstacles));
}
