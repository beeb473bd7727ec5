// One frame: the ground, then everything that stands on it from back to front, then the light.
import { drawGround, inView, toPixel } from "./ground.js";
import { CELLS, chance, isWay, kindAt, tileAt } from "./island.js";
import { advance, populate } from "./life.js";
import { sprite } from "./sprites.js";

const SHADOWS = { tree: 9, cottage: 16, lighthouse: 15 };
const GLOWS = { cottage: [8, 11, 14], villager: [3, 5] };
const styleAt = (x, y) => (x + 2 * y + 100) % 5; // No two neighbours match.
let [ground, standing, drawn, dusk] = [];

function prepare({ map, view, night }, time) {
  // What was not there a moment ago drops into place.
  const born = (kind, x, y) => (drawn && time && kindAt(drawn.map, x, y) !== kind ? time : -9);
  if (night !== drawn?.night) dusk = time; // The beam starts over the village.
  ground = drawGround(map, view, night);
  standing = CELLS.flatMap(([x, y]) => {
    const kind = kindAt(map, x, y);
    if (["water", "land", "road"].includes(kind) || !inView(view, x, y, -70)) return [];
    const style = kind === "pier" ? tileAt(map, x, y, isWay) : styleAt(x, y);
    return { kind, x, y, style, lift: kind === "pier" ? -5 : 0, born: born(kind, x, y) };
  });
  populate(map, view);
  drawn = { map, view, night };
}

export function drawScene(pen, state, time, seconds) {
  const { map, view, night, cursor, tool } = state;
  if (drawn?.map !== map || drawn.view !== view || drawn.night !== night) prepare(state, time);
  const dab = (colour, alpha, ...box) => {
    Object.assign(pen, { fillStyle: colour, globalAlpha: alpha }).fillRect(...box.map(Math.round));
    pen.globalAlpha = 1;
  };
  // Row by row, because the canvas would blur the edge of its own ellipse.
  const oval = (colour, alpha, x, y, wide, tall) => {
    for (let row = 0.5 - tall; row < tall; row++) {
      const half = Math.round(wide * Math.sqrt(1 - (row / tall) ** 2));
      dab(colour, alpha, x - half, y + row, half * 2, 1);
    }
  };
  const place = ({ kind, x, y, style, lift = 0, born = -9 }) => {
    const [px, py] = toPixel(view, x, y).map(Math.round);
    const fall = seconds && Math.round(Math.max(0, 1 - ((time - born) * 5) ** 2) * 10);
    pen.drawImage(sprite(kind, style, night), px - 24, py - 66 - lift - fall);
  };

  pen.putImageData(ground.image, 0, 0);
  const foam = night ? "#8fb4e8" : "#fff";
  for (const [x, y, out, wobble] of ground.surf) {
    const wave = 0.4 - ((time * 0.08 + wobble * 0.02 + 0.2) % 0.4);
    if (Math.abs(out - wave) < 0.022) dab(foam, 1 - wave * 2.4, x, y, 1, 1);
  }
  for (let n = 0; n < (view.width * view.height) / 700; n++) {
    const [x, y] = [chance(n, 1) * view.width, chance(2, n) * view.height].map(Math.floor);
    const swell = Math.sin(time * 0.9 + n * 2.4);
    if (swell > 0 && ground.isSea(x, y)) dab(foam, swell * 0.7, x - swell * 3, y, 1 + swell * 6, 1);
  }
  const things = [...standing, ...advance(map, view, seconds)];
  for (const { kind, ...cell } of things) {
    const [x, y] = toPixel(view, cell.x, cell.y).map(Math.round);
    if (SHADOWS[kind]) oval("#1c3c50", 0.22, x + 3, y + 1, SHADOWS[kind], SHADOWS[kind] >> 1);
    if (kind === "boat") oval(foam, 0.3, x, y + 4, 14, 5);
    if (!night || !GLOWS[kind]) continue;
    pen.globalCompositeOperation = "color-dodge";
    for (const r of GLOWS[kind]) oval("#e0902a", 0.15, x, y + (r >> 2), r * 2, r);
    pen.globalCompositeOperation = "source-over";
  }
  const depth = (thing) => thing.x + thing.y - (thing.kind === "pier" ? 1.5 : 0);
  things.sort((a, b) => depth(a) - depth(b)).forEach(place);

  for (const { kind, style, ...cell } of standing) {
    const [x, y] = toPixel(view, cell.x, cell.y);
    for (let puff = 0; kind === "cottage" && puff < 3; puff++) {
      const age = (time * 0.25 + puff / 3 + style * 0.13) % 1;
      const size = 1 + Math.round(age * 2);
      oval(foam, 0.85 * (1 - age), x + age * age * 10, y - 32 - age * 15, size + 1, size);
    }
    if (kind !== "lighthouse" || !night) continue;
    for (const r of [7, 11, 16]) oval("#ffe9a0", 0.14, x, y - 49, r, r);
    const glow = pen.createRadialGradient(x, y - 49, 0, x, y - 49, 230);
    glow.addColorStop(0, "#ffeea877");
    glow.addColorStop(1, "#ffeea800");
    pen.fillStyle = glow;
    for (const spread of [0.07, 0.16]) {
      const ends = [-spread, spread].map((side) => 2.75 - (time - dusk) * 0.5 + side);
      const far = ends.map((a) => `${x + Math.cos(a) * 260} ${y - 49 + Math.sin(a) * 130}`);
      pen.fill(new Path2D(`M${x} ${y - 49}L${far.join(" ")}`));
    }
  }

  if (!cursor) return;
  const [x, y] = toPixel(view, ...cursor);
  for (let row = -10; row < 10; row++) {
    const half = 21 - Math.abs(row * 2 + 1);
    dab("#fff", 0.3, x - half, y + row, half * 2, 1);
    for (const edge of [-half, half - 3]) dab("#ffd83d", 1, x + edge, y + row, 3, 1);
  }
  pen.globalAlpha = 0.6;
  if (SHADOWS[tool]) place({ kind: tool, x: cursor[0], y: cursor[1], style: styleAt(...cursor) });
}
