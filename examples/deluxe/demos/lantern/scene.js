// The room, the camera and where the lantern hangs. y is up, and z points at the viewer.
export const SAMPLES = 32;
export const WALL = -3.4;
export const COLOURS = {
  amber: { paper: [1, 0.27, 0.025], light: [1, 0.62, 0.27] },
  rose: { paper: [1, 0.08, 0.17], light: [1, 0.42, 0.48] },
  jade: { paper: [0.1, 0.7, 0.22], light: [0.3, 0.95, 0.65] },
  moon: { paper: [0.14, 0.32, 1], light: [0.32, 0.7, 1.7] },
};

// Material, radius, colour, then x and z in a wide window and in a tall one.
const BALLS = [
  ["metal", 0.72, [1, 0.74, 0.34], [-2.5, 0.1], [-1.15, -0.2]],
  ["glass", 0.8, [0.98, 0.98, 0.98], [1.3, 0.5], [0.7, 1]],
  ["glaze", 0.55, [0.02, 0.42, 0.3], [3, -0.7], [1.45, -1.2]],
  ["glaze", 0.38, [0.9, 0.86, 0.78], [-1.4, 1.2], [-1.05, 2]],
  ["glass", 0.32, [0.3, 0.95, 0.5], [-0.2, 1.5], [-0.25, 2.9]],
  ["metal", 0.3, [0.9, 0.9, 0.95], [2.9, 0.9], [1, 3.4]],
];

const sphere = (kind, x, y, z, radius, colour) => ({ kind, x, y, z, radius, colour });

/** How far a ray goes before it meets a sphere, from outside or from within. */
export function meet(ray, { x, y, z, radius }) {
  const ox = x - ray.x;
  const oy = y - ray.y;
  const oz = z - ray.z;
  const along = ox * ray.dx + oy * ray.dy + oz * ray.dz;
  const square = along * along - ox * ox - oy * oy - oz * oz + radius * radius;
  if (square < 0) return 1e9;
  const half = Math.sqrt(square);
  if (along - half > 1e-4) return along - half;
  return along + half > 1e-4 ? along + half : 1e9;
}

export class Ray {
  x = 0.5;
  y = 0.5;
  z = 0.5;
  dx = 0.5;
  dy = 0.5;
  dz = 0.5;
  // How much of the light that the ray finds will reach the pixel.
  r = 0.5;
  g = 0.5;
  b = 0.5;

  aim(from, dx, dy, dz) {
    const scale = 1 / Math.sqrt(dx * dx + dy * dy + dz * dz);
    this.x = from.x;
    this.y = from.y;
    this.z = from.z;
    this.dx = dx * scale;
    this.dy = dy * scale;
    this.dz = dz * scale;
    return this;
  }

  go(distance) {
    this.x += this.dx * distance;
    this.y += this.dy * distance;
    this.z += this.dz * distance;
  }

  tint(parent, r, g, b) {
    this.r = parent.r * r;
    this.g = parent.g * g;
    this.b = parent.b * b;
    return this;
  }
}

/** Aims a ray through a point of the picture, where u and v run from 0 to 1. */
export function look(ray, camera, u, v) {
  const { sin, cos, width, height } = camera;
  const up = (0.5 - v) * height;
  return ray.aim(camera, (u - 0.5) * width, up * cos - sin, -up * sin - cos);
}

export function buildScene({ aspect, u, v, size, colour }) {
  const tall = Math.max(0, Math.min(1, (1.3 - aspect) / 0.7));
  const mix = (wide, narrow) => wide + (narrow - wide) * tall;
  const [sin, cos] = [Math.sin(mix(0.23, 0.36)), Math.cos(mix(0.23, 0.36))];
  const height = Math.max(0.46, mix(0.76, 0.43) / aspect);
  const width = height * aspect;
  const camera = { x: 0, y: 1.05 + sin * 10, z: cos * 10, sin, cos, width, height };
  const balls = BALLS.map(([kind, radius, colour, wide, tall]) =>
    sphere(kind, mix(wide[0], tall[0]), radius, mix(wide[1], tall[1]), radius, colour),
  );

  // The lantern stays under the pointer, and comes forward to clear the floor and the balls.
  const radius = size * 0.01;
  const ray = look(new Ray(), camera, u, v);
  const toFloor = ray.dy < 0 ? (radius + 0.12 - ray.y) / ray.dy : 1e9;
  const toBalls = balls.map((ball) => meet(ray, { ...ball, radius: ball.radius + radius + 0.03 }));
  ray.go(Math.min((-0.7 - ray.z) / ray.dz, toFloor, ...toBalls));
  const lamp = sphere("paper", ray.x, ray.y, ray.z, radius, COLOURS[colour].paper);
  const far = [
    sphere("paper", mix(-3.5, -1.7), mix(2.5, 3.7), -2.5, 0.42, [0.6, 0.04, 0.008]),
    sphere("paper", mix(2.5, 1.5), mix(2.6, 3.2), -2.5, 0.5, [0.6, 0.04, 0.008]),
  ];
  const glass = balls.filter((ball) => ball.kind === "glass");
  const lanterns = [lamp, ...far];
  const { light } = COLOURS[colour];
  return { camera, lamp, light, far, balls, glass, lanterns, all: [...lanterns, ...balls] };
}
