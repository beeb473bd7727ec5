import { placesIn } from "../../art/room/placing/places";
import { haloOf, maskOf } from "../../art/room/placing/shapes";
import type { Destination } from "../../model/room/catalogue";
import type { PixelRect, Point } from "../../model/room/grid";
import { footprintOf, isObstacle, supportOf } from "../../model/room/layout";
import type { RoomPlan } from "../../model/room/plan";
import type { Cutout, LiveSpot, Obstacle } from "../../model/room/view";
import { newAtlas } from "./atlas";
import { paintRoom } from "./paintRoom";
import { hubOf } from "./poses";

export interface PlacedSpot extends LiveSpot {
  target: PixelRect;
  halo?: Cutout;
  label?: Point;
}

/** Renders the room image, and the atlas and positions that a page needs to animate it. */
export function drawRoom(plan: RoomPlan, destinations: Destination[]) {
  const { pieces, candidates, ...still } = paintRoom(plan);
  const atlas = newAtlas();

  const places = placesIn(pieces, still.pieceMap, candidates);
  const interactive = candidates.filter(({ opens }) => !opens || destinations.includes(opens));
  const spots = interactive.map(
    ({ role, does, piece, mask, bounds, target, ...painted }): PlacedSpot => {
      const spot = { role, target, halo: atlas.add(haloOf(mask)) };
      if (!does) return { ...spot, label: places.labelFor(bounds, target) };
      const poses = painted.poses?.flatMap((one) => atlas.add(one) ?? []);
      return { ...spot, poses, hub: does === "time" ? hubOf(piece) : undefined };
    },
  );

  const darkness = still.darkness && atlas.add(still.darkness);

  const bases = pieces.map((piece) => supportOf(piece, pieces) ?? piece);
  const obstacles = [...new Set(bases)].filter(isObstacle).map((base): Obstacle => {
    const stack = [...bases.keys()].filter((index) => bases[index] === base);
    return { footprint: footprintOf(base), mask: atlas.add(maskOf(still.pieceMap, stack)) };
  });

  const seats = destinations.includes("guestbook") ? places.seats() : [];
  const { start } = places;
  return { picture: still.picture, atlas: atlas.picture, spots, obstacles, darkness, start, seats };
}
