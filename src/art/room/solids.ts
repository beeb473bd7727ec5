export type Vector = [x: number, y: number, z: number];
export type Span = [from: number, to: number];

/** How far along a line it enters and leaves a solid, and which way the surface faces where it leaves. */
export interface Crossing {
  enter: number;
  leave: number;
  normal: Vector;
}

export interface Solid {
  shape: "box" | "drum" | "ball";
  /** Its bounds. A drum stands upright in them, and a ball fills them. */
  bounds: [Span, Span, Span];
}

const AXES = [0, 1, 2] as const;
type Axis = (typeof AXES)[number];

function slab([from, to]: Span, axis: Axis, origin: Vector, direction: Vector): Crossing {
  const ends = [from, to].map((end) => (end - origin[axis]) / direction[axis]);
  const normal: Vector = [0, 0, 0];
  normal[axis] = 1;
  return { enter: Math.min(...ends), leave: Math.max(...ends), normal };
}

function round({ bounds }: Solid, axes: Axis[], origin: Vector, direction: Vector) {
  const scaled = axes.map((axis) => {
    const [from, to] = bounds[axis];
    const radius = (to - from) / 2;
    return { axis, at: (origin[axis] - from - radius) / radius, by: direction[axis] / radius };
  });
  const sum = (term: (one: (typeof scaled)[number]) => number) =>
    scaled.reduce((total, one) => total + term(one), 0);
  const [a, b] = [sum(({ by }) => by * by), sum(({ at, by }) => at * by)];
  const root = Math.sqrt(b * b - a * (sum(({ at }) => at * at) - 1));
  const leave = (root - b) / a;
  const normal: Vector = [0, 0, 0];
  for (const { axis, at, by } of scaled) normal[axis] = at + by * leave;
  return { enter: (-root - b) / a, leave, normal };
}

export function cross(solid: Solid, origin: Vector, direction: Vector): Crossing | undefined {
  const parts = AXES.map((axis) => slab(solid.bounds[axis], axis, origin, direction));
  const overlap = () => {
    const nearest = parts.reduce((best, part) => (part.leave < best.leave ? part : best));
    const enter = Math.max(...parts.map((part) => part.enter));
    return enter < nearest.leave ? { ...nearest, enter } : undefined;
  };
  const inBounds = overlap();
  if (!inBounds || solid.shape === "box") return inBounds;
  parts.push(round(solid, solid.shape === "drum" ? [0, 1] : [0, 1, 2], origin, direction));
  return overlap();
}
