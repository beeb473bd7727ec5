import { CATALOGUE, type PieceName } from "../../model/room/catalogue";
import { CELL, GRID_SIZE, type Wall } from "../../model/room/grid";
import { elevationOf } from "../../model/room/layout";
import type { Piece, RoomPlan } from "../../model/room/plan";
import { shade } from "../pixels";
import { MACHINES } from "./pieces/machines";
import { ORNAMENTS } from "./pieces/ornaments";
import { PAINTS, type Painter } from "./pieces/painter";
import { RUGS } from "./pieces/rugs";
import { SEATS } from "./pieces/seats";
import { STORAGE } from "./pieces/storage";
import { GLASS, GLASS_HEIGHT, WALL_PIECES } from "./pieces/wallPieces";
import { type IsoScene, type NewObject, newScene } from "./scene";
import type { Interval } from "./solids";
import { FLOORS, PAPERS } from "./surfaces";

/** To add a piece, give it a row in model/room/catalogue.ts, and a painter in pieces/. */
const PAINTERS: Record<PieceName, Painter> = {
  ...STORAGE,
  ...SEATS,
  ...MACHINES,
  ...ORNAMENTS,
  ...WALL_PIECES,
  ...RUGS,
};

const SIZE = GRID_SIZE * CELL;
const HEIGHT = 60;
const THICKNESS = 4;

type Walls = Record<Wall, NewObject>;

const alongWall = ({ x, y, wall }: Piece) => (wall === "right" ? x : y) * CELL;
const isWithin = (at: number, [from, to]: Interval) => at >= from && at < to;

function isGlass(pieces: Piece[], u: number, z: number): boolean {
  const hasGlassAt = (piece: Piece) =>
    (piece.piece === "window" || piece.piece === "blinds") &&
    isWithin(u - alongWall(piece), GLASS[piece.piece]);
  return isWithin(z, GLASS_HEIGHT) && pieces.some(hasGlassAt);
}

function addWallsAndFloor(walls: Walls, plan: RoomPlan): void {
  const [paper, floor] = [PAPERS[plan.walls], FLOORS[plan.floor]];
  const whole: Interval = [-THICKNESS, SIZE];
  walls
    .right(0, 0, 0, { kind: "backdrop" })
    .box(whole, whole, [-5, 0], ({ face, u, d, down }) =>
      face === "top"
        ? floor.at(u - THICKNESS, d - THICKNESS)
        : shade(floor.edge, down === 0 ? 0.6 : -1.6),
    );
  for (const side of ["left", "right"] as const) {
    const { box } = walls[side](0, 0, 0, { kind: "backdrop" });
    const hung = plan.pieces.filter(({ wall }) => wall === side);
    box(whole, [-THICKNESS, 0], [0, HEIGHT], ({ face, u: along, down }) => {
      const [u, z] = [Math.max(0, along - THICKNESS), HEIGHT - 1 - down];
      if (face !== "front") return paper.trim;
      return isGlass(hung, u, z) ? undefined : shade(paper.at(u, z), down === 0 ? -1 : 0);
    });
    box([0, SIZE], [0, 1], [0, 4], paper.trim);
  }
}

/** A scene of the pieces alone, without walls or floor. `poses` is keyed by piece index. */
export function piecesScene(pieces: Piece[], poses: Record<number, number> = {}) {
  const { scene, ...walls } = newScene();
  for (const [index, piece] of pieces.entries()) {
    const out = (piece.wall === "right" ? piece.y : piece.x) * CELL;
    const builder = walls[piece.wall](alongWall(piece), out, elevationOf(piece, pieces), {
      piece: index,
    });
    const [color, companion] = PAINTS[piece.color ?? CATALOGUE[piece.piece].color ?? "white"];
    PAINTERS[piece.piece](builder, { color, companion, pose: poses[index] ?? 0 });
  }
  return { scene, walls };
}

export function roomScene(plan: RoomPlan, poses?: Record<number, number>): IsoScene {
  const { scene, walls } = piecesScene(plan.pieces, poses);
  addWallsAndFloor(walls, plan);
  return scene;
}
