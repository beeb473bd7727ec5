// Each sprite is a solid: a function from a point to [colour, light], or to nothing where it is
// empty. A tile is 20 units wide, and z is up. One ray a pixel turns the solid into pixel art.
const { abs, hypot, max, floor, round } = Math;
const LAMP = 0xffe27a;
const CROPS = [0xf59433, 0x9fdc62, 0xf7d64a, 0x62bd58, 0xef6a78];
const HAIR = [0x7a4a30, 0x4a4058, 0xc9752f];
const ROOFS = [0xe8604f, 0x5b7fdc, 0xf0a93c, 0xe8604f, 0x38a99a];
const LEAVES = [0x3fa35c, 0xf5a3c7, 0x2f9160, 0x5cb84f, 0xf5a3c7];

/** A colour as red, green and blue. Shade leans to violet and night to blue; lamps stay lit. */
export function tone(colour, light, night) {
  return [16, 8, 0].map((shift, i) => {
    const value = (colour >> shift) & 255;
    const lit = light > 1 ? value + (255 - value) * (light - 1) : value * light ** [1, 1.1, 0.7][i];
    return night && colour !== LAMP ? lit * [0.4, 0.43, 0.5][i] + [-8, -4, 26][i] : lit;
  });
}

/** Four bands of light across a round thing, given how far a point faces the sun. */
const band = (facing) => (facing > 0.8 ? 1.22 : facing > 0.3 ? 1 : facing > -0.2 ? 0.86 : 0.72);
function ball(x, y, z, radius, colour) {
  return hypot(x, y, z * 0.85) < radius && [colour, band((y * 0.6 - x * 0.3 + z * 0.7) / radius)];
}

const slab = (x, y, z, top) => max(abs(x), abs(y)) < 9 && z < 4 && [top, z > 3 ? 1 : 0.7];

const SOLIDS = {
  tree(x, y, z, style) {
    const leaf = (dx, dy, dz, radius) => ball(x - dx, y - dy, z - dz, radius, LEAVES[style]);
    if (hypot(x, y) < 1.6 && z < 9) return [0x8a5638, y > x ? 1 : 0.75];
    if (style !== 2)
      return leaf(0, 0, 21, 6) || leaf(-2, 3, 14, 5) || leaf(3, -2, 14, 5.2) || leaf(3, 3, 15, 4);
    const radius = 8 - z * 0.16 - ((z - 6) % 9) * 0.4;
    const light = band((y - x) / radius / 1.8 + 0.3);
    return z > 6 && z < 33 && hypot(x, y) < radius && [LEAVES[2], light];
  },
  cottage(east, south, z, style, night) {
    const [x, y] = style % 2 ? [south, east] : [east, south];
    const roof = 22 - abs(y) * 1.1;
    if (abs(east + 2) < 1.6 && abs(south + 2) < 1.6 && z > 15 && z < 26)
      return [0xc9a9a0, z > 25 ? 0.5 : south > east ? 1 : 0.8];
    if (abs(x) < 9 && abs(y) < 8.4 && z < roof && z > roof - 2) {
      const shingle = abs(y) % 2.1 < 0.6 || (x + 20 + floor(y / 2.1) * 2) % 4 < 0.5;
      return [ROOFS[style], x > 8.4 || y < 0 ? 0.74 : y < 0.9 ? 1.35 : shingle ? 0.88 : 1.1];
    }
    if (abs(x) > 7.5 || abs(y) > 6.5 || z > roof) return;
    const front = y - 6.5 > x - 7.5;
    const light = front === (style % 2 === 0) ? 1 : 0.83;
    if (front && abs(x - 3) < 2 && z < 8) return [0x94582f, light];
    if (abs(front ? x + 3 : y) < 2 && z > 4 && z < 8.5)
      return night ? [LAMP, 1] : [0x58a8e4, z > 7 ? 0.8 : 1.1];
    return z < 1.5 ? [0xbfa79c, light] : [0xfff3df, z > roof - 4 ? light * 0.86 : light];
  },
  lighthouse(x, y, z, _, night) {
    const out = hypot(x, y);
    const light = band(((y - x) / out) * 0.42 + 0.36);
    if (z < 3) return out < 9 && [0xb9b0b4, z > 2.4 ? 1.2 : light * 0.85];
    if (z < 11 && out < 7 && y > 0 && abs(x) < 2) return [0x6d4230, 1];
    if (z < 43)
      return out < 7.4 - z * 0.06 && [floor((z - 3) / 8) % 2 ? 0xe5524a : 0xfff6ea, light];
    if (z < 45) return out < 7 && [0x666b8c, z > 44.4 ? 1.15 : 0.75];
    if (z < 54) return out < 3.7 && [LAMP, night ? 1.5 : light];
    return out < (61 - z) * 0.75 && [0xe5524a, light];
  },
  garden(x, y, z, style) {
    if (max(abs(x), abs(y)) > 8.5) return;
    if (z < 1) return [0x9c6a44, (y + 9) % 6 < 1.5 ? 0.8 : 1];
    const crop = CROPS[(style + floor(y / 6 + 1.5)) % 5];
    return ball(((x + 9) % 6) - 3, ((y + 9) % 6) - 3, z - 2, 1.8, crop);
  },
  pier(x, y, z, tile) {
    const alongX = abs(y) < 5 && tile & (x > 0 ? 1 : 4) && abs(x) < 10.5;
    const alongY = abs(x) < 5 && tile & (y > 0 ? 2 : 8) && abs(y) < 10.5;
    if (hypot(abs(x) - 5.5, abs(y) - 5.5) < 1.3 && z < 9) return [0x93603c, z > 8 ? 1.35 : 0.9];
    if (z < 3 || z > 5 || !(alongX || alongY || max(abs(x), abs(y)) < 5)) return;
    return [0xd9a468, z < 4.5 ? 0.65 : ((tile & 5 ? x : y) + 20) % 4 < 1 ? 0.82 : 1];
  },
  boat(east, south, z, heading) {
    const [along, y] = heading % 2 ? [south, east] : [east, south];
    const x = heading < 2 ? along : -along;
    const beam = (3 + z * 0.4) * (1 - (x / (x > 0 ? 12 : 13)) ** 2);
    if (z < 4) return x > -9 && abs(y) < beam && [z > 3.4 ? 0xe6b87c : 0xa9633a, z > 2 ? 1 : 0.8];
    if (hypot(x - 2, y) < 0.7 && z < 28) return [0x7a4a30, 1];
    if (abs(y) > 0.6 || z < 7 || x < 2 - (27 - z) * 0.58 || x > 2 + (23 - z) * 0.5) return;
    return [x < 2 && z % 8 > 5.5 ? 0xe5524a : 0xffffff, x > 2 ? 0.92 : 1];
  },
  villager(x, y, z, style) {
    const face = z < 8.3 && x + y > 1.5;
    if (z > 4.5) return hypot(x, y, z - 7) < 2.4 && [face ? 0xffd3ac : HAIR[style % 3], 1];
    return hypot(x, y) < (z < 1 ? 0.9 : 2.1 - z * 0.15) && [ROOFS[style], z < 1 ? 0.5 : 1];
  },
  // The last three are only for the toolbar: on the map, ground.js draws them.
  land: (x, y, z) => slab(x, y, z, 0x86d062),
  water: (x, y, z) => slab(x, y, z, (x + y + Math.sin(x - y) + 20) % 10 < 2 ? 0xc9f3f5 : 0x36b3dc),
  road: (x, y, z) => slab(x, y, z, abs(y) < 4 ? 0xf3dcab : 0x86d062),
};

const made = new Map();

/** A canvas of 48 by 80 pixels, with the solid's foot at 24, 66. */
export function sprite(kind, style, night) {
  const key = `${kind} ${style} ${night}`;
  if (made.has(key)) return made.get(key);
  const hits = Array.from({ length: 48 * 80 }, (_, i) => {
    const [across, down] = [((i % 48) - 23.5) / 2, floor(i / 48) - 65.5];
    for (let z = round(13 - down) + 0.25; z > max(0, -13 - down); z -= 0.5) {
      const hit = SOLIDS[kind](down + z + across, down + z - across, z, style, night);
      if (hit) return hit;
    }
    return undefined;
  });
  const image = new ImageData(48, 80);
  hits.forEach((hit, i) => {
    const edge = hits[i - 48] || hits[i + 48] || hits[i - 1] || hits[i + 1];
    if (hit || edge) image.data.set([...tone(...(hit || [edge[0], 0.42]), night), 255], i * 4);
  });
  const canvas = Object.assign(document.createElement("canvas"), { width: 48, height: 80 });
  canvas.getContext("2d").putImageData(image, 0, 0);
  made.set(key, canvas);
  return canvas;
}
