import { centreOf, type PixelRect, type Point } from "../../../../../model/room/grid";
import { DIRECTIONS, findPath, isFree, stepFrom } from "../../../../../model/room/paths";
import { prefersReducedMotion } from "../../../runtime/layout";
import type { DrawFigure } from "./figure";
import { frameSequencer } from "./frameSequencer";

const STEP_MS = 150;
/** The sheet's last row faces the viewer. */
const FACING = 4;
const [STAND, BLINK, WAVE, WAVE_BACK, TALK] = [0, 1, 2, 3, 4];

export type OnStep = (cell: Point) => void;

export function createWalker(start: Point, draw: DrawFigure, obstacles: () => PixelRect[]) {
  /** The figure's cell or, in mid-step, the cell that it is moving to. */
  let cell = start;
  let row = FACING;
  let path: Point[] = [];
  let heldDirection: number | undefined;
  let stride = 0;
  let frameRequest: number | undefined;
  let onStep: OnStep | undefined;
  const gesture = frameSequencer((column) => draw(centreOf(cell), row, column));

  /** When idle, the figure turns to the viewer and blinks periodically. */
  function idle(): void {
    if (prefersReducedMotion()) gesture([[STAND, 0]]);
    else
      gesture([[STAND, 2800]], () => {
        row = FACING;
        gesture([[BLINK, 140]], idle);
      });
  }

  function moveTo(next: Point): void {
    row = DIRECTIONS.findIndex(({ x, y }) => x === next.x - cell.x && y === next.y - cell.y);
    cell = next;
  }

  function ahead(direction: number | undefined): Point | undefined {
    const by = DIRECTIONS[direction ?? -1];
    const next = by && stepFrom(cell, by);
    return next && isFree(next, obstacles()) ? next : undefined;
  }

  function step(startedAt: number): void {
    const [from, next] = [cell, path.shift() ?? ahead(heldDirection)];
    frameRequest = undefined;
    if (!next) {
      row = heldDirection ?? row;
      idle();
      return;
    }
    moveTo(next);
    onStep?.(cell);
    stride++;
    const animate = (now: number) => {
      const t = Math.max(0, (now - startedAt) / STEP_MS);
      // After a stall, such as a hidden tab, resume at normal speed instead of catching up.
      if (t >= 1) return step(Math.max(startedAt + STEP_MS, now - STEP_MS / 2));
      const at = { x: from.x + (next.x - from.x) * t, y: from.y + (next.y - from.y) * t };
      draw(centreOf(at), row, 1 + (stride % 4));
      frameRequest = requestAnimationFrame(animate);
    };
    frameRequest = requestAnimationFrame(animate);
  }

  /** Jumps to the end of the current path. */
  function arrive(): void {
    cancelAnimationFrame(frameRequest ?? 0);
    frameRequest = heldDirection = undefined;
    if (path.length === 0) return;
    path.splice(0).forEach(moveTo);
    onStep?.(cell);
  }

  function go(cells: Point[], listener: OnStep): void {
    [path, onStep] = [cells, listener];
    gesture([]);
    if (prefersReducedMotion()) arrive();
    if (frameRequest === undefined) step(performance.now());
  }
  idle();

  return {
    walkTo: (goal: Point, listener: OnStep) => go(findPath(cell, goal, obstacles()), listener),
    steer(direction: number, listener: OnStep): void {
      // Ignore key auto-repeat.
      if (direction === heldDirection) return;
      const next = ahead(direction);
      heldDirection = direction;
      if (frameRequest === undefined) row = direction;
      go(next ? [next] : [], listener);
    },
    release(direction = heldDirection): void {
      if (direction === heldDirection) heldDirection = undefined;
    },
    talk(): void {
      path = [];
      arrive();
      row = FACING;
      if (prefersReducedMotion()) gesture([[WAVE, 0]]);
      else
        gesture(
          [WAVE, WAVE_BACK, WAVE, WAVE_BACK, TALK, STAND, TALK].map((frame) => [frame, 170]),
          idle,
        );
    },
    setPaused(isPaused: boolean): void {
      arrive();
      if (isPaused) gesture([[STAND, 0]]);
      else idle();
    },
  };
}
