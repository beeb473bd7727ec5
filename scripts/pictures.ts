// Takes the docs' pictures from the example sites, with a stand-in for the place look-up.
import { type BrowserContextOptions, chromium, type Page } from "@playwright/test";
import sharp from "sharp";
import { DELUXE_SITE, folderWith, removeFolders, SAMPLE_SITE } from "../test/folders";
import { startHompy } from "../test/hompy";
import { geoStandIn } from "../test/standIns";
import { CANVAS } from "./art/room/canvas";
import { chromiumOptions, ensureChromium } from "./lib/browser.js";

const DESKTOP = { viewport: { width: 1440, height: 900 } };
const PHONE = { viewport: { width: 390, height: 844 }, isMobile: true, hasTouch: true };
const PHONE_GAP = 40;

const browser = await chromium.launch({
  ...chromiumOptions(),
  executablePath: await ensureChromium(),
});
const geo = await geoStandIn();
const start = (site: string) =>
  startHompy([site, "--data", folderWith()], { env: { HOMPY_GEO_URL: geo.url } });
const [hompy, deluxe] = await Promise.all([start(SAMPLE_SITE), start(DELUXE_SITE)]);

async function shoot(
  path: string,
  device: BrowserContextOptions,
  prepare?: (page: Page) => Promise<void>,
) {
  const page = await browser.newPage({ ...device, reducedMotion: "reduce", timezoneId: "UTC" });
  await page.clock.setFixedTime("2004-05-01T09:41:00Z");
  await page.goto(new URL(path, hompy.url).href, { waitUntil: "networkidle" });
  await prepare?.(page);
  await page.waitForTimeout(300);
  const picture = await page.screenshot();
  await page.close();
  return picture;
}

async function save(name: string, picture: Buffer): Promise<void> {
  await sharp(picture)
    .webp({ quality: 92, smartSubsample: true })
    .toFile(`docs/pictures/${name}.webp`);
}

function sideBySide(phones: Buffer[]): Promise<Buffer> {
  const { width, height } = DESKTOP.viewport;
  const step = PHONE.viewport.width + PHONE_GAP;
  const [left, top] = [
    (width - phones.length * step + PHONE_GAP) / 2,
    (height - PHONE.viewport.height) / 2,
  ];
  return sharp({ create: { width, height, channels: 3, background: "#22304d" } })
    .composite(phones.map((input, index) => ({ input, left: left + index * step, top })))
    .png()
    .toBuffer();
}

async function threeRooms(): Promise<Buffer> {
  const { width, height } = CANVAS;
  const scenes = [
    ["study", "day", "hoodie"],
    ["bedroom", "dawn", "buns"],
    ["lab", "night", "robot"],
  ];
  const layers = scenes.flatMap(([room, sky, avatar], index) => [
    { input: `src/web/room/art/sky-${sky}.png`, left: index * width, top: 0 },
    { input: `src/web/room/art/${room}.png`, left: index * width, top: 0 },
    { input: `src/web/ui/minimi/${avatar}.png`, left: index * width + 181, top: 141 },
  ]);
  const strip = sharp({ create: { width: 3 * width, height, channels: 3, background: "#000" } });
  const small = await strip.composite(layers).png().toBuffer();
  return sharp(small)
    .resize({ height: 2 * height, kernel: "nearest" })
    .toBuffer();
}

try {
  await save("rooms", await threeRooms());
  // A first visit, so that the second has a place to show.
  await fetch(`${deluxe.url}/api/visits`, { method: "POST" });
  await save("deluxe", await shoot(`${deluxe.url}/portfolio`, DESKTOP));
  const work = {
    gallery: "project",
    diary: "diary",
    post: "diary/soft-shadows#asking-the-lamp",
    album: "album",
  };
  for (const [name, path] of Object.entries(work)) {
    await save(name, await shoot(`${deluxe.url}/portfolio/${path}`, DESKTOP));
  }
  await save("boot", await shoot("/", DESKTOP));
  await save(
    "desktop",
    await shoot("/home", DESKTOP, (page) => page.getByText("start", { exact: true }).click()),
  );
  await save("projects", await shoot("/portfolio/project", DESKTOP));
  const phones: Buffer[] = [];
  for (const tab of ["", "/project", "/resume"])
    phones.push(await shoot(`/portfolio${tab}`, PHONE));
  await save("mobile", await sideBySide(phones));
  await save("portfolio", await shoot("/portfolio", DESKTOP));
} finally {
  await Promise.all([browser.close(), hompy.stop(), deluxe.stop(), geo.close()]);
  removeFolders();
}
