import type { Report } from "../../model/build/problems";
import { CATALOGUE, PIECE_NAMES } from "../../model/room/catalogue";
import { GRID_SIZE, type Point, type Wall } from "../../model/room/grid";
import { type Fault, faultOf, footprintOf, freeCellsOf } from "../../model/room/layout";
import { OUTFITS } from "../../model/room/outfit";
import { MAX_PIECES, type Piece, type Room } from "../../model/room/plan";
import { PRESETS } from "../../model/room/presets";
import { typoHint } from "../schema/parts";
import type { RoomSettings } from "../schema/room";
import type { Path, SourceFile } from "../schema/source";

type WrittenPiece = NonNullable<RoomSettings["pieces"]>[number];

function unknownProblem(name: string): string {
  const hint = typoHint(name, PIECE_NAMES) ?? "docs/room.md lists them all.";
  return `There is no piece "${name}". ${hint}`;
}

const nameOf = ({ piece, x, y }: Piece) => `"${piece}" at x ${x}, y ${y}`;

function faultProblem(piece: Piece, fault: Fault, lineOf: (piece: Piece) => string): string {
  if (fault.kind === "overlap")
    return `${nameOf(piece)} overlaps ${nameOf(fault.other)}${lineOf(fault.other)}. Move one of them.`;
  const axis = piece.wall === "right" ? "y" : "x";
  if (fault.kind === "offTheWall")
    return `${nameOf(piece)} hangs on the ${piece.wall} wall, so its ${axis} must be 0.`;
  const { w, h } = footprintOf(piece);
  return `${nameOf(piece)} leaves the room. It takes ${w} by ${h} cells, so its x goes from 0 to ${GRID_SIZE - w}, and its y from 0 to ${GRID_SIZE - h}.`;
}

export const impliedWall = ({ x, y }: Point): Wall => (x === 0 && y > 0 ? "left" : "right");

function pieceOf({ piece: written, x, y, wall, color }: WrittenPiece): Piece | undefined {
  const piece = PIECE_NAMES.find((name) => name === written);
  return piece && { piece, x, y, wall: wall ?? impliedWall({ x, y }), color };
}

/** Returns every known piece, including those reported as misplaced. */
function readPieces(written: WrittenPiece[], source: SourceFile, report: Report): Piece[] {
  const refuse = (path: Path, problem: string) => report(source.problem("error", path, problem));
  if (written.length > MAX_PIECES) {
    refuse(
      ["room", "pieces"],
      `A room holds ${MAX_PIECES} pieces, and this has ${written.length}.`,
    );
    return [];
  }
  const paths = new Map<Piece, Path>();
  for (const [index, one] of written.entries()) {
    const [piece, path] = [pieceOf(one), source.itemPath("room.pieces", index)];
    if (piece) paths.set(piece, path);
    else refuse(path, unknownProblem(one.piece));
  }
  const pieces = [...paths.keys()];
  const lineOf = (piece: Piece) => `, on line ${source.placeOf(paths.get(piece) ?? []).line}`;
  const named = new Map<Piece, Piece>();
  // Iterate in reverse, so that an overlap is reported at the piece that was added later.
  for (const [piece, path] of [...paths].reverse()) {
    const fault = faultOf(piece, pieces);
    const other = fault?.kind === "overlap" ? fault.other : undefined;
    if (other) named.set(piece, other);
    if (fault && !(other && named.get(other) === piece))
      refuse(path, faultProblem(piece, fault, lineOf));
    if (piece.color && !CATALOGUE[piece.piece].color) {
      const problem = `"${piece.piece}" has colours of its own, so this is not used.`;
      report(source.problem("warning", [...path, "color"], problem));
    }
  }
  if (freeCellsOf(pieces).length === 0)
    refuse(["room", "pieces"], "No cell is left for the figure to stand on. Remove a piece.");
  return pieces;
}

/** Builds the room from the settings, with a preset's values as defaults. */
export function readRoom(written: RoomSettings, source: SourceFile, report: Report): Room {
  const preset = PRESETS[written.style ?? "study"];
  const { picture, ...outfit } = { picture: undefined, ...(written.avatar ?? OUTFITS.hoodie) };
  return {
    walls: written.walls ?? preset.walls,
    floor: written.floor ?? preset.floor,
    pieces: written.pieces ? readPieces(written.pieces, source, report) : preset.pieces,
    outfit,
    speech: written.speech,
    isPhoto: written.asPhoto ?? false,
  };
}
