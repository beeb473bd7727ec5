// Follows one path of light backward from the eye.
import { mirrored, sheen, throughGlass } from "./bounce";
import { causticsOf, cellAt } from "./caustics";
import { distanceTo, firstHit, normalOf, type Shape } from "./shapes";
import { dot, onDisc, plus, scaled, times, unit, type Vector } from "./vector";

const BLACK: Vector = [0, 0, 0];

/** The share of half the sky that a lamp fills. */
function coneOf({ at, radius }: Shape, point: Vector): number {
  const square = (at[0] - point[0]) ** 2 + (at[1] - point[1]) ** 2 + (at[2] - point[2]) ** 2;
  return 1 - Math.sqrt(Math.max(0, 1 - (radius * radius) / square));
}

export function pathTracer(shapes: Shape[], sky: Vector, random: () => number) {
  const lamps = shapes.filter(({ surface }) => surface.finish === "lamp");
  const caustics = causticsOf(shapes, lamps);

  /** Light straight from one lamp. The brighter a lamp looks from here, the likelier it is picked. */
  function direct(point: Vector, normal: Vector): Vector {
    let pick = random();
    let total = 0;
    let weight = 0;
    let lamp: Shape | undefined;
    for (const one of lamps) {
      const { color } = one.surface;
      const looks = coneOf(one, point) * (color[0] + color[1] + color[2]);
      total += looks;
      const odds = looks / total;
      if (pick < odds) [lamp, weight] = [one, looks];
      pick = pick < odds ? pick / odds : (pick - odds) / (1 - odds);
    }
    if (!lamp) return BLACK;
    const cone = coneOf(lamp, point);
    const cosine = 1 - random() * cone;
    const axis = unit(plus(lamp.at, point, -1));
    const ray = plus(onDisc(axis, 1, 1 - cosine * cosine, random()), axis, cosine);
    const facing = dot(ray, normal);
    if (facing <= 0) return BLACK;
    const far = distanceTo(lamp, point, ray);
    for (const shape of shapes) if (distanceTo(shape, point, ray) < far) return BLACK;
    return scaled(lamp.surface.color, (2 * facing * cone * total) / weight);
  }

  /** The light along a ray, and the colour and normal of what it meets first. */
  return (from: Vector, ray: Vector) => {
    const seen = { light: BLACK, albedo: sky, normal: BLACK };
    let carried: Vector = [1, 1, 1];
    for (let depth = 0, scatters = 0; depth < 8 && scatters < 2; depth++) {
      const hit = firstHit(shapes, from, ray);
      if (!hit) seen.light = plus(seen.light, times(carried, sky));
      if (!hit) break;
      const { finish, color: plain, pattern } = hit.shape.surface;
      const normal = normalOf(hit.shape, hit.point);
      const color = pattern ? times(plain, pattern(hit.point, normal, ray)) : plain;
      if (depth === 0) [seen.albedo, seen.normal] = [color, normal];
      from = finish === "glass" ? hit.point : plus(hit.point, normal, 0.002);
      if (finish === "lamp") {
        if (!scatters) seen.light = plus(seen.light, times(carried, color));
        break;
      }
      if (finish === "glass") {
        if (dot(ray, normal) > 0) carried = times(carried, color);
        ray = throughGlass(ray, normal, random());
        continue;
      }
      // A coat is tried more often than it reflects, and weighed down, so that it is less noisy.
      const coat = finish === "gloss" && !scatters ? sheen(-dot(ray, normal)) : 0;
      const odds = coat && Math.max(coat, 0.3);
      if (finish === "metal" || (odds && random() < odds)) {
        carried = odds ? scaled(carried, coat / odds) : times(carried, color);
        ray = mirrored(ray, unit(plus(normal, onDisc(normal, 0.025, random(), random()))));
        continue;
      }
      carried = times(carried, scaled(color, (1 - coat) / (1 - odds)));
      const focused = (from[1] < 0.003 && caustics[cellAt(from[0], from[2])]) || BLACK;
      seen.light = plus(seen.light, times(carried, plus(direct(from, normal), focused)));
      const spread = random();
      ray = plus(onDisc(normal, 1, spread, random()), normal, Math.sqrt(1 - spread));
      scatters++;
    }
    return seen;
  };
}
