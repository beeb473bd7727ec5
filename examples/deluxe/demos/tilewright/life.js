// Villagers and boats. Both go from cell to cell, and differ in where they may step.
import { inView } from "./ground.js";
import { CELLS, count, isWay, kindAt, NEIGHBOURS, tileAt } from "./island.js";

const SPEED = { villager: 0.55, boat: 0.3 };
let movers = [];

function mayEnter(kind, map, view, x, y) {
  if (kind === "villager") return isWay(kindAt(map, x, y));
  // Boats keep a tile clear of the shore, and stay where they can be seen.
  const open = kindAt(map, x, y) === "water" && tileAt(map, x, y, (k) => k === "water") === 15;
  return open && Math.hypot(x, y) < 12 && inView(view, x, y, 18) && inView(view, x - 1, y - 1, 12);
}

/** Cottages bring villagers and piers bring boats. Whoever has lost their footing starts anew. */
export function populate(map, view) {
  const villager = Math.min(40, 1 + count(map, (kind) => kind === "cottage"));
  const boat = Math.min(6, 1 + Math.floor(count(map, (kind) => kind === "pier") / 3));
  movers = Object.entries({ villager, boat }).flatMap(([kind, most]) => {
    const may = (x, y) => mayEnter(kind, map, view, x, y);
    const places = CELLS.filter(([x, y]) => may(x, y));
    // In order of bearing, so that newcomers spread around the island.
    places.sort((a, b) => Math.atan2(...a) - Math.atan2(...b));
    const kept = movers.filter((m) => m.kind === kind && may(...m.from) && may(...m.to));
    for (let n = kept.length; n < Math.min(most, places.length); n++) {
      const from = places[Math.floor(((n * 0.382 + 0.69) % 1) * places.length)];
      kept.push({ kind, from, to: from, step: 1, heading: n % 4, coat: n % 5 });
    }
    return kept.slice(0, most);
  });
}

/** Moves everyone on, and returns them as things to draw. */
export function advance(map, view, seconds) {
  return movers.map((m) => {
    m.step += seconds * SPEED[m.kind] * (1 + m.coat * 0.08);
    if (m.step >= 1) {
      const next = (heading) => NEIGHBOURS[heading].map((d, axis) => m.to[axis] + d);
      const side = Math.random() < 0.5 ? 1 : 3;
      const turns = Math.random() < 0.75 ? [0, side, 4 - side, 2] : [side, 0, 4 - side, 2];
      const headings = turns.map((turn) => (m.heading + turn) % 4);
      const way = headings.find((heading) => mayEnter(m.kind, map, view, ...next(heading)));
      Object.assign(m, { from: m.to, step: 0 });
      if (way !== undefined) Object.assign(m, { to: next(way), heading: way });
    }
    const [x, y] = m.from.map((start, axis) => start + (m.to[axis] - start) * m.step);
    const afloat = m.kind === "boat";
    const lift = Math.floor(m.step * (afloat ? 4 : 10)) % 2;
    return { kind: m.kind, x, y, style: afloat ? m.heading : m.coat, lift: lift - afloat * 4 };
  });
}
