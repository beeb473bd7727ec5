import { CATALOGUE, DESTINATIONS, type Trick } from "../../../model/room/catalogue";
import type { Piece } from "../../../model/room/plan";
import type { Spot } from "../../../model/room/view";
import { maskOf, type PieceMap, shapeOf } from "./shapes";
import { hitTargetsOf } from "./targets";

const TRICKS: Trick[] = ["stretch", "switch", "time"];
/** Interactive pieces per trick. Further ones are static, because each enlarges the atlas. */
const MAX_TRICKS = 3;

/**
 * The pieces that can be interactive, with their hit targets. They depend on the room alone, not on
 * which pages the site has, so that the editor puts the figure where the build does.
 */
export function interactivePiecesOf(pieces: Piece[], pieceMap: PieceMap) {
  const inView = pieces.flatMap((piece, index) => {
    const { opens, does } = CATALOGUE[piece.piece];
    const mask = opens || does ? maskOf(pieceMap, [index]) : [];
    const shape = shapeOf(mask);
    return shape ? [{ ...shape, piece, index, mask, opens, does }] : [];
  });
  const firstOf = <Role extends Spot["role"]>(role: Role, most: number) =>
    inView
      .filter(({ opens, does }) => (opens ?? does) === role)
      .slice(0, most)
      .map((one) => ({ ...one, role }));
  const interactive = [
    ...DESTINATIONS.flatMap((one) => firstOf(one, 1)),
    ...TRICKS.flatMap((trick) => firstOf(trick, MAX_TRICKS)),
  ];
  const targets = hitTargetsOf(interactive);
  return interactive.map((one, at) => ({ ...one, target: targets[at] ?? one.bounds }));
}
