// Paints the default wallpaper: rolling hills under a deep sky. Coordinates run from 0 to 1.
import sharp from "sharp";
import { hash } from "../../src/art/hash";
import { fractal, noise, smoothstep } from "./noise";

const [WIDTH, HEIGHT] = [1920, 1200];
const ASPECT = WIDTH / HEIGHT;
type Color = [red: number, green: number, blue: number];

function mix([r, g, b]: Color, [toR, toG, toB]: Color, amount: number): Color {
  return [r + (toR - r) * amount, g + (toG - g) * amount, b + (toB - b) * amount];
}

/** Heaps of cloud. The top left stays clear, behind the desktop icon. */
const CLOUDS = [
  { x: 0.76, y: 0.25, width: 0.17, height: 0.125 },
  { x: 0.9, y: 0.29, width: 0.14, height: 0.07 },
  { x: 0.3, y: 0.33, width: 0.13, height: 0.085 },
  { x: 0.18, y: 0.36, width: 0.1, height: 0.045 },
  { x: 0.47, y: 0.13, width: 0.085, height: 0.045 },
  { x: 0.53, y: 0.47, width: 0.1, height: 0.045 },
  { x: 0.06, y: 0.53, width: 0.13, height: 0.055 },
  { x: 0.94, y: 0.49, width: 0.1, height: 0.04 },
  { x: 0.3, y: 0.56, width: 0.09, height: 0.03 },
];

function cloudDensity(x: number, y: number, layers: number): number {
  let heap = -1;
  for (const cloud of CLOUDS) {
    // Flat below, domed above.
    const up = ((y - cloud.y) / cloud.height) * (y > cloud.y ? 2.1 : 1);
    heap = Math.max(heap, 1 - Math.hypot((x - cloud.x) / cloud.width, up));
  }
  return heap + (fractal(x * ASPECT * 13, y * 17, layers) - 0.5) * 1.45;
}

function sky(x: number, y: number): Color {
  const depth = y + (x - 0.5) * 0.08;
  let color = mix([16, 74, 200], [66, 142, 240], smoothstep(-0.1, 0.42, depth));
  color = mix(color, [196, 226, 252], smoothstep(0.26, 0.74, depth));
  const wisps = fractal(x * 3 + y * 2.5, y * 15 + x * 3, 5);
  color = mix(
    color,
    [235, 244, 255],
    smoothstep(0.52, 0.85, wisps) * 0.4 * smoothstep(0.1, 0.5, x + y / 2),
  );

  const density = cloudDensity(x, y, 6);
  if (density < 0.02) return color;
  // The sun is up on the left: a point is shaded by the cloud that lies that way.
  const shade = cloudDensity(x - 0.006, y - 0.024, 4) - density * 0.62;
  const cloud = mix([255, 255, 255], [172, 196, 234], smoothstep(-0.12, 0.75, shade));
  return mix(color, cloud, smoothstep(0.02, 0.52, density) * (1 - 0.3 * smoothstep(0.35, 0.6, y)));
}

const bump = (x: number, centre: number, spread: number) =>
  Math.exp(-(((x - centre) / spread) ** 2));

interface Hill {
  ridge: (x: number) => number;
  lit: Color;
  shaded: Color;
  /** From 0 on the horizon to 1 at the viewer's feet. */
  nearness: number;
}

/** From back to front. */
const HILLS: Hill[] = [
  {
    ridge: (x) => 0.665 - 0.07 * fractal(x * 6, 3, 4) - 0.02 * bump(x, 0.1, 0.15),
    lit: [138, 178, 216],
    shaded: [150, 190, 205],
    nearness: 0,
  },
  {
    ridge: (x) => 0.7 - 0.05 * bump(x, 0.12, 0.2),
    lit: [146, 196, 112],
    shaded: [70, 138, 84],
    nearness: 0.25,
  },
  {
    ridge: (x) => 0.77 - 0.205 * bump(x, 0.7, 0.42),
    lit: [164, 214, 58],
    shaded: [44, 116, 24],
    nearness: 0.7,
  },
  {
    ridge: (x) => 0.97 - 0.17 * bump(x, 0.06, 0.5),
    lit: [126, 190, 40],
    shaded: [26, 84, 16],
    nearness: 1,
  },
];

function grass({ ridge, lit, shaded, nearness }: Hill, x: number, y: number): Color {
  const below = y - ridge(x);
  const slope = (ridge(x + 0.01) - ridge(x - 0.01)) / 0.02;
  const cloudShadow = smoothstep(0.45, 0.7, fractal(x * 3.2 + 9, below * 13 + y * 4, 3));
  const tufts = fractal(x * 70, below * 210, 3) - 0.5;
  const blades = (noise(x * 620, y * 170) - 0.5) * smoothstep(0.72, 1, y);
  const dark = below * (3.9 - nearness * 2) + slope * 0.5 + cloudShadow * 0.26 + 0.12;
  // The texture comes after the clamp, so that it also shows in full shade.
  return mix(lit, shaded, smoothstep(-0.15, 1.2, dark) + (tufts * 0.24 + blades * 0.2) * nearness);
}

function landscape(x: number, y: number): Color {
  const cover = HILLS.map((hill) => smoothstep(-0.8, 0.8, (y - hill.ridge(x)) * HEIGHT));
  let color: Color = cover.includes(1) ? [0, 0, 0] : sky(x, y);
  for (const [index, hill] of HILLS.entries()) {
    const amount = cover[index] ?? 0;
    if (amount > 0) color = mix(color, grass(hill, x, y), amount);
  }
  return color;
}

/** Buttercups and daisies on the nearest slope, and the logo's house far off on the big hill. */
function details(): Buffer {
  const flowers = Array.from({ length: 420 }, (_, index) => {
    const [x, y] = [hash(index, 1) * 0.62, 0.85 + hash(index, 2) * 0.15];
    const isInPatch = noise(x * 11, y * 34) > 0.52 && y > (HILLS.at(-1)?.ridge(x) ?? 1) + 0.025;
    const radius = 1 + (y - 0.85) * 15;
    const place = `cx="${x * WIDTH}" cy="${y * HEIGHT}" rx="${radius}" ry="${radius * 0.7}"`;
    return isInPatch
      ? `<ellipse ${place} fill="${index % 4 ? "#f7df45" : "#fff"}" opacity=".85"/>`
      : "";
  });
  return Buffer.from(`<svg xmlns="http://www.w3.org/2000/svg" width="${WIDTH}" height="${HEIGHT}">
    ${flowers.join("")}
    <g transform="translate(1370 690)">
      <ellipse cx="42" cy="2" rx="62" ry="5" fill="#3c7a18" opacity=".45"/>
      <path d="M61 0h4v-26h-4z" fill="#5b4326"/>
      <g fill="#2f7322"><circle cx="64" cy="-40" r="19"/><circle cx="78" cy="-30" r="12"/><circle cx="50" cy="-29" r="11"/></g>
      <g fill="#55a02f"><circle cx="59" cy="-46" r="12"/><circle cx="49" cy="-33" r="7"/><circle cx="73" cy="-35" r="7"/></g>
      <circle cx="56" cy="-50" r="6" fill="#83c447"/>
      <path d="M26 1v-21h17V0z" fill="#cdbf9f"/><path d="M0 0v-20l13-14 13 14V1z" fill="#fffaea"/>
      <path d="M27-42h5v12h-5z" fill="#b0553a"/><path d="m13-37h19l15 19H29z" fill="#c9431c"/>
      <path d="m-3-18 16-18 16 18" fill="none" stroke="#f2763a" stroke-width="3"/>
      <path d="M7-17h12v11H7z" fill="#58b4f0"/><path d="M13-17v11M7-11.5h12" stroke="#fff"/><path d="M32 1v-13h6V0z" fill="#6b3a14"/>
    </g></svg>`);
}

const pixels = new Uint8ClampedArray(WIDTH * HEIGHT * 3);
for (let row = 0; row < HEIGHT; row++) {
  for (let column = 0; column < WIDTH; column++) {
    pixels.set(landscape(column / WIDTH, row / HEIGHT), (row * WIDTH + column) * 3);
  }
}
await sharp(pixels, { raw: { width: WIDTH, height: HEIGHT, channels: 3 } })
  .composite([{ input: details() }])
  .removeAlpha()
  .avif({ quality: 52, effort: 6, bitdepth: 10 })
  .toFile("src/web/site/ui/pictures/wallpaper.avif");
