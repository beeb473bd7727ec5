// The working desktop's icons: their ranks, their pictures, their labels and their places.
import { readFileSync } from "node:fs";
import { wcagContrast } from "culori";
import sharp from "sharp";
import { APP_LABELS } from "../bench/desktopProbes";
import { folderWith } from "../test/folders";
import { choose, dragBetween, expectBox, icon, task, windowNamed } from "./support/desktop";
import { allOf, expect, link, open, STILL, test } from "./support/fixtures";
import { button, isUncovered } from "./support/music";

test.use({ ...STILL, viewport: { width: 1366, height: 650 } });

const LEADS = [
  "Portfolio",
  "Resume",
  "Projects",
  "Lantern",
  "Tilewright",
  "Pebble",
  "Run Lantern",
  "Run Tilewright",
];
const icons = (page) => page.getByRole("list", { name: "Desktop icons" }).getByRole("link");
const selection = (page) => page.locator("[data-selected]");
const boxesOf = async (locator) =>
  Promise.all((await allOf(locator)).map((one) => one.boundingBox()));
const painted = (create) =>
  sharp({ create: { width: 1366, height: 650, channels: 3, ...create } })
    .png()
    .toBuffer();

const siteWith = (projects, settings, files) =>
  folderWith({
    "resume.json": { basics: { name: "Ada", email: "ada@example.com" }, projects },
    "resume.pdf": "%PDF-",
    "hompy.yaml": { desktop: true, ...settings },
    ...files,
  });

async function expectAllUncovered(page, except = undefined) {
  for (const one of await allOf(icons(page).filter({ hasNotText: except })))
    expect(await one.evaluate(isUncovered), await one.textContent()).toBe(true);
}

test("the owner's work leads, large and at the left, and hydration moves no icon", async ({
  page,
  browser,
  deluxe,
}) => {
  await open(page, `${deluxe.url}/home`);
  await expect(icons(page)).toHaveText([...LEADS, ...APP_LABELS]);
  const pictures = await boxesOf(icons(page).locator("img"));
  const [leads, apps] = [pictures.slice(0, LEADS.length), pictures.slice(LEADS.length)];
  const greeting = await link(page, "Open my portfolio").boundingBox();
  expect(leads.filter(({ x, height }) => x > greeting.x || height < 2 * apps[0].height)).toEqual(
    [],
  );
  expect(apps.filter(({ x }) => x < greeting.x + greeting.width)).toEqual([]);

  const still = await browser.newPage({ javaScriptEnabled: false, viewport: page.viewportSize() });
  await still.goto(page.url());
  expect(await boxesOf(icons(still))).toEqual(await boxesOf(icons(page)));
  await still.close();
});

test("on a small screen the greeting covers no icon", async ({ page, deluxe }) => {
  await page.setViewportSize({ width: 1100, height: 600 });
  await open(page, `${deluxe.url}/home`);
  await expectAllUncovered(page);
});

test("no app's window opens over an icon", async ({ page, deluxe, consoleLog }) => {
  consoleLog.allow(/can escape its sandboxing/);
  await open(page, `${deluxe.url}/home`);
  await icon(page, "Run Tilewright").dblclick();
  await expect(windowNamed(page, "Tilewright")).toBeVisible();
  await expectAllUncovered(page);
  for (const name of [...APP_LABELS, "Lantern"]) {
    await icon(page, name).dblclick();
    await expect(windowNamed(page, name)).toBeVisible();
  }
  // On this screen the widest windows have no room beside a third column.
  await expectAllUncovered(page, /^Run /);
});

for (const count of [0, 1, 15]) {
  test(`${count} featured projects with long names fit, on a small screen too`, async ({
    page,
    start,
  }) => {
    const projects = Array.from({ length: count }, (_, at) => ({
      name: `${at} ${(at % 2 ? "Unbreakable" : "A scheduler for clusters ").repeat(4)}`,
      featured: true,
    }));
    await open(page, `${(await start(siteWith(projects))).url}/home`);
    await expect(icons(page)).toHaveCount({ 0: 8, 1: 10, 15: 12 }[count]);
    await expectAllUncovered(page);
    await page.setViewportSize({ width: 1100, height: 560 });
    await expect(icons(page).last()).toBeInViewport({ ratio: 1 });
    // The focused icon shows its whole name, over the icon below.
    await icons(page).nth(3).click();
    await expectAllUncovered(page);
  });
}

test.describe("at twice the density", () => {
  test.use({ deviceScaleFactor: 2 });

  test("a project's icon is its cover, wherever it has an icon, or else its own emblem", async ({
    page,
    start,
  }) => {
    const red = await painted({ background: "#d81818" });
    await page.route(/^https:/, (route) => route.fulfill({ body: red }));
    const projects = [
      { name: "Ember", image: "red.png" },
      { name: "Bare" },
      { name: "Far", image: "https://pictures.example/far.png" },
    ];
    const { url } = await start(siteWith(projects, {}, { "red.png": red }));
    await open(page, `${url}/home`);
    const sources = await icons(page)
      .filter({ hasText: /Ember|Bare|Far/ })
      .locator("img")
      .evaluateAll((all) => Promise.all(all.map((one) => one.decode().then(() => one.currentSrc))));
    expect(new Set(sources.filter((one) => one.startsWith(url))).size).toBe(3);
    const picture = icon(page, "Ember").locator("img");
    const fetched = sharp(await (await page.request.get(sources[0])).body());
    expect((await fetched.metadata()).width).toBe(2 * (await picture.boundingBox()).width);
    expect((await fetched.stats()).dominant).toEqual({ r: 216, g: 24, b: 24 });

    const src = await picture.getAttribute("src");
    const expectIconIn = (place) =>
      expect(place.locator("img").first()).toHaveAttribute("src", src);
    await icon(page, "Projects").dblclick();
    await button(page, "Details").click();
    await expectIconIn(link(windowNamed(page, "Explorer"), "Ember"));
    await button(page, "start").click();
    const inMenu = page.locator("[data-panel]").getByRole("link", { name: /^Ember/ });
    await expectIconIn(inMenu);
    await page.getByRole("searchbox", { name: "Search this site" }).fill("ember");
    await expectIconIn(inMenu);
    await inMenu.click();
    await expectIconIn(task(page, "Ember"));
    await expectIconIn(windowNamed(page, "Ember"));
  });
});

/** The lowest contrast between a label's colour and any pixel behind its text. */
async function worstContrast(page, label) {
  const { color, clip } = await label.evaluate((element) => {
    const range = document.createRange();
    range.selectNodeContents(element);
    const { x, y, width, height } = range.getBoundingClientRect();
    const { color } = getComputedStyle(element);
    element.style.color = "transparent";
    return { color, clip: { x, y: y + 2, width, height: height - 4 } };
  });
  const pixels = await sharp(await page.screenshot({ clip }))
    .removeAlpha()
    .raw()
    .toBuffer();
  await label.evaluate(({ style }) => style.removeProperty("color"));
  const contrasts = Array.from({ length: pixels.length / 3 }, (_, at) =>
    wcagContrast(color, `#${pixels.toString("hex", 3 * at, 3 * at + 3)}`),
  );
  return Math.min(...contrasts);
}

const WALLPAPERS = {
  white: () => painted({ background: "#fff" }),
  noisy: () => painted({ noise: { type: "gaussian", mean: 170, sigma: 120 } }),
  skyline: async () => readFileSync("examples/deluxe/wallpaper.png"),
};

for (const [name, paint] of Object.entries(WALLPAPERS)) {
  for (const desktop of [true, false]) {
    test(`every label of the ${desktop ? "working" : "classic"} desktop has 4.5:1 contrast on a ${name} wallpaper`, async ({
      page,
      start,
    }) => {
      const site = siteWith(
        [{ name: "Ember" }],
        { desktop, wallpaper: "wall.png" },
        { "wall.png": await paint() },
      );
      await open(page, `${(await start(site)).url}/home`);
      await page
        .locator("main img")
        .first()
        .evaluate((wallpaper) => wallpaper.decode());
      const labels = await allOf(
        desktop ? icons(page).locator("bdi") : page.locator("main a span"),
      );
      for (const label of labels)
        expect(await worstContrast(page, label)).toBeGreaterThanOrEqual(4.5);
      await labels[0].locator("..").focus();
      expect(await worstContrast(page, labels[0])).toBeGreaterThanOrEqual(4.5);
    });
  }
}

test("icons are selected, drawn round, dragged together, and stay where they are put", async ({
  page,
  deluxe,
}) => {
  await open(page, `${deluxe.url}/home`);
  await icon(page, "Resume").click();
  await icon(page, "Mines").click({ modifiers: ["Control"] });
  await expect(selection(page)).toHaveText(["Resume", "Mines"]);
  await expect(page.getByRole("dialog")).toHaveCount(0);
  await dragBetween(page, [1100, 230], [1320, 300]);
  await expect(selection(page)).toHaveText(["Mail", "Mines"]);

  const [mail, mines, terminal] = await Promise.all(
    ["Mail", "Mines", "Terminal"].map((name) => icon(page, name).boundingBox()),
  );
  await dragBetween(page, [mail.x + 30, mail.y + 20], [mail.x + 30 - 290, mail.y + 20 + 80]);
  await expectBox(icon(page, "Mail"), { x: mail.x - 288, y: mail.y + 88 });
  await page.reload();
  await expectBox(icon(page, "Mines"), { x: mines.x - 288, y: mines.y + 88 });
  await page.setViewportSize({ width: 1366 + 240, height: 650 });
  await expectBox(icon(page, "Terminal"), { x: terminal.x + 240 });
  await expectBox(icon(page, "Mines"), { x: mines.x - 288 });
  await page.mouse.click(600, 560, { button: "right" });
  await choose(page, "Arrange icons");
  await expectBox(icon(page, "Mines"), { x: mines.x + 240, y: mines.y });
  await icon(page, "Mines").click({ button: "right" });
  await choose(page, "Open");
  await expect(windowNamed(page, "Mines")).toBeVisible();
});

test("arrows reach every group, and Ctrl and an arrow moves an icon past its neighbour", async ({
  page,
  deluxe,
}) => {
  await open(page, `${deluxe.url}/home`);
  await icon(page, "Portfolio").focus();
  for (const [key, name] of [
    ["ArrowRight", "Lantern"],
    ["ArrowRight", "Run Lantern"],
    ["ArrowRight", "Explorer"],
    ["ArrowDown", "Terminal"],
    ["ArrowLeft", "Run Lantern"],
    ["ArrowLeft", "Lantern"],
    ["ArrowDown", "Tilewright"],
    ["ArrowLeft", "Resume"],
  ]) {
    await page.keyboard.press(key);
    await expect(icon(page, name)).toBeFocused();
  }
  const [resume, neighbour] = await boxesOf(icons(page).filter({ hasText: /Resume|^Tilewright/ }));
  await page.keyboard.press("Control+ArrowLeft");
  await expectBox(icon(page, "Resume"), resume);
  await page.keyboard.press("Control+ArrowRight");
  const disc = await icon(page, "Run Tilewright").boundingBox();
  await expectBox(icon(page, "Resume"), { x: disc.x + disc.width + 8, y: resume.y });
  await expectBox(icon(page, "Tilewright"), neighbour);
});
