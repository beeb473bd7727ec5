import type { FigureView } from "./drawing";

export interface Pose {
  view: FigureView;
  /** Index into a limb's drawings. */
  step: number;
  /** Vertical offset of everything but the legs, in pixels. Positive is down. */
  bob: number;
  /** Horizontal offset of hems and long hair, in pixels. Positive is right. */
  sway: number;
  face?: "blink" | "talk";
  /** Index into `WAVING_ARM`. */
  wave?: number;
}

export const STANDING: Pose = { view: "front", step: 0, bob: 0, sway: 0 };

/** The body is highest as one foot passes the other. */
const walk = (view: FigureView): Pose[] => [
  { view, step: 0, bob: 0, sway: 0 },
  { view, step: 1, bob: 0, sway: 0 },
  { view, step: 2, bob: -1, sway: -1 },
  { view, step: 3, bob: 0, sway: 0 },
  { view, step: 4, bob: -1, sway: 1 },
];

export const WALK_TOWARD = walk("toward");
export const WALK_AWAY = walk("away");

export const GESTURES: Pose[] = [
  STANDING,
  { ...STANDING, face: "blink" },
  { ...STANDING, wave: 0 },
  { ...STANDING, wave: 1 },
  { ...STANDING, face: "talk" },
];
