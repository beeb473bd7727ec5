// Takes the docs' pictures from the example sites, with a stand-in for the place look-up.
import { execFileSync } from "node:child_process";
import { cpSync } from "node:fs";
import { join } from "node:path";
import { type BrowserContextOptions, chromium, type Page } from "@playwright/test";
import sharp from "sharp";
import { iconNamed } from "../bench/desktopProbes";
import { minimiPicture } from "../src/art/figure/minimis";
import { blank, enlarged, stamp } from "../src/art/pixels";
import { render } from "../src/art/room/render";
import { roomScene } from "../src/art/room/roomScene";
import { CANVAS } from "../src/model/room/grid";
import { PRESETS } from "../src/model/room/presets";
import { toSharp } from "../src/publish/room/encode";
import { DELUXE_SITE, folderWith, removeFolders, SAMPLE_SITE } from "../test/folders";
import { runHompy, startHompy } from "../test/hompy";
import { busyDataFolder } from "../test/ownerData";
import { seedingScript } from "../test/random";
import { geoStandIn } from "../test/standIns";
import { skyPicture } from "./art/room/skies";
import { chromiumOptions, ensureChromium } from "./lib/browser.js";

const DESKTOP = { viewport: { width: 1440, height: 900 } };
const PHONE = { viewport: { width: 390, height: 844 }, isMobile: true, hasTouch: true };
const PHONE_GAP = 40;
const OWNER_KEY = crypto.randomUUID();

const browser = await chromium.launch({
  ...chromiumOptions(),
  executablePath: await ensureChromium(),
});
const geo = await geoStandIn();
const deluxeData = folderWith();
const start = (site: string, data = folderWith()) =>
  startHompy([site, "--data", data], { env: { HOMPY_GEO_URL: geo.url } });
const [hompy, deluxe] = await Promise.all([start(SAMPLE_SITE), start(DELUXE_SITE, deluxeData)]);

async function shoot(
  path: string,
  device: BrowserContextOptions,
  prepare?: (page: Page) => Promise<void>,
  waitUntil: "networkidle" | "load" = "networkidle",
) {
  const page = await browser.newPage({ ...device, reducedMotion: "reduce", timezoneId: "UTC" });
  await page.clock.setFixedTime("2004-05-01T09:41:00Z");
  await page.goto(new URL(path, hompy.url).href, { waitUntil });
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
  ] as const;
  const rooms = blank(3 * width, height);
  for (const [index, [style, sky, avatar]] of scenes.entries()) {
    stamp(rooms, skyPicture(sky), index * width, 0);
    stamp(rooms, render(roomScene(PRESETS[style])).picture, index * width, 0);
    stamp(rooms, minimiPicture(avatar), index * width + 180, 141);
  }
  return toSharp(enlarged(rooms, 2)).png().toBuffer();
}

/** The deluxe example's room, with three made-up guests. */
async function visitedRoom(): Promise<Buffer> {
  const headers = { "content-type": "application/json" };
  for (const avatar of ["cat", "robot", "buns"]) {
    const body = JSON.stringify({ name: avatar, message: "Hello!", avatar });
    await fetch(`${deluxe.url}/api/guestbook`, { method: "POST", headers, body });
  }
  runHompy(["guestbook", "approve", "1", "2", "3", "--data", deluxeData]);
  return shoot(`${deluxe.url}/portfolio`, DESKTOP, async (page) => {
    await page.locator("[data-room]").evaluate((room) => room.scrollIntoView({ block: "center" }));
    await page.getByLabel("from the guestbook").nth(2).waitFor();
    await page.getByLabel("Pet the cat").click();
    await page.locator("[data-awake]").waitFor();
    await page.mouse.move(0, 0);
  });
}

/** Of a copy, whose folder gives the window its title. */
async function editorPictures(): Promise<void> {
  const site = join(folderWith(), "my-site");
  cpSync(DELUXE_SITE, site, { recursive: true });
  const { editorUrl, stop } = await startHompy([site], { command: "dev" });
  const settle = (page: Page) => page.waitForTimeout(4000);
  for (const [name, section] of Object.entries({ editor: "work", decorate: "room" }))
    await save(name, await shoot(`${editorUrl}/#/${section}`, DESKTOP, settle, "load"));
  await stop();
}

/** The wizard's second step, with the deluxe example's own PDF. */
async function wizardPicture(): Promise<Buffer> {
  const file = join(folderWith(), "resume.pdf");
  runHompy(["resume", file, DELUXE_SITE]);
  const { url, stop } = await startHompy([join(folderWith(), "my-site")], { command: "setup" });
  async function dropResume(page: Page): Promise<void> {
    await page.locator("input[type=file]").setInputFiles(file);
    await page.locator("canvas").first().waitFor();
    await page.waitForTimeout(2000);
  }
  return shoot(url, DESKTOP, dropResume, "load").finally(stop);
}

/** Places are the windows' own, but for a few steps by the keyboard. */
async function openWindows(page: Page): Promise<void> {
  async function open(name: string, moves: Record<string, number> = {}): Promise<void> {
    await iconNamed(page, name).dblclick();
    const handle = page.locator("[data-active]").getByRole("button", { name: "Window menu" });
    for (const [key, count] of Object.entries(moves)) {
      for (let step = 0; step < count; step++) await handle.press(key);
    }
  }
  await page.emulateMedia({ reducedMotion: "no-preference" });
  await open("Mines", { ArrowRight: 33, ArrowDown: 5 });
  await playMines(page);
  await open("Terminal", { ArrowLeft: 27, "Shift+ArrowUp": 4, ArrowDown: 8, "Shift+ArrowLeft": 6 });
  await type(page, "clear", "neofetch", "ls");
  await open("Run Tilewright", { ArrowUp: 3 });
  await page.frameLocator("iframe").getByRole("application").focus();
  await page.waitForTimeout(2000);
}

async function playMines(page: Page): Promise<void> {
  await page.evaluate(seedingScript(12));
  const cells = page.getByRole("gridcell");
  await cells.nth(40).click();
  const mines = await page.evaluate<number[]>(
    'JSON.parse(sessionStorage["hompy-mines"]).game.mines',
  );
  for (const mine of mines.slice(0, 3)) await cells.nth(mine).press("f");
  await page.getByText(/a flag\.$/).click();
}

async function type(page: Page, ...lines: string[]): Promise<void> {
  const field = page.getByRole("textbox", { name: "Command" });
  for (const line of lines) {
    await field.fill(line);
    await field.press("Enter");
  }
}

async function ownersPhones(): Promise<Buffer> {
  const env = { HOMPY_OWNER_KEY: OWNER_KEY };
  const site = await startHompy([DELUXE_SITE, "--data", await busyDataFolder()], { env });
  async function logOn(page: Page): Promise<void> {
    await page.getByLabel("Owner's key").fill(OWNER_KEY);
    await page.keyboard.press("Enter");
    await page.getByRole("navigation").waitFor();
  }
  const phones: Buffer[] = [];
  try {
    for (const tab of ["guestbook", "visits", "insights"])
      phones.push(await shoot(`${site.url}/owner#${tab}`, PHONE, logOn));
  } finally {
    await site.stop();
  }
  return sideBySide(phones);
}

/** The general resume beside an application's. Needs poppler's pdftoppm. */
function twoResumes(): Promise<Buffer> {
  const [width, gap] = [700, 12];
  const file = join(folderWith(), "resume.pdf");
  const pages = [[], ["--for", "example-studio"]].map((flags, index) => {
    runHompy(["resume", file, DELUXE_SITE, ...flags]);
    const input = execFileSync("pdftoppm", [
      "-png",
      "-scale-to-x",
      `${width}`,
      "-scale-to-y",
      "-1",
      file,
    ]);
    return { input, left: gap + index * (width + gap), top: gap };
  });
  const size = { width: 2 * width + 3 * gap, height: Math.ceil((width * 11) / 8.5) + 2 * gap };
  const create = { ...size, channels: 3, background: "#8a93a3" } as const;
  return sharp({ create }).composite(pages).png().toBuffer();
}

try {
  await save("resumes", await twoResumes());
  await save("owner", await ownersPhones());
  const inBoth = ["/portfolio", "/ko/portfolio", "/ko/portfolio/diary"];
  await save(
    "languages",
    await sideBySide(await Promise.all(inBoth.map((path) => shoot(deluxe.url + path, PHONE)))),
  );
  await save("windows", await shoot(`${deluxe.url}/home`, DESKTOP, openWindows));
  const apps = [
    await shoot(`${deluxe.url}/home/explorer`, PHONE),
    await shoot(`${deluxe.url}/home/terminal`, PHONE, (page) =>
      type(page, "whoami", "tree projects", "catsay"),
    ),
    await shoot(`${deluxe.url}/home/mines`, PHONE, playMines),
  ];
  await save("apps", await sideBySide(apps));
  await save("rooms", await threeRooms());
  // A first visit, so that the second has a place to show.
  await fetch(`${deluxe.url}/api/visits`, { method: "POST" });
  await save("deluxe", await shoot(`${deluxe.url}/portfolio`, DESKTOP));
  await save("room", await visitedRoom());
  await editorPictures();
  await save("wizard", await wizardPicture());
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
  const phones: Buffer[] = [];
  for (const tab of ["", "/project", "/resume"])
    phones.push(await shoot(`/portfolio${tab}`, PHONE));
  await save("mobile", await sideBySide(phones));
  await save("portfolio", await shoot("/portfolio", DESKTOP));
} finally {
  await Promise.all([browser.close(), hompy.stop(), deluxe.stop(), geo.close()]);
  removeFolders();
}
