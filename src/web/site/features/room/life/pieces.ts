// Animates the cat, the lights and the clock on a canvas over the room image.
import { CANVAS } from "../../../../../model/room/grid";
import type { LiveSpot, RoomLife } from "../../../../../model/room/view";
import { prefersReducedMotion } from "../../../runtime/layout";
import { drawCutout } from "./cutout";
import { frameSequencer } from "./frameSequencer";

const [ASLEEP, AWAKE, STRETCH, YAWN] = [-1, 0, 1, 2];

function drawHand(
  context: CanvasRenderingContext2D,
  { hub }: LiveSpot,
  turn: number,
  length: number,
) {
  if (!hub) return;
  const angle = turn * 2 * Math.PI;
  const dx = Math.sin(angle);
  // Isometric skew: the right wall slopes down to the right, and the left wall slopes up.
  const dy = (hub.wall === "right" ? dx : -dx) / 2 - Math.cos(angle);
  const [x, y] = [Math.floor(hub.x), Math.floor(hub.y)];
  // One pixel a step, so that the line has no gaps.
  const stride = 1 / Math.max(Math.abs(dx), Math.abs(dy));
  for (let at = 0; at <= length + 0.3; at += stride)
    context.fillRect(x + Math.round(dx * at), y + Math.round(dy * at), 1, 1);
}

export function animatePieces(canvas: HTMLCanvasElement, room: RoomLife, atlas: HTMLImageElement) {
  const context = Object.assign(canvas, CANVAS).getContext("2d");
  const pieces = room.spots.map((spot) => {
    const piece = {
      ...spot,
      pose: spot.hub ? 0 : ASLEEP,
      play: frameSequencer((pose) => {
        piece.pose = pose;
        paint();
      }),
    };
    return piece;
  });
  const withRole = (role: LiveSpot["role"]) => pieces.filter((piece) => piece.role === role);
  const lights = withRole("switch");

  function paint(): void {
    if (!context) return;
    const draw = ({ poses, pose }: (typeof pieces)[number]) =>
      drawCutout(context, atlas, poses?.[pose]);
    context.clearRect(0, 0, CANVAS.width, CANVAS.height);
    withRole("time").forEach(draw);
    const now = new Date();
    const hours = now.getHours() + now.getMinutes() / 60;
    context.globalCompositeOperation = "source-atop";
    context.fillStyle = "#3a2c45";
    for (const clock of withRole("time")) {
      drawHand(context, clock, hours / 12, 2);
      drawHand(context, clock, hours, 4);
    }
    context.globalCompositeOperation = "source-over";
    if (room.darkness && lights.every(({ pose }) => pose === 0))
      drawCutout(context, atlas, room.darkness);
    else lights.forEach(draw);
    withRole("stretch").forEach(draw);
  }
  paint();

  return {
    /** Returns the indices of the lights that are off. */
    perform(index: number): number[] {
      const piece = pieces[index];
      if (piece?.role === "switch") piece.pose = piece.pose === 0 ? -1 : 0;
      if (piece?.role === "stretch") {
        if (prefersReducedMotion()) piece.pose = piece.pose === STRETCH ? ASLEEP : STRETCH;
        else if (piece.pose === ASLEEP || piece.pose === AWAKE)
          piece.play([
            [AWAKE, 250],
            [STRETCH, 900],
            [AWAKE, 250],
            [YAWN, 600],
            [AWAKE, 1500],
            [ASLEEP, 0],
          ]);
      }
      paint();
      return lights.filter(({ pose }) => pose === 0).map((light) => pieces.indexOf(light));
    },
    reset(): void {
      for (const cat of withRole("stretch")) cat.play([[ASLEEP, 0]]);
    },
  };
}
