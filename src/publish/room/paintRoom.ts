import { interactivePiecesOf } from "../../art/room/placing/interactive";
import { render, WHOLE_PICTURE } from "../../art/room/render";
import { roomScene } from "../../art/room/roomScene";
import { faultOf } from "../../model/room/layout";
import type { RoomPlan } from "../../model/room/plan";
import { diffPixels, posesOf } from "./poses";

function paint(plan: RoomPlan) {
  const still = render(roomScene(plan));
  const candidates = interactivePiecesOf(plan.pieces, still.pieceMap).map((piece) => ({
    ...piece,
    poses: piece.does && posesOf(plan, still, piece.index, piece.does, piece.bounds),
  }));
  const lights = candidates.filter(({ does }) => does === "switch").map(({ index }) => [index, 1]);
  const darkness =
    lights.length > 1
      ? diffPixels(plan, still, Object.fromEntries(lights), WHOLE_PICTURE)
      : undefined;
  return { ...still, pieces: plan.pieces, candidates, darkness };
}

let last: { key: string; painted: ReturnType<typeof paint> } | undefined;

/**
 * Renders the room, and each piece's other poses. This is the slow part and needs only the plan, so
 * a build calls it ahead of time, and the last result is kept.
 */
export function paintRoom({ walls, floor, pieces: all }: RoomPlan) {
  // A check continues after placement errors, so the plan may still have invalid pieces.
  const plan = { walls, floor, pieces: all.filter((piece) => !faultOf(piece, all)) };
  const key = JSON.stringify(plan);
  if (last?.key !== key) last = { key, painted: paint(plan) };
  return last.painted;
}
