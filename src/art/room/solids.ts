export type Vector = [x: number, y: number, z: number];
export type Interval = [from: number, to: number];

/** The ray parameters at which a ray enters and leaves a solid, and the normal where it leaves. */
export interface RayHit {
  enter: number;
  leave: number;
  normal: Vector;
}

export interface Solid {
  shape: "box" | "drum" | "ball";
  /** A drum is an upright cylinder within these bounds, and a ball an ellipsoid. */
  bounds: [Interval, Interval, Interval];
}

type Axis = 0 | 1 | 2;
const AXES: Axis[] = [0, 1, 2];
const HORIZONTAL_AXES: Axis[] = [0, 1];
const NORMALS: [Vector, Vector, Vector] = [
  [1, 0, 0],
  [0, 1, 0],
  [0, 0, 1],
];

function intersectBox({ bounds }: Solid, origin: Vector, direction: Vector): RayHit | undefined {
  let enter = Number.NEGATIVE_INFINITY;
  let leave = Number.POSITIVE_INFINITY;
  let face: Axis = 0;
  for (const axis of AXES) {
    const exit = (bounds[axis][1] - origin[axis]) / direction[axis];
    enter = Math.max(enter, (bounds[axis][0] - origin[axis]) / direction[axis]);
    if (exit < leave) face = axis;
    leave = Math.min(leave, exit);
  }
  return enter < leave ? { enter, leave, normal: NORMALS[face] } : undefined;
}

function intersectRound({ shape, bounds }: Solid, origin: Vector, direction: Vector): RayHit {
  const at: Vector = [0, 0, 0];
  const by: Vector = [0, 0, 0];
  for (const axis of shape === "drum" ? HORIZONTAL_AXES : AXES) {
    const radius = (bounds[axis][1] - bounds[axis][0]) / 2;
    at[axis] = (origin[axis] - bounds[axis][0] - radius) / radius;
    by[axis] = direction[axis] / radius;
  }
  const dot = (a: Vector, b: Vector) => a[0] * b[0] + a[1] * b[1] + a[2] * b[2];
  const [a, b] = [dot(by, by), dot(at, by)];
  const root = Math.sqrt(b * b - a * (dot(at, at) - 1));
  const leave = (root - b) / a;
  const normal: Vector = [at[0] + by[0] * leave, at[1] + by[1] * leave, at[2] + by[2] * leave];
  return { enter: (-root - b) / a, leave, normal };
}

/** Intersects a ray with a solid. Every component of `direction` must be positive. */
export function intersect(solid: Solid, origin: Vector, direction: Vector): RayHit | undefined {
  const inBounds = intersectBox(solid, origin, direction);
  if (!inBounds || solid.shape === "box") return inBounds;
  const round = intersectRound(solid, origin, direction);
  const { leave, normal } = round.leave < inBounds.leave ? round : inBounds;
  const enter = Math.max(inBounds.enter, round.enter);
  return enter < leave ? { enter, leave, normal } : undefined;
}
