import fc from "fast-check";
import { CATALOGUE, PIECE_NAMES } from "../src/model/room/catalogue";
import { cellsOf, FLOOR, GRID_SIZE } from "../src/model/room/grid";
import { faultOf } from "../src/model/room/layout";
import type { Piece } from "../src/model/room/plan";

const coordinate = fc.integer({ min: 0, max: GRID_SIZE - 1 });
export const anyCell = fc.record({ x: coordinate, y: coordinate }).map((cell) => ({ ...cell }));

const anyPiece = fc
  .tuple(
    fc.constantFrom(...PIECE_NAMES),
    anyCell,
    fc.constantFrom("left" as const, "right" as const),
  )
  .map(([piece, cell, wall]): Piece => {
    const hung = CATALOGUE[piece].place === "wall" && (wall === "left" ? { x: 0 } : { y: 0 });
    return { piece, ...cell, ...hung, wall };
  });

/** Pieces that `check` would accept, from a bare room to a crowded one. */
export const anyPieces = fc.array(anyPiece, { maxLength: 70, size: "max" }).map((tried) => {
  const kept: Piece[] = [];
  for (const piece of tried) if (!faultOf(piece, [...kept, piece])) kept.push(piece);
  return kept;
});

/** As many kinds as fit, the last of the catalogue first, and then second ones, up to the limit. */
export function crowdedPieces(): Piece[] {
  const kept: Piece[] = [];
  const names = PIECE_NAMES.toReversed();
  for (const piece of [...names, ...names, ...names]) {
    const fitting = cellsOf(FLOOR)
      .flatMap((cell) => (["left", "right"] as const).map((wall) => ({ piece, ...cell, wall })))
      // All are checked, since a table lifts what stood in its place.
      .find((tried) => [tried, ...kept].every((one) => !faultOf(one, [...kept, tried])));
    if (fitting && kept.length < 80) kept.push(fitting);
  }
  return kept;
}
