import { sampleWith } from "../test/folders";
import { expectNoViolations } from "./support/axe";
import { openIcons, windowNamed } from "./support/desktop";
import { allOf, DESKTOP, expect, link, open, PHONE, STILL } from "./support/fixtures";
import { test, writersSite } from "./support/writersSite";

const LAPTOP = { width: 1366, height: 650 };
const POST = "/portfolio/diary/raft";

test.use({ ...STILL, viewport: LAPTOP });

const pane = (page) => page.locator("[data-book] section[tabindex]");
const overflowOf = (element) => element.scrollWidth - element.clientWidth;

/** The mean number of characters in the full lines of a paragraph. */
function lineLengthOf(paragraph) {
  const counts = new Map();
  const range = new Range();
  for (let at = 0; at < paragraph.firstChild.length; at++) {
    range.setStart(paragraph.firstChild, at);
    range.setEnd(paragraph.firstChild, at + 1);
    const { top } = range.getClientRects()[0];
    counts.set(top, (counts.get(top) ?? 0) + 1);
  }
  const full = [...counts.values()].slice(0, -1);
  return full.reduce((sum, count) => sum + count) / full.length;
}

async function expectReadable(scroller) {
  for (const code of await allOf(scroller.locator("pre"))) {
    expect(await code.evaluate(overflowOf)).toBe(0);
    await code.evaluate((element) => element.scrollIntoView({ block: "center" }));
    await expect(code).toBeInViewport({ ratio: 1 });
  }
  expect(await scroller.evaluate(overflowOf)).toBe(0);
  const length = await scroller
    .locator("p", { hasText: "A leader" })
    .first()
    .evaluate(lineLengthOf);
  expect(length).toBeGreaterThanOrEqual(60);
  expect(length).toBeLessThanOrEqual(80);
}

test("on a small laptop, a post and a write-up have a tall pane, 100 columns and short lines", async ({
  page,
  writer,
}) => {
  for (const path of [POST, "/portfolio/project/raft"]) {
    await open(page, writer.url + path);
    expect((await pane(page).boundingBox()).height).toBeGreaterThanOrEqual(480);
    await expectReadable(pane(page));
    for (const part of [link(page, "Resume"), page.getByRole("button", { name: "Play" })])
      await expect(part).toBeInViewport({ ratio: 1 });
  }
  await expectNoViolations(page);
  await page.setViewportSize({ width: 1920, height: 1080 });
  await expectReadable(pane(page));
  await page.setViewportSize(LAPTOP);
  await link(page, "Resume").click();
  await expect.poll(async () => (await page.locator("[data-book]").boundingBox()).width).toBe(1020);
});

test("so have the working desktop's book and its viewer", async ({ page, start }) => {
  const { url } = await start(await writersSite("desktop: true"));
  await open(page, url + POST);
  expect((await pane(page).boundingBox()).height).toBeGreaterThanOrEqual(480);
  await expectReadable(pane(page));
  await open(page, `${url}/home/viewer#/posts/raft.md`);
  await expectReadable(page.locator("[data-window=viewer] section[tabindex]"));
});

test("code has two widths only, whatever its longest line", async ({ page, start }) => {
  const blocks = [40, 63, 64, 67, 100].map((columns) => `~~~\n${"x".repeat(columns)}\n~~~`);
  const files = { "hompy.yaml": "diary: posts", "posts/2021-01-01-raft.md": blocks.join("\n\n") };
  await open(page, (await start(sampleWith(files))).url + POST);
  const widths = await page.locator("pre").evaluateAll((all) => all.map((one) => one.offsetWidth));
  expect(widths).toHaveLength(blocks.length);
  expect(new Set(widths).size).toBe(2);
});

test("on a phone and a tablet, wide code scrolls inside its card", async ({ page, writer }) => {
  await open(page, writer.url + POST);
  for (const viewport of [PHONE, { width: 820, height: 1180 }]) {
    await page.setViewportSize(viewport);
    const card = await page.locator("div:has(> article)").boundingBox();
    for (const code of await allOf(page.locator("pre"))) {
      const { x, width } = await code.boundingBox();
      expect(Math.min(x - card.x, card.x + card.width - x - width)).toBeGreaterThan(13);
    }
  }
});

test("the gallery shows six whole projects at 1440×900", async ({ page, writer }) => {
  await page.setViewportSize(DESKTOP);
  await open(page, `${writer.url}/portfolio/project`);
  const cards = await allOf(page.locator("[data-filters]"));
  for (const card of cards.slice(0, 6)) await expect(card).toBeInViewport({ ratio: 1 });
});

for (const viewport of [LAPTOP, PHONE]) {
  test(`a picture opens large at ${viewport.width} px, zooms, and gives the focus back`, async ({
    page,
    writer,
  }) => {
    await page.setViewportSize(viewport);
    await open(page, writer.url + POST);
    const picture = link(page, "A wide diagram");
    const dialog = page.getByRole("dialog", { name: "A wide diagram" });
    const large = dialog.getByRole("img");
    const inText = await picture.getByRole("img").boundingBox();
    await picture.dblclick();
    await expect(large).toHaveJSProperty("naturalWidth", 1600);
    await expect(large).toBeInViewport({ ratio: 1 });
    const fitted = await large.boundingBox();
    expect(fitted.width).toBeGreaterThan(Math.min(inText.width * 1.7, viewport.width - 20));
    await expectNoViolations(page);
    await dialog.getByRole("button", { name: "Zoom" }).click();
    expect((await large.boundingBox()).width).toBeCloseTo(fitted.width * 2.5, 0);
    await page.keyboard.press("Escape");
    await expect(dialog).toHaveCount(0);
    await expect(picture).toBeFocused();

    await picture.press("Enter");
    await expect(dialog).toBeVisible();
    await page.goBack();
    await expect(dialog).toHaveCount(0);
    await expect(picture).toBeInViewport();
    await picture.click();
    await dialog.getByRole("button", { name: "Close" }).dblclick();
    await expect(dialog).toHaveCount(0);
    await expect(page).toHaveURL(writer.url + POST);
    await expect(page.getByRole("img", { name: "A small icon" })).toBeVisible();
    await expect(link(page, "A small icon")).toHaveCount(0);
  });
}

test("in the viewer's window too, a picture closes by its backdrop or Back, and leaves no entry", async ({
  page,
  deluxe,
}) => {
  await openIcons(page, deluxe, "Lantern");
  const viewer = windowNamed(page, "Lantern");
  const url = page.url();
  for (const close of [() => page.mouse.click(1, 1), () => page.goBack()]) {
    await viewer.locator("a[aria-haspopup]:has(img)").first().click();
    await expect(page.locator("dialog")).toBeVisible();
    await close();
    await expect(page.locator("dialog")).toHaveCount(0);
    await expect(viewer).toBeVisible();
    expect(page.url()).toBe(url);
  }
  await page.goBack();
  await expect(page).toHaveURL(/home$/);
});
