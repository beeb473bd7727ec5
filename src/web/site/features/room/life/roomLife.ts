// The room's animation. This chunk loads on the first interaction with the room.
import { CANVAS, type Point, toFloor } from "../../../../../model/room/grid";
import type { RoomLife, RoomView } from "../../../../../model/room/view";
import { figurePainter } from "./figure";
import { animatePieces } from "./pieces";
import { createWalker, type OnStep } from "./walker";

export type RoomAnimator = NonNullable<ReturnType<typeof createAnimator>>;

export function createAnimator(
  { start, seats }: RoomView,
  scene: HTMLElement,
  room: RoomLife,
  atlas: HTMLImageElement,
  sheet: HTMLImageElement,
) {
  const canvas = scene.querySelector("canvas");
  const owner = scene.querySelector<HTMLElement>("[data-figure=owner]");
  if (!canvas || !owner) return undefined;
  const pieces = animatePieces(canvas, room, atlas);
  const obstacles = () => [
    ...room.obstacles.map(({ footprint }) => footprint),
    ...seats
      .slice(0, scene.querySelectorAll("[data-figure=guest]").length)
      .map((seat) => ({ ...seat, w: 1, h: 1 })),
  ];
  const walker = createWalker(start, figurePainter(owner, room.obstacles, atlas, sheet), obstacles);

  return {
    ...walker,
    perform: pieces.perform,
    /** Takes a point as fractions of the image's width and height. */
    walkTo(fraction: Point, onStep: OnStep): void {
      const { x, y } = toFloor({ x: fraction.x * CANVAS.width, y: fraction.y * CANVAS.height });
      // Map a point on a wall to the floor below it.
      const up = Math.max(0, -x, -y);
      walker.walkTo({ x: Math.floor(x + up), y: Math.floor(y + up) }, onStep);
    },
    /** Off screen, finish the animation and schedule nothing. */
    setPaused(isPaused: boolean): void {
      walker.setPaused(isPaused);
      if (isPaused) pieces.reset();
    },
  };
}
