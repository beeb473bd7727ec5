import { mkdirSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import sharp from "sharp";
import { afterAll, expect, test } from "vitest";
import { publish, siteFolder } from "../../../test/building";
import { basics } from "../../../test/content";
import { png } from "../../../test/documents";
import { folderWith, removeFolders } from "../../../test/folders";
import { seededIntegers } from "../../../test/random";
import { loadSite } from "../../content/loadSite";
import { toolsOf } from "../tools";
import { addPictures } from "./addPictures";

afterAll(removeFolders);

const picturesOf = ({ files }) =>
  [...files.values()].filter(({ path }) => path.startsWith("static/pictures/"));

test("a phone's photo comes out upright, in several sizes, without its metadata or its name", async () => {
  const photo = await sharp(await png(3000, 2000))
    .withExif({ IFD0: { Artist: "SECRET" }, IFD3: { GPSLatitude: "37/1 33/1 0/1" } })
    .withMetadata({ orientation: 6 })
    .jpeg()
    .toBuffer();
  expect(photo.includes("SECRET")).toBe(true);
  const built = await publish(
    siteFolder("diary: posts", {
      "posts/2020-01-01-a.md": "![A](SECRET.jpg)",
      "posts/SECRET.jpg": photo,
    }),
  );
  const found = await Promise.all(picturesOf(built).map(({ bytes }) => sharp(bytes).metadata()));
  const copies = found.map(({ format, width, height, exif, xmp }) => [
    format,
    width,
    height,
    exif ?? xmp,
  ]);
  expect(copies.sort((a, b) => a[1] - b[1])).toEqual([
    ...[192, 290, 420, 524, 660, 1000].map((width) => ["heif", width, width * 1.5, undefined]),
    ["webp", 1600, 2400, undefined],
  ]);
  expect(
    [...built.files.keys()].filter((path) => (path + built.text(path)).includes("SECRET")),
  ).toEqual([]);
  expect(built.text("portfolio/diary/a/index.html")).toMatch(
    /<source srcSet="[^>]*avif 192w,[^>]*webp 1600w"[^>]*><img loading="lazy" src="[^"]*webp"[^>]* width="1600" height="2400"/,
  );
});

test("an animation stays one, and a drawing is published as pixels", async () => {
  const gif = await sharp([await png(), await png(40, 30, "#33c")], { join: { animated: true } })
    .gif()
    .toBuffer();
  const svg =
    '<svg xmlns="http://www.w3.org/2000/svg" width="50" height="20"><script>x()</script></svg>';
  const built = await publish(
    siteFolder("album: photos", { "photos/a.gif": gif, "photos/b.svg": svg }),
  );
  const found = await Promise.all(picturesOf(built).map(({ bytes }) => sharp(bytes).metadata()));
  expect(found.map(({ format, pages, width }) => [format, pages, width]).sort()).toEqual([
    ["webp", undefined, 100],
    ["webp", 2, 40],
  ]);
});

test("the album has folders, captions and an address for each picture, and names what it leaves out", async () => {
  const picture = await png();
  const names = [
    "IMG_10.png",
    "IMG_9.png",
    "01 Trips/sea-view.png",
    "01 Trips/2024/제주.png",
    "01 Trips/z.png",
    "_private/a.png",
    ".hidden.png",
  ];
  const built = await publish(
    siteFolder("album: photos", {
      ...Object.fromEntries(names.map((name) => [`photos/${name}`, picture])),
      "photos/01 Trips/captions.yaml": "z: { caption: First, alt: Waves }\ngone.png: Lost",
      "photos/clip.psd": "x",
      "photos/broken.jpg": "x",
    }),
  );
  const pages = [...built.files.keys()].flatMap(
    (path) => /^portfolio\/album\/(.+)\/index.html/.exec(path)?.[1] ?? [],
  );
  expect(pages).toEqual([
    "trips",
    "trips/2024",
    "img_9",
    "img_10",
    "trips/z",
    "trips/sea-view",
    "trips/2024/제주",
  ]);
  expect(built.site.album.map(({ caption }) => caption)).toEqual([
    "Broken",
    undefined,
    undefined,
    "First",
    "Sea view",
    "제주",
  ]);
  expect(built.text("portfolio/album/trips/z/index.html")).toContain('alt="Waves"');
  expect(built.problems).toEqual([
    expect.stringMatching(/captions.yaml:2 warning: There is no picture "gone.png"/),
    expect.stringMatching(/^photos\/clip.psd: warning: .* is no JPEG/),
    expect.stringMatching(/^photos\/broken.jpg: warning: .* cannot be read as a picture/),
  ]);
});

test("a picture is encoded once, a damaged cache is only a miss, and a removed one leaves no copy", async () => {
  const folder = siteFolder("album: photos", { "photos/a.png": await png() });
  const cache = { directory: folderWith() };
  const bytesOf = async () => Buffer.from(picturesOf(await publish(folder, { cache }))[0].bytes);
  const first = await bytesOf();
  const entry = join(cache.directory, readdirSync(cache.directory)[0]);
  const [whole, { ino }] = [readFileSync(entry), statSync(entry)];
  expect([await bytesOf(), statSync(entry).ino]).toEqual([first, ino]);
  const pixels = whole.indexOf(first) + first.length - 16;
  for (const damaged of ["", "damaged", Buffer.from(whole).fill(0, pixels, pixels + 16)]) {
    writeFileSync(entry, damaged);
    expect(await bytesOf()).toEqual(first);
    expect(readFileSync(entry).includes(first)).toBe(true);
  }

  // What a killed build leaves, now and in earlier releases.
  mkdirSync(join(cache.directory, ".hompy-staging-a1b2c3"));
  for (const path of [join(cache.directory, ".hompy-staging-a1b2c3/0"), `${entry}.0.4711`])
    writeFileSync(path, whole);
  rmSync(join(folder, "photos/a.png"));
  await publish(folder, { cache });
  expect(readdirSync(cache.directory)).toEqual([]);
});

test("each project has a tile or a cover of its own, and each page a card of its own", async () => {
  const projects = [{ name: "A", cover: "a.png" }, { name: "B" }, { name: "<C>" }];
  const built = await publish(
    siteFolder("writeUps: work", {
      "resume.json": { basics, projects },
      "a.png": await png(),
      "work/b.md": "",
    }),
  );
  expect([...built.files.keys()].filter((path) => path.includes("/tile-"))).toHaveLength(2);
  const cards = ["project", "project/a", "project/b"].map(
    (path) => /og:image" content="\/([^"]+)/.exec(built.text(`portfolio/${path}/index.html`))[1],
  );
  expect(new Set(cards).size).toBe(3);
  expect(await sharp(built.files.get(cards[1]).bytes).metadata()).toMatchObject({
    width: 1200,
    height: 630,
  });
  expect(built.text("portfolio/project/a/index.html")).toContain('og:title" content="A · Ada"');
});

test("a picture at a web address is admitted on every page, since a move keeps the first policy", async () => {
  const built = await publish(
    siteFolder("diary: posts", { "posts/2020-01-01-a.md": "![A](https://cdn.example.org/a.png)" }),
  );
  expect(built.files.get("index.html").headers["Content-Security-Policy"]).toContain(
    "img-src 'self' data: https://cdn.example.org;",
  );
});

test("a link to a picture gets its largest copy, and no target if the picture fails", async () => {
  const folder = siteFolder("album: photos", {
    "photos/a.png": await png(900),
    "photos/b.png": "",
  });
  const { pictures } = (await loadSite(folder)).content.files;
  const linked = pictures.map((one) => ({ ...one, link: { href: "" } }));
  await addPictures(linked, new Map(), toolsOf({}), () => {});
  expect(linked.map(({ link }) => link.href)).toEqual([
    expect.stringMatching(/^\/static\/pictures\/\w+-900.webp$/),
    undefined,
  ]);
});

test("pixel art stays lossless, with no copy that is heavier than the whole", async () => {
  const random = seededIntegers(1);
  const raw = { width: 32, height: 24, channels: 3 };
  const pixels = Buffer.from(Array.from({ length: 32 * 24 * 3 }, () => (random() % 2) * 255));
  const art = await sharp(pixels, { raw })
    .resize(960, 720, { kernel: "nearest" })
    .png({ palette: true })
    .toBuffer();
  const built = await publish(
    siteFolder("album: photos\nwallpaper: a.png", { "photos/a.png": art, "a.png": art }),
  );
  const copies = picturesOf(built);
  expect(copies.map(({ path }) => /-\d+\.\w+$/.exec(path)[0])).toEqual(["-960.webp", "-960.webp"]);
  const rgbOf = (bytes) => sharp(bytes).removeAlpha().raw().toBuffer();
  for (const { bytes } of copies) expect((await rgbOf(bytes)).equals(await rgbOf(art))).toBe(true);
});
