// Sea, shore, grass and roads: the part of the picture that changes only when the map does.
import { CELLS, chance, isLand, isWay, kindAt, NEIGHBOURS, tileAt } from "./island.js";
import { tone } from "./sprites.js";

export const toPixel = (view, x, y) => [view.x + (x - y) * 20, view.y + (x + y) * 10];
const toGrid = (across, down) => [down / 20 + across / 40, down / 20 - across / 40];
export const toCell = (view, px, py) => toGrid(px - view.x, py - view.y).map(Math.round);
export function inView(view, x, y, margin = 0) {
  const [px, py] = toPixel(view, x, y);
  return Math.min(px, py, view.width - px, view.height - py) >= margin;
}

// The sixteen pieces. Each holds distances to a hub with an arm towards every joined neighbour:
// cut close to the arms it is a road, and cut wider it is grass, then sand, then shallows.
const PIECES = Array.from({ length: 16 }, (_, tile) =>
  Float32Array.from({ length: 112 * 56 }, (_, i) => {
    const [x, y] = toGrid((i % 112) - 55.5, Math.floor(i / 112) - 27.5);
    return NEIGHBOURS.reduce((nearest, [dx, dy], bit) => {
      const along = tile & (1 << bit) ? Math.max(0, Math.min(0.5, x * dx + y * dy)) : 0;
      return Math.min(nearest, Math.hypot(x - dx * along, y - dy * along));
    }, 9);
  }),
);

function distances(map, view, joins) {
  const field = new Float32Array(view.width * view.height).fill(9);
  for (const [x, y] of CELLS.filter(
    ([x, y]) => joins(kindAt(map, x, y)) && inView(view, x, y, -56),
  )) {
    const [px, py] = toPixel(view, x, y);
    const piece = PIECES[tileAt(map, x, y, joins)];
    for (let row = Math.max(0, py - 28); row < Math.min(view.height, py + 28); row++) {
      for (let col = Math.max(0, px - 56); col < Math.min(view.width, px + 56); col++) {
        const i = row * view.width + col;
        field[i] = Math.min(field[i], piece[(row - py + 28) * 112 + col - px + 56]);
      }
    }
  }
  return field;
}

/** The picture, and the pixels that the surf runs over with their distance from the sand. */
export function drawGround(map, view, night) {
  const [land, road] = [distances(map, view, isLand), distances(map, view, isWay)];
  const image = new ImageData(view.width, view.height);
  const [surf, tones] = [[], new Map()];
  const above = (i, rows) => land[i - rows * view.width] ?? land[i];
  function colourAt(i, px, py) {
    const [x, y] = [px - view.x, py - view.y];
    const [grain, wobble] = [
      chance(x >> 1, y),
      Math.sin(x / 13 + Math.sin(y / 7) * 2) + Math.sin(y / 5 - x / 31),
    ];
    if (land[i] < 0.56) {
      if (road[i] < 0.2 + grain * 0.04) return grain < 0.08 ? 0xdfc08c : 0xf3dcab;
      if (road[i] < 0.27) return 0x74bb58;
      if (land[i] > 0.51) return 0xa9e37a;
      if (chance(x, y) < 0.006) return grain < 0.5 ? 0xfffbe8 : 0xffe066;
      return grain < 0.025 ? 0x6dbb55 : wobble + grain * 0.6 > 1 ? 0x93d869 : 0x86d062;
    }
    if (above(i, 1) < 0.56) return 0x55a04e;
    if (above(i, 4) < 0.56) return above(i, 2) < 0.56 || grain < 0.2 ? 0x96654a : 0xb9855a;
    const out = above(i, 4) - 0.76 - wobble * 0.04;
    if (out < 0) return out > -0.05 ? 0xe9cd92 : grain < 0.05 ? 0xefd79c : 0xfdeab4;
    if (out < 0.05) return 0xf4fffc;
    if (out < 0.4 && grain < 0.8) surf.push([px, py, out, wobble]);
    const depth = out + ((x + y) & 1) * 0.05;
    if (depth < 0.7) return depth < 0.24 ? 0x92e6df : depth < 0.46 ? 0x62d2df : 0x47c0de;
    // The faint lattice shows that the sea is made of tiles too.
    return ((x >> 1) + y + 10) % 20 === 0 || ((x >> 1) - y + 10) % 20 === 0 ? 0x3fb9df : 0x36b3dc;
  }
  for (let i = 0; i < land.length; i++) {
    const colour = colourAt(i, i % view.width, Math.floor(i / view.width));
    if (!tones.has(colour)) tones.set(colour, Uint8ClampedArray.of(...tone(colour, 1, night), 255));
    image.data.set(tones.get(colour), i * 4);
  }
  return { image, surf, isSea: (x, y) => land[y * view.width + x] > 1.5 };
}
