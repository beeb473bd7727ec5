import type { View } from "./drawing";

export interface Pose {
  view: View;
  /** Which drawing of the limbs. */
  step: number;
  /** How far all but the legs moves down. */
  bob: number;
  /** How far hems and long hair swing right. */
  sway: number;
  face?: "blink" | "talk";
  /** Which drawing of the raised arm. */
  wave?: number;
}

export const STANDING: Pose = { view: "front", step: 0, bob: 0, sway: 0 };

/** The body is highest as one foot passes the other. */
const walk = (view: View): Pose[] => [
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
