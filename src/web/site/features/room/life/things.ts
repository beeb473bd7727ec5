// The cat, the lights and the clock, painted over the room's picture.
import { CANVAS } from "../../../../../model/room/grid";
import type { LiveSpot, RoomLife } from "../../../../../model/room/view";
import { prefersReducedMotion } from "../../../runtime/layout";
import { drawCutout } from "./cutout";
import { frameSequencer } from "./motion";

const [ASLEEP, AWAKE, STRETCH, YAWN] = [-1, 0, 1, 2];

function drawHand(
  context: CanvasRenderingContext2D,
  { hub }: LiveSpot,
  turn: number,
  length: number,
) {
  if (!hub) return;
  const angle = turn * 2 * Math.PI;
  const across = Math.sin(angle);
  // The right wall falls to the right, and the left one rises.
  const down = (hub.wall === "right" ? across : -across) / 2 - Math.cos(angle);
  const [x, y] = [Math.floor(hub.x), Math.floor(hub.y)];
  // One pixel a step, so that the line has no gaps.
  const stride = 1 / Math.max(Math.abs(across), Math.abs(down));
  for (let at = 0; at <= length + 0.3; at += stride)
    context.fillRect(x + Math.round(across * at), y + Math.round(down * at), 1, 1);
}

export function thingsOn(canvas: HTMLCanvasElement, room: RoomLife, atlas: HTMLImageElement) {
  const context = Object.assign(canvas, CANVAS).getContext("2d");
  const things = room.spots.map((spot) => {
    const thing = {
      ...spot,
      pose: spot.hub ? 0 : ASLEEP,
      play: frameSequencer((pose) => {
        thing.pose = pose;
        paint();
      }),
    };
    return thing;
  });
  const among = (role: LiveSpot["role"]) => things.filter((thing) => thing.role === role);
  const lights = among("switch");

  function paint(): void {
    if (!context) return;
    const draw = ({ poses, pose }: (typeof things)[number]) =>
      drawCutout(context, atlas, poses?.[pose]);
    context.clearRect(0, 0, CANVAS.width, CANVAS.height);
    among("time").forEach(draw);
    const now = new Date();
    const hours = now.getHours() + now.getMinutes() / 60;
    context.globalCompositeOperation = "source-atop";
    context.fillStyle = "#3a2c45";
    for (const clock of among("time")) {
      drawHand(context, clock, hours / 12, 2);
      drawHand(context, clock, hours, 4);
    }
    context.globalCompositeOperation = "source-over";
    if (room.darkness && lights.every(({ pose }) => pose === 0))
      drawCutout(context, atlas, room.darkness);
    else lights.forEach(draw);
    among("stretch").forEach(draw);
  }
  paint();

  return {
    /** Returns the indices of the lights that are off. */
    perform(index: number): number[] {
      const thing = things[index];
      if (thing?.role === "switch") thing.pose = thing.pose === 0 ? -1 : 0;
      if (thing?.role === "stretch") {
        if (prefersReducedMotion()) thing.pose = thing.pose === STRETCH ? ASLEEP : STRETCH;
        else if (thing.pose === ASLEEP || thing.pose === AWAKE)
          thing.play([
            [AWAKE, 250],
            [STRETCH, 900],
            [AWAKE, 250],
            [YAWN, 600],
            [AWAKE, 1500],
            [ASLEEP, 0],
          ]);
      }
      paint();
      return lights.filter(({ pose }) => pose === 0).map((light) => things.indexOf(light));
    },
    rest(): void {
      for (const cat of among("stretch")) cat.play([[ASLEEP, 0]]);
    },
  };
}
