import { colorOf, type TracedPiece } from "../../../model/room/decor";
import type { Piece } from "../../../model/room/plan";
import type { Path } from "../../schema/source";
import { impliedWall } from "../room";
import type { DecorState } from "./readDecor";
import { appendItems, removeAt, setValue } from "./yamlEdits";
import { isEmptyNode, yamlNodeAt } from "./yamlPlaces";

function lineOf({ piece, x, y, wall, color }: Piece): string {
  return `{ piece: ${piece}, x: ${x}, y: ${y}, wall: ${wall}${color ? `, color: ${color}` : ""} }`;
}

/** Edits the `pieces` list item by item, which preserves its order and comments. */
export function writePieces(text: string, before: DecorState, wanted: TracedPiece[]): string {
  const { source, written, saved } = before;
  const sourcePath = (...path: Path) => source.placeOf(path).written;
  const list = sourcePath("room", "pieces");
  if (!written?.pieces) return setValue(text, list, { list: wanted.map(lineOf) });

  let edited = text;
  const added = new Set(wanted);
  const removed: Path[] = [];
  for (const [index, old] of saved.decor.pieces.entries()) {
    const path = source.itemPath("room.pieces", index);
    const piece = wanted.find((one) => one.from === index && one.piece === old.piece);
    if (!piece) {
      removed.unshift(sourcePath(...path));
      continue;
    }
    added.delete(piece);
    const changes = [
      ["x", old.x, piece.x],
      ["y", old.y, piece.y],
      ["wall", written.pieces[index]?.wall ?? impliedWall(piece), piece.wall],
      ["color", colorOf(old), colorOf(piece)],
    ] as const;
    for (const [key, was, value] of changes) {
      if (value !== was) edited = setValue(edited, sourcePath(...path, key), `${value}`);
    }
  }
  if (added.size > 0) edited = appendItems(edited, list, [...added].map(lineOf));
  edited = removed.reduce(removeAt, edited);
  // A blank `pieces:` would restore the preset's pieces, so write `[]`.
  return isEmptyNode(yamlNodeAt(edited, list)) ? setValue(edited, list, { list: [] }) : edited;
}
