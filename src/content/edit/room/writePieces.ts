import { colorOf, type TracedPiece } from "../../../model/room/decor";
import type { Piece } from "../../../model/room/plan";
import { impliedWall } from "../../room/room";
import { isGroup, type Path } from "../../schema/source";
import type { DataEdit } from "../text/splices";
import type { DecorState } from "./readDecor";

const itemOf = ({ piece, x, y, wall, color }: Piece) => ({
  piece,
  x,
  y,
  wall,
  ...(color && { color }),
});

/** Edits the `pieces` list item by item, which preserves its order and comments. */
export function pieceEdits({ source, written, decor }: DecorState, wanted: TracedPiece[]) {
  const sourcePath = (...path: Path) => source.placeOf(path).written;
  const list = sourcePath("room", "pieces");
  if (!written?.pieces) return [{ set: list, value: wanted.map(itemOf) }];

  const edits: DataEdit[] = [];
  const added = new Set(wanted);
  const removals: DataEdit[] = [];
  for (const [index, old] of decor.pieces.entries()) {
    const path = source.itemPath("room.pieces", index);
    const piece = wanted.find((one) => one.from === index && one.piece === old.piece);
    if (!piece) {
      removals.unshift({ remove: sourcePath(...path) });
      continue;
    }
    added.delete(piece);
    const changes = [
      ["x", old.x, piece.x],
      ["y", old.y, piece.y],
      ["wall", written.pieces[index]?.wall ?? impliedWall(piece), piece.wall],
      ["color", colorOf(old), colorOf(piece)],
    ] as const;
    for (const [key, was, value = ""] of changes) {
      if (value !== (was ?? "")) edits.push({ set: sourcePath(...path, key), value });
    }
  }
  const room = isGroup(source.value) ? source.value.room : undefined;
  const length = isGroup(room) && Array.isArray(room.pieces) ? room.pieces.length : 0;
  const additions = [...added].map((piece, at) => ({
    set: [...list, length + at],
    value: itemOf(piece),
  }));
  // A blank `pieces:` would restore the preset's pieces, so write `[]`.
  const emptied = wanted.length === 0 ? [{ set: list, value: [] }] : [];
  return [...edits, ...additions, ...removals, ...emptied];
}
