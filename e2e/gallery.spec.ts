import {
  DESKTOP,
  expect,
  FRAGMENT_OVER_AUTOFOCUS,
  hydrated,
  link,
  open,
  PHONE,
  STILL,
  test,
} from "./support/fixtures";

test.use(STILL);

const titles = (page) => page.locator("[data-filters] h3:visible");

test("Main shows the title, the pitch and the featured projects at 1440×800, above the room", async ({
  page,
  deluxe,
}) => {
  await page.setViewportSize({ width: 1440, height: 800 });
  await open(page, `${deluxe.url}/portfolio`);
  const main = page.getByRole("region", { name: "Main" });
  for (const part of [
    main.getByRole("heading", { name: "Graphics Programmer" }),
    main.getByText("I have just finished"),
    ...["Lantern A path tracer", "Tilewright An editor", "Pebble A small language"].map((name) =>
      main.getByRole("link", { name }),
    ),
  ]) {
    await expect(part).toBeInViewport({ ratio: 1 });
  }
  await link(page, "Where soft shadows come from").click();
  await expect(page).toHaveTitle("Where soft shadows come from · Robin Example's Portfolio");
});

test("a page that goes on says so until its end is in view, and one that fits does not", async ({
  page,
  deluxe,
}) => {
  const cue = () =>
    page.locator("section[tabindex]").evaluate((one) => getComputedStyle(one, "::after").opacity);
  await open(page, `${deluxe.url}/portfolio`);
  await expect.poll(cue).toBe("1");
  await page.keyboard.press("End");
  await expect.poll(cue).toBe("0");
  await link(page, "Friends").click();
  await expect(page.getByRole("link", { name: /^Mina/ }).locator("img")).toHaveJSProperty(
    "naturalWidth",
    88,
  );
  expect(await cue()).toBe("0");
});

test("nine tabs fit beside the book at 1100×600", async ({ page, deluxe }) => {
  await page.setViewportSize({ width: 1100, height: 600 });
  await open(page, `${deluxe.url}/portfolio`);
  const tabs = await page.getByRole("navigation").getByRole("link").all();
  const book = await page.locator("[data-book]").boundingBox();
  expect(tabs).toHaveLength(9);
  for (const tab of tabs) {
    await expect(tab).toBeInViewport({ ratio: 1 });
    const { y, height } = await tab.boundingBox();
    expect(height).toBeGreaterThanOrEqual(24);
    expect(y + height).toBeLessThan(book.y + book.height - 20);
  }
});

for (const [layout, viewport] of Object.entries({ desktop: DESKTOP, mobile: PHONE })) {
  test.describe(layout, () => {
    test.use({ viewport });

    test("a filter narrows the gallery, and outlives a project's page and a reload", async ({
      page,
      deluxe,
    }) => {
      await open(page, `${deluxe.url}/portfolio/project`);
      await expect(titles(page)).toHaveCount(4);
      await page.getByRole("radio", { name: "All" }).focus();
      await page.keyboard.press("ArrowRight");
      await page.keyboard.press("ArrowRight");
      await expect(titles(page)).toHaveText(["Lantern", "Pebble"]);
      await link(page, "Pebble").dblclick();
      await expect(page).toHaveTitle(/^Pebble · /);
      await page.goBack();
      await expect(titles(page)).toHaveText(["Lantern", "Pebble"]);
      await expect(link(page, "Pebble")).toBeInViewport();
      await page.reload();
      await hydrated(page);
      await expect(titles(page)).toHaveText(["Lantern", "Pebble"]);
    });

    test("a project with no page opens at its anchor", async ({ page, deluxe, consoleLog }) => {
      consoleLog.allow(FRAGMENT_OVER_AUTOFOCUS);
      await open(page, `${deluxe.url}/portfolio/project#frame-diff`);
      await expect(link(page, "frame-diff")).toBeInViewport();
      await page.waitForTimeout(300);
      await expect(link(page, "frame-diff")).toBeInViewport();
    });

    test("without JavaScript, the filter and the links work", async ({ browser, deluxe }) => {
      const page = await browser.newPage({ viewport, javaScriptEnabled: false });
      await page.goto(`${deluxe.url}/portfolio/project`);
      await page.getByRole("radio", { name: "Rust" }).check();
      await expect(titles(page)).toHaveText(["Lantern"]);
      await link(page, "Lantern").click();
      await link(page, "the soft shadows").click();
      await link(page, "The price of smoothness").click();
      await expect(page.getByRole("table")).toBeInViewport();
      await expect(page.getByRole("button", { name: "Copy" })).toHaveCount(0);
      await page.close();
    });
  });
}
