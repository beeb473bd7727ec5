import { DELUXE_SITE } from "../test/folders";
import { expectNoViolations } from "./support/axe";
import { DESKTOP, expect, open, PHONE, ROUTES, test } from "./support/fixtures";
import { longSite } from "./support/longContent";

for (const [layout, viewport] of Object.entries({ desktop: DESKTOP, mobile: PHONE })) {
  test.describe(`axe, ${layout}`, () => {
    test.use({ viewport });

    test(`every route, and the 404 page${viewport === DESKTOP ? " @full" : ""}`, async ({
      page,
      consoleLog,
    }) => {
      consoleLog.allow(/status of 404/);
      for (const path of [...ROUTES, "/missing"]) {
        await open(page, path);
        await expectNoViolations(page);
      }
    });

    test("a site with every section filled", async ({ page, start }) => {
      const { url } = await start(longSite());
      await page.addInitScript(() =>
        Object.defineProperty(navigator, "pdfViewerEnabled", { value: false }),
      );
      for (const path of viewport === PHONE ? ["/"] : ROUTES.slice(2, 6)) {
        await open(page, url + path);
        await expectNoViolations(page);
      }
    });
  });
}

test("axe: the open start menu, a failed chunk and a playing song", async ({
  page,
  consoleLog,
}) => {
  consoleLog.allow(/ERR_FAILED/);
  await page.route("**/static/js/file-*", (route) => route.abort(), { times: 1 });
  for (const path of ["/home", "/portfolio"]) {
    await open(page, path);
    await page.getByRole("button", { name: "start" }).click();
    await expectNoViolations(page);
  }
  await page.getByRole("button", { name: "Play" }).click();
  await expect(page.getByRole("alert")).toBeVisible();
  await expectNoViolations(page);
  await page.getByRole("button", { name: "Retry" }).click();
  await page.getByRole("link", { name: "Close" }).click();
  await expectNoViolations(page);
  await page.setViewportSize(PHONE);
  await expect(page.getByRole("heading", { name: "Education" })).toBeVisible();
  await expectNoViolations(page);
});

test("on the mobile page, zoom is allowed and every target is 44 px", async ({ page, start }) => {
  await page.setViewportSize({ width: 320, height: 568 });
  for (const url of [
    "/",
    "/bluescreen",
    (await start(longSite())).url,
    (await start(DELUXE_SITE)).url,
  ]) {
    await open(page, url);
    const viewport = await page.locator("meta[name=viewport]").getAttribute("content");
    expect(viewport).not.toMatch(/maximum-scale|user-scalable/);
    const targets = await page.locator("a, button, input:visible, textarea").evaluateAll((all) =>
      // The room's toys have no text, and would overlap at this size. Its own tests hold them to 24 px.
      all
        .filter((one) => one.textContent || !one.matches("[data-room] button"))
        .map((target) => {
          const { width, height } = target.getBoundingClientRect();
          return { text: target.textContent, side: Math.min(width, height) };
        }),
    );
    expect(targets.length).toBeGreaterThan(0);
    expect(targets.filter(({ side }) => side < 44)).toEqual([]);
  }
});

test.describe("with reduced motion", () => {
  test.use({ contextOptions: { reducedMotion: "reduce" } });
  const moving = (page) =>
    page.evaluate(() => document.getAnimations().map((each) => each.animationName));

  test("the boot blocks, the window, the cubes and the disc are still", async ({ page }) => {
    await open(page, "/");
    expect(await moving(page)).toEqual([]);
    await page.getByRole("link", { name: "Portfolio" }).click();
    await page.getByRole("button", { name: "Play" }).click();
    await page.mouse.move(0, 400);
    await expect(page.locator("[data-status=playing]")).toBeVisible();
    expect(await moving(page)).toEqual([]);
  });

  test("the footer jumps instead of scrolling", async ({ page }) => {
    await page.setViewportSize(PHONE);
    await open(page, "/");
    const scrolledAtOnce = await page.getByRole("link", { name: "Projects" }).evaluate((link) => {
      link.click();
      return document.querySelector("#projects").getBoundingClientRect().top;
    });
    expect(scrolledAtOnce).toBeCloseTo(8, -1);
  });
});
