import { render, WHOLE_PICTURE } from "../../art/room/render";
import { roomScene } from "../../art/room/roomScene";
import { CATALOGUE, DESTINATIONS, type Destination, type Trick } from "../../model/room/catalogue";
import type { PixelRect, Point } from "../../model/room/grid";
import { footprintOf, isObstacle, supportOf } from "../../model/room/layout";
import type { RoomPlan } from "../../model/room/plan";
import type { Cutout, LiveSpot, Obstacle, Spot } from "../../model/room/view";
import { newAtlas } from "./atlas";
import { placesIn } from "./places";
import { diffPixels, hubOf, posesOf } from "./poses";
import { haloOf, maskOf, shapeOf } from "./shapes";
import { hitTargetsOf } from "./targets";

const TRICKS: Trick[] = ["stretch", "switch", "time"];
/** Interactive pieces per trick. Further ones are static, because each enlarges the atlas. */
const MAX_TRICKS = 3;

export interface PlacedSpot extends LiveSpot {
  target: PixelRect;
  halo?: Cutout;
  label?: Point;
}

/** Renders the room image, and the atlas and positions that a page needs to animate it. */
export function drawRoom(plan: RoomPlan, destinations: Destination[]) {
  const { pieces } = plan;
  const still = render(roomScene(plan));
  const atlas = newAtlas();

  const inView = pieces.flatMap((piece, index) => {
    const { opens, does } = CATALOGUE[piece.piece];
    const mask = opens || does ? maskOf(still.pieceMap, [index]) : [];
    const shape = shapeOf(mask);
    return shape ? [{ ...shape, piece, index, mask, opens, does }] : [];
  });
  const firstOf = <Role extends Spot["role"]>(role: Role, most: number) =>
    inView
      .filter(({ opens, does }) => (opens ?? does) === role)
      .slice(0, most)
      .map((one) => ({ ...one, role }));
  const interactive = [
    ...DESTINATIONS.filter((one) => destinations.includes(one)).flatMap((one) => firstOf(one, 1)),
    ...TRICKS.flatMap((trick) => firstOf(trick, MAX_TRICKS)),
  ];

  const targets = hitTargetsOf(interactive);
  const places = placesIn(pieces, still, targets);
  const spots = interactive.map(({ role, does, piece, index, mask, bounds }, at): PlacedSpot => {
    const target = targets[at] ?? bounds;
    const spot = { role, target, halo: atlas.add(haloOf(mask)) };
    if (!does) return { ...spot, label: places.labelFor(bounds, target) };
    const poses = posesOf(plan, still, index, does, bounds).flatMap((one) => atlas.add(one) ?? []);
    return { ...spot, poses, hub: does === "time" ? hubOf(piece) : undefined };
  });

  const lights = interactive.filter(({ does }) => does === "switch").map(({ index }) => [index, 1]);
  const darkness =
    lights.length > 1
      ? atlas.add(diffPixels(plan, still, Object.fromEntries(lights), WHOLE_PICTURE))
      : undefined;

  const bases = pieces.map((piece) => supportOf(piece, pieces) ?? piece);
  const obstacles = [...new Set(bases)].filter(isObstacle).map((base): Obstacle => {
    const stack = [...bases.keys()].filter((index) => bases[index] === base);
    return { footprint: footprintOf(base), mask: atlas.add(maskOf(still.pieceMap, stack)) };
  });

  const seats = destinations.includes("guestbook") ? places.seats() : [];
  const { start } = places;
  return { picture: still.picture, atlas: atlas.picture, spots, obstacles, darkness, start, seats };
}
