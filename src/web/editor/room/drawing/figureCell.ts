import { interactivePiecesOf } from "../../../../art/room/placing/interactive";
import { placesIn } from "../../../../art/room/placing/places";
import type { Point } from "../../../../model/room/grid";
import type { RoomImage } from "./roomImage";

/** Where the build will put the figure. */
export function figureCellOf({ plan: { pieces }, pieceMap }: RoomImage): Point {
  const indexOf = new Map<number | undefined, number>(pieces.map(({ id }, index) => [id, index]));
  const indices = pieceMap.map((row) => row.map((id) => indexOf.get(id)));
  return placesIn(pieces, indices, interactivePiecesOf(pieces, indices)).start;
}
