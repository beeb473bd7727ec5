// Follows light backwards from a pixel. Rays are reused, one for each depth, because a picture
// takes tens of millions and making each anew would keep the garbage collector busy.
import { look, meet, Ray, SAMPLES, WALL } from "./scene.js";

const { abs, sqrt, min, max, floor } = Math;
const POWER = 12;
const DEEPEST = 5;
const rays = Array.from({ length: DEEPEST + 2 }, () => new Ray());
const normals = rays.map(() => new Ray());
const probe = new Ray();
const WHITE = new Ray().tint({ r: 1, g: 1, b: 1 }, 1, 1, 1);
const sum = new Float64Array(3);
// Two points spread evenly in a disc and in a ball, drawn once for each sample.
const dice = new Float64Array(5);
let scene;

const dot = (a, b) => a.dx * b.dx + a.dy * b.dy + a.dz * b.dz;
const fract = (value) => value - floor(value);
function add(ray, r, g, b) {
  sum[0] += ray.r * r;
  sum[1] += ray.g * g;
  sum[2] += ray.b * b;
}

/** Aims the probe at the dice's point on a sphere, in quarter turns. Returns distance squared. */
function aimAt(from, ball, quarter) {
  const { dx, dy, dz } = probe.aim(from, ball.x - from.x, ball.y - from.y, ball.z - from.z);
  const square = (ball.x - from.x) ** 2 + (ball.y - from.y) ** 2 + (ball.z - from.z) ** 2;
  const spread =
    ball.radius / sqrt(max(0.01, square - ball.radius * ball.radius) * (dx * dx + dz * dz + 1e-9));
  const a = dice[quarter & 1] * (quarter & 2 ? -spread : spread);
  const b = dice[1 - (quarter & 1)] * ((quarter + 1) & 2 ? -spread : spread);
  probe.aim(from, dx + a * dz - b * dx * dy, dy + b * (1 - dy * dy), dz - a * dx - b * dz * dy);
  return square;
}

/** Takes a ray that stands on a glass ball through it, bending it on the way in and out. */
function pass(ray, ball) {
  for (let side = 0; side < 2; side++) {
    const scale = (side ? -1 : 1) / ball.radius;
    const ratio = side ? 1.5 : 1 / 1.5;
    const nx = (ray.x - ball.x) * scale;
    const ny = (ray.y - ball.y) * scale;
    const nz = (ray.z - ball.z) * scale;
    const cos = -(ray.dx * nx + ray.dy * ny + ray.dz * nz);
    const bend = ratio * cos - sqrt(max(0, 1 - ratio * ratio * (1 - cos * cos)));
    const { dx, dy, dz } = ray;
    ray.aim(ray, dx * ratio + nx * bend, dy * ratio + ny * bend, dz * ratio + nz * bend);
    if (!side) ray.go(2 * ball.radius * (ratio * cos - bend));
  }
  return ray;
}

/** The light that falls straight on a matte point. `ray` already carries the point's colour. */
function illuminate(ray, normal, direct) {
  const { lamp, light } = scene;
  const square = aimAt(ray, lamp, 0);
  // A bigger lantern gives the same light from more paper, so only the shadows' edges change.
  let lit = (POWER * max(0, dot(probe, normal))) / (square + 0.8);
  const distance = sqrt(square);
  for (let i = 0; lit > 0 && i < scene.balls.length; i++)
    if (meet(probe, scene.balls[i]) < distance) lit = 0;
  add(ray, light[0] * lit + 0.03, light[1] * lit + 0.025, light[2] * lit + 0.045);
  // A window behind the viewer keeps the balls from being mere silhouettes.
  const fill = max(0, normal.dz * 0.75 - normal.dx * 0.5 + normal.dy * 0.2) * 0.16;
  add(ray, fill, fill * 0.9, fill * 0.9);
  for (const far of scene.far) {
    const glow = 0.7 / ((far.x - ray.x) ** 2 + (far.y - ray.y) ** 2 + (far.z - ray.z) ** 2 + 0.3);
    add(ray, glow, glow * 0.35, glow * 0.15);
  }
  for (let i = 0; direct && i < scene.glass.length; i++) caustic(ray, normal, scene.glass[i]);
}

/** Looks for the lantern through a glass ball, since luck would seldom find it. */
function caustic(ray, normal, ball) {
  const { lamp, light } = scene;
  const [x, y, z] = [ball.x - ray.x, ball.y - ray.y, ball.z - ray.z];
  const ahead = x * (lamp.x - ball.x) + y * (lamp.y - ball.y) + z * (lamp.z - ball.z);
  for (let quarter = 0; ahead > 0 && quarter < 4; quarter++) {
    const cone = 2 - 2 * sqrt(max(0, 1 - ball.radius ** 2 / aimAt(ray, ball, quarter)));
    const focus = min(3, (POWER * 0.2 * dot(probe, normal) * cone) / lamp.radius ** 2);
    probe.go(meet(probe, ball));
    if (focus <= 0 || !(meet(pass(probe, ball), lamp) < 99)) continue;
    const [r, g, b] = ball.colour;
    add(ray, light[0] * r * focus, light[1] * g * focus, light[2] * b * focus);
  }
}

function paper(ray, normal, ball, depth) {
  if (abs(normal.dy) > 0.93) return add(ray, 0.05, 0.012, 0.008);
  const rib = 1 - 0.58 * (2 * abs(fract(Math.asin(normal.dy) * 5.5) - 0.5)) ** 5;
  const seam = abs(fract(Math.atan2(normal.dx, normal.dz) * 1.59) - 0.5) < 0.018 ? 0.8 : 1;
  const facing = -dot(ray, normal);
  // Reflections show the lantern brighter than the eye does, or they would hardly glint.
  const glow = rib * seam * (depth ? 2.5 : 1) * (0.6 + 2.4 * facing * facing);
  const flame = facing ** 9 * (ball === scene.lamp ? 0.5 : 0.22);
  const [r, g, b] = ball.colour;
  add(ray, (r + flame) * glow, (g + flame * 0.9) * glow, (b + flame * 0.5) * glow);
}

function wood(ray) {
  const across = ray.z * 1.5 + ray.x * 0.42;
  const plank = fract(floor(across) * 0.618);
  const along = ray.x - ray.z * 0.28 + plank * 9;
  const grain = abs(fract(across * 7 + Math.sin(along * 1.3 + across * 5) * 0.5) - 0.5);
  const gap = fract(across) < 0.025 || fract(along / 5) < 0.003;
  return gap ? 0.45 : 0.78 + plank * 0.25 + grain * 0.24;
}

function trace(depth, bounced) {
  const ray = rays[depth];
  const normal = normals[depth];
  const next = rays[depth + 1];
  if (depth > DEEPEST || ray.r + ray.g + ray.b < 0.02) return;
  const toFloor = ray.dy < 0 ? -ray.y / ray.dy : 1e9;
  let nearest = min(toFloor, ray.dz < 0 ? (WALL - ray.z) / ray.dz : 1e9);
  let ball;
  for (let i = 0; i < scene.all.length; i++) {
    const distance = meet(ray, scene.all[i]);
    if (distance < nearest) {
      nearest = distance;
      ball = scene.all[i];
    }
  }
  // The cords are too thin to matter to any ray but the camera's.
  for (let i = 0; depth === 0 && i < scene.lanterns.length; i++) {
    const { x, y, z } = scene.lanterns[i];
    const t = (z - ray.z) / ray.dz;
    if (t < nearest && abs(ray.x + ray.dx * t - x) < 0.012 && ray.y + ray.dy * t > y)
      return add(ray, 0.02, 0.006, 0.004);
  }
  if (nearest > 99) {
    const toward = max(0, ray.dz * 0.66 - ray.dx * 0.5 + ray.dy * 0.56);
    const sky = !bounced && toward > 0.99 ? 9 : 0.02 + 0.4 * (toward * toward) ** 2;
    return add(ray, sky + 0.03, sky * 0.75, sky * 0.6);
  }
  ray.go(nearest);
  const onFloor = nearest === toFloor;
  if (ball) normal.aim(ray, ray.x - ball.x, ray.y - ball.y, ray.z - ball.z);
  else normal.aim(ray, 0, onFloor ? 1 : 0, onFloor ? 0 : 1);
  const kind = ball?.kind;
  // A bounce must not count the lantern again: illuminate() has already aimed at it.
  if (kind === "paper") return bounced ? undefined : paper(ray, normal, ball, depth);

  if (!bounced && (ball || onFloor)) {
    const cos = -dot(ray, normal);
    const shine = kind === "metal" ? 1 : 0.05 + (ball ? 0.9 : 0.6) * ((1 - cos) ** 2) ** 2;
    const blur = ball ? 0 : 0.025;
    const dx = ray.dx + 2 * cos * normal.dx + dice[0] * blur;
    const dy = ray.dy + 2 * cos * normal.dy + dice[1] * blur;
    next.aim(ray, dx, dy, ray.dz + 2 * cos * normal.dz);
    if (kind === "metal") next.tint(ray, ball.colour[0], ball.colour[1], ball.colour[2]);
    else next.tint(ray, shine, shine, shine);
    trace(depth + 1, false);
    if (kind === "metal") return;
    ray.tint(ray, 1 - shine, 1 - shine, 1 - shine);
  }
  if (ball) ray.tint(ray, ball.colour[0], ball.colour[1], ball.colour[2]);
  else if (onFloor) {
    const shade = bounced ? 1 : wood(ray);
    ray.tint(ray, 0.42 * shade, 0.22 * shade, 0.11 * shade);
  } else ray.tint(ray, 0.11, 0.02, 0.024);
  if (kind === "glass" && !bounced) {
    pass(next.aim(ray, ray.dx, ray.dy, ray.dz), ball).tint(ray, 1, 1, 1);
    return trace(depth + 1, false);
  }
  illuminate(ray, normal, depth === 0);
  if (depth > 0) return;
  next.aim(ray, normal.dx + dice[2], normal.dy + dice[3], normal.dz + dice[4]);
  next.tint(ray, 0.6, 0.6, 0.6);
  trace(1, true);
}

/** Adds sample number `n` to every pixel of row `y` in `film`. */
export function traceRow(world, film, width, height, y, n) {
  scene = world;
  for (let x = 0; x < width; x++) {
    // Steps of irrational size spread a pixel's samples evenly, and set neighbours far apart.
    const a = x * 0.7548777 + y * 0.5698403;
    const b = 52.98 * fract(x * 0.0671106 + y * 0.0058372);
    const k = (n * 7) % SAMPLES;
    const reach = sqrt(fract(a + k / SAMPLES));
    const turn = fract(b + k * 0.618034) * 6.283185;
    const spin = fract(a * 3 + n * 0.7320508) * 6.283185;
    dice[0] = reach * Math.cos(turn);
    dice[1] = reach * Math.sin(turn);
    dice[3] = fract(b * 2 + n * 0.3027756) * 1.998 - 0.999;
    dice[2] = sqrt(0.9981 - dice[3] * dice[3]) * Math.cos(spin);
    dice[4] = sqrt(0.9981 - dice[3] * dice[3]) * Math.sin(spin);
    const u = (x + fract(0.5 + n * 0.7548777)) / width;
    const v = (y + fract(0.5 + n * 0.5698403)) / height;
    sum[0] = sum[1] = sum[2] = 0;
    const vignette = 1.1 - 1.1 * ((u - 0.5) ** 2 + (v - 0.5) ** 2);
    look(rays[0], scene.camera, u, v).tint(WHITE, vignette, vignette, vignette);
    trace(0, false);
    // The cap keeps one lucky sample from leaving a white speck.
    for (let c = 0; c < 3; c++) film[(y * width + x) * 3 + c] += min(sum[c], 4);
  }
}
