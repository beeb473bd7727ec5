// All that moves in a room. It is a chunk of its own, fetched when the room is first touched.
import { CANVAS, type Point, toFloor } from "../../../../../model/room/grid";
import type { RoomLife, RoomView } from "../../../../../model/room/view";
import { figureIn } from "./figure";
import { thingsOn } from "./things";
import { type OnStep, walkerAt } from "./walker";

export type Life = NonNullable<ReturnType<typeof wake>>;

export function wake(
  { start, seats }: RoomView,
  scene: HTMLElement,
  room: RoomLife,
  atlas: HTMLImageElement,
  sheet: HTMLImageElement,
) {
  const canvas = scene.querySelector("canvas");
  const owner = scene.querySelector<HTMLElement>("[data-figure=owner]");
  if (!canvas || !owner) return undefined;
  const things = thingsOn(canvas, room, atlas);
  const obstacles = () => [
    ...room.obstacles.map(({ footprint }) => footprint),
    ...seats
      .slice(0, scene.querySelectorAll("[data-figure=guest]").length)
      .map((seat) => ({ ...seat, w: 1, h: 1 })),
  ];
  const walker = walkerAt(start, figureIn(owner, room.obstacles, atlas, sheet), obstacles);

  return {
    ...walker,
    perform: things.perform,
    /** Takes a point as shares of the picture's width and height. */
    walkTo(share: Point, onStep: OnStep): void {
      const { x, y } = toFloor({ x: share.x * CANVAS.width, y: share.y * CANVAS.height });
      // A point on a wall stands for the floor below it.
      const up = Math.max(0, -x, -y);
      walker.walkTo({ x: Math.floor(x + up), y: Math.floor(y + up) }, onStep);
    },
    /** Out of sight, it ends what it was doing, and sets no timer. */
    rest(isResting: boolean): void {
      walker.rest(isResting);
      if (isResting) things.rest();
    },
  };
}
