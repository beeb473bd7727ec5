// Draws the default avatar, one letter a pixel.
import sharp from "sharp";

const SIZE = 56;

const PALETTE: Record<string, string> = {
  K: "#2a1f33", // outline
  H: "#57393f", // hair
  h: "#86605f",
  d: "#3c2730",
  S: "#ffdfbd", // skin
  s: "#f2b994",
  B: "#ffa5a0", // blush
  e: "#9a6240", // iris
  M: "#e8606c", // mouth
  W: "#ffffff",
  G: "#e4eaf5", // headband, laptop
  g: "#a9b4cc",
  Y: "#ffc680", // ear cups
  O: "#ff8a2b",
  o: "#d35c14",
  L: "#7fdcae", // hoodie
  T: "#36ad83",
  t: "#217d66",
  P: "#f062b0", // stickers
  U: "#2ea6f2",
  y: "#ffd83d",
  c: "#d7ecfc", // cloud's underside
};

const PERSON = `
..............KKKKKKKK..............
...........KKKGGGGGGGGKKK...........
.........KKGGWWWWGGGGGGGGKK.........
........KGGWWKKKKKKKKKKgGGGK........
.......KGGKKKHHHHHHHHHHKKKgGK.......
......KGGKHHHHHHHHHHHHHHHHKggK......
.....KGGKHHHhhhhhHHHhhHHHHHKggK.....
.....KGKHHhhhhhhhhHhhhhhhHHHKgK.....
....KGKHHhhHhhHHhHHHhHHhhhHHHKgK....
....KGKHHHHHHHHHHHHHHHHHHHHHHKgK....
....KGKHHHHHHHHHHHHHHHHHHHHHHKgK....
....KgKHHHHHdHHHHHHHdHHHHHHHHKgK....
...KKKKHHHHdsdHHHHHdsdHHHdHHHKKKK...
..KYYOKHHHdsSsdHHHdsSsdHdsdHHKYOoK..
.KYOOoKHHdsSSSsdHdsSSSsdsSsdHKYOOoK.
.KYOOoKHdsSSSSSsdsSSSSSsSSSsdKOOOoK.
.KOOOoKHsSSKKKSSsSSSSSKKKSSsdKOOOoK.
.KOOOoKdsSKWWKKSSSSSSKWWKKSsdKOOOoK.
.KOOOoKdsSKWKKKSSSSSSKWKKKSsdKOOOoK.
.KOOOoKdsSKKKeKSSSSSSKKKeKSsdKOOooK.
.KoOooKdsSSKeeSSSSSSSSKeeSSsdKoOooK.
..KoooKKSBBBSSSSSSSSSSSSBBBSKKoooK..
...KKKKKSBBBSSSKKKKKKSSSBBBSKKKKK...
.......KsSSSSSSKMMMMKSSSSSSsK.......
........KsSSSSSSKMMKSSSSSSsK........
.........KKssSSSSKKSSSSssKK.........
........KKtKKKssSSSSssKKKtKK........
.......KLLTtttKKKKKKKKtttTTtK.......
......KLLTTTTttKssssKttTTTTttK......
.....KLKKLLTTTTtKKKKtTTTTttKKtK.....
....KLLTTKKKKWKKttttKKWKKKKTTttK....
...KLLTTTTTTTWTTTTTTTTWTTTTTTTttK...
...KLTTTTTTTTWTTTTTTTTWTTTTTTTTtK...
..KLLTTTTTTTTGTTTTTTTTGTTTTTTTTttK..
..KLTTTtTTTTTTTTTTTTTTTTTTTTtTTTtK..
..KLTTTtTTTTTTTTTTTTTTTTTTTTtTTTtK..
.KLLTTTtTTTTTTTTTTTTTTTTTTTTtTTTttK.
.KLTTTtKTTTTTTTTTTTTTTTTTTTTKtTTTtK.
.KLTTTtKTTTTTTTTTTTTTTTTTTTTKtTTTtK.
.KTTTKKKTTTTTTTTTTTTTTTTTTTTKKKTTtK.
.KtTKSSSKTTTTTTTTTTTTTTTTTTKSSSKttK.
..KtKSSsKTTTTTTTTTTTTTTTTTTKSSsKtK..
...KKKKK....................KKKKK...`;

const LAPTOP = `
.KKKKKKKKKKKKKKKKKKKK.
KWWWWWWWWWWWWWWWWWWWGK
KWGGGGGGGGGGGGGGGGyGgK
KWGPGPGGGGOOGGGGGyyygK
KWPPPPPGGOOOOGGGGGyGgK
KWGPPPGGOOOOOOGGGGGGgK
KWGGPGGGGWUUWGGGGGGGgK
KWGGGGGGGWUUWGGGUUUGgK
KWGGGGGGGGGGGGGGUUUGgK
KGggggggggggggggggggGK
KKKKKKKKKKKKKKKKKKKKKK
KggggggggggggggggggggK
.KKKKKKKKKKKKKKKKKKKK.`;

const MUG = `
..W....
...W...
..W....
.......
KKKKK..
KWWGKKK
KPPPK.K
KWWGKKK
KWGgK..
.KKK...`;

const PLANT = `
...t...
.t.Lt..
tLtLt.t
.tLTttL
..tTtLt
...tt..
KKKKKKK
KYOOOoK
.KOOoK.
.KOooK.
..KKK..`;

const CLOUD = `
....WWW......
..WWWWWWW....
.WWWWWWWWWWW.
WWWWWWWWWWWWW
.cccWWWccccc.`;

const NOTE = `
..PPP
..P.P
..P..
PPP..
PP...`;

const SPARKLE = `
.W.
WyW
.W.`;

const SKY = ["#6db9f2", "#85c8f6", "#9fd6f9", "#bbe4fb", "#d6f0fd"];
const DESK_TOP = 48;

function backdrop(x: number, y: number): string {
  if (y >= DESK_TOP) {
    const edge = { 0: "#8a5a30", 1: "#f2c88c", 6: "#b97c42", 7: "#a06634" }[y - DESK_TOP];
    return edge ?? ((x + y * 11) % 19 < 6 && y % 2 === 1 ? "#d69e5c" : "#e3b06e");
  }
  const ridge = 39 + 2.5 * Math.sin(x / 8 + 3.6);
  if (y > ridge)
    return y < ridge + 1.2 ? "#b4e66a" : y + ((x + y) % 2) > 44 ? "#68b83c" : "#86cf4a";
  // A chequered row between bands, as a small palette once needed.
  return SKY[Math.min(SKY.length - 1, Math.floor((y + ((x + y) % 2)) / 8))] ?? "";
}

const grid = Array.from({ length: SIZE }, (_, y) =>
  Array.from({ length: SIZE }, (_, x) => backdrop(x, y)),
);

function stamp(sprite: string, left: number, top: number): void {
  for (const [y, letters] of sprite.trim().split("\n").entries()) {
    for (const [x, letter] of [...letters].entries()) {
      const [row, color] = [grid[top + y], PALETTE[letter]];
      if (row?.[left + x] && color) row[left + x] = color;
    }
  }
}

stamp(CLOUD, -2, 9);
stamp(CLOUD, 46, 27);
stamp(NOTE, 47, 10);
stamp(SPARKLE, 4, 24);
stamp(SPARKLE, 41, 3);
stamp(PERSON, 10, 7);
stamp(LAPTOP, 17, 40);
stamp(MUG, 47, 42);
stamp(PLANT, 2, 41);

const pixels = Buffer.from(grid.flat().join("").replaceAll("#", ""), "hex");
await sharp(pixels, { raw: { width: SIZE, height: SIZE, channels: 3 } })
  .png({ palette: true, dither: 0, compressionLevel: 9 })
  .toFile("src/web/site/ui/pictures/avatar.png");
