// Moves the figure from cell to cell.
import { centreOf, type PixelRect, type Point } from "../../../../../model/room/grid";
import { DIRECTIONS, findPath, isFree, stepFrom } from "../../../../../model/room/paths";
import { prefersReducedMotion } from "../../../runtime/layout";
import type { DrawFigure } from "./figure";
import { frameSequencer } from "./motion";

const STEP_MS = 150;
/** The sheet's last row faces the viewer. */
const FACING = 4;
const [STAND, BLINK, WAVE, WAVE_BACK, TALK] = [0, 1, 2, 3, 4];

export type OnStep = (cell: Point) => void;

export function walkerAt(start: Point, draw: DrawFigure, obstacles: () => PixelRect[]) {
  /** Where it stands, or the cell that the step under way leads to. */
  let cell = start;
  let row = FACING;
  let path: Point[] = [];
  let held: number | undefined;
  let stride = 0;
  let request: number | undefined;
  let onStep: OnStep | undefined;
  const gesture = frameSequencer((column) => draw(centreOf(cell), row, column));

  /** After a while it turns to the viewer, and blinks now and then. */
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
    const [from, next] = [cell, path.shift() ?? ahead(held)];
    request = undefined;
    if (!next) {
      row = held ?? row;
      idle();
      return;
    }
    moveTo(next);
    onStep?.(cell);
    stride++;
    const animate = (now: number) => {
      const share = Math.max(0, (now - startedAt) / STEP_MS);
      // After a stall, such as in a hidden tab, it goes on from here and does not rush.
      if (share >= 1) return step(Math.max(startedAt + STEP_MS, now - STEP_MS / 2));
      const at = { x: from.x + (next.x - from.x) * share, y: from.y + (next.y - from.y) * share };
      draw(centreOf(at), row, 1 + (stride % 4));
      request = requestAnimationFrame(animate);
    };
    request = requestAnimationFrame(animate);
  }

  /** Ends a walk at its goal, at once. */
  function arrive(): void {
    cancelAnimationFrame(request ?? 0);
    request = held = undefined;
    if (path.length === 0) return;
    path.splice(0).forEach(moveTo);
    onStep?.(cell);
  }

  function go(cells: Point[], listener: OnStep): void {
    [path, onStep] = [cells, listener];
    gesture([]);
    if (prefersReducedMotion()) arrive();
    if (request === undefined) step(performance.now());
  }
  idle();

  return {
    walkTo: (goal: Point, listener: OnStep) => go(findPath(cell, goal, obstacles()), listener),
    steer(direction: number, listener: OnStep): void {
      // A held key repeats.
      if (direction === held) return;
      const next = ahead(direction);
      held = direction;
      if (request === undefined) row = direction;
      go(next ? [next] : [], listener);
    },
    release(direction = held): void {
      if (direction === held) held = undefined;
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
    rest(isResting: boolean): void {
      arrive();
      if (isResting) gesture([[STAND, 0]]);
      else idle();
    },
  };
}
