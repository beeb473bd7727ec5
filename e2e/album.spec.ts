import { DESKTOP, expect, link, open, PHONE, STILL, test } from "./support/fixtures";
import { manyEntriesSite } from "./support/longContent";
import { holdBack } from "./support/network";

test.use(STILL);

const caption = (page, name) => page.getByRole("heading", { name, exact: true });

test("keys step through a folder, in one history entry, and Escape finds the folder", async ({
  page,
  deluxe,
}) => {
  await open(page, `${deluxe.url}/portfolio/album`);
  await link(page, "Seoul (4)").click();
  await page.getByRole("link", { name: /Hotteok/ }).press("Enter");
  await expect(caption(page, "Hotteok after class")).toBeVisible();
  await page.keyboard.press("ArrowRight");
  await expect(page).toHaveURL(/seoul\/rooftop-cat$/);
  await link(page, "Previous").press("Enter");
  await expect(caption(page, "Hotteok after class")).toBeVisible();
  await page.keyboard.press("Enter");
  await expect(caption(page, "The Han at dusk")).toBeVisible();
  await page.goBack();
  await expect(page).toHaveURL(/album\/seoul$/);
  await page.goForward();
  await expect(caption(page, "The Han at dusk")).toBeVisible();
  await page.keyboard.press("Escape");
  await expect(page).toHaveURL(/album\/seoul$/);
});

test("a double-click on Next goes on by two, and selects nothing", async ({ page, deluxe }) => {
  await open(page, `${deluxe.url}/portfolio/album/seoul/han-river-at-dusk`);
  await page.waitForLoadState("networkidle");
  await link(page, "Next").dblclick({ delay: 100 });
  await expect(caption(page, "The landlord")).toBeVisible();
  expect(await page.evaluate(() => getSelection().toString())).toBe("");
});

const photo = (page, number) => page.locator(`li > [href$="photo-${number}"]`);

for (const [way, viewport, leave] of [
  ["Escape", DESKTOP, (page) => page.keyboard.press("Escape")],
  ["the folder's link", DESKTOP, (page) => link(page, "trip").dblclick()],
  ["the phone's arrow", PHONE, (page) => link(page, "Back to trip").click()],
]) {
  test(`leaving by ${way} shows the photo in its grid, and Back does not reopen it`, async ({
    page,
    start,
  }) => {
    const { url } = await start(await manyEntriesSite());
    const folder = `${url}/portfolio/album/trip`;
    async function leaveFrom(number) {
      await expect(page).toHaveURL(`${folder}/photo-${number}`);
      await leave(page);
      await expect(photo(page, number)).toBeFocused();
      await expect(photo(page, number)).toBeInViewport({ ratio: 0.95 });
    }
    await page.setViewportSize(viewport);
    await open(page, `${url}/portfolio/diary`);
    await open(page, folder);
    await photo(page, 21).click();
    await leaveFrom(21);
    await page.goBack();
    await expect(page).toHaveURL(/diary$/);

    // With no grid behind it, and on the folder's second page.
    await open(page, `${folder}/photo-29`);
    await page.keyboard.press("ArrowRight");
    await leaveFrom(30);
    await page.goBack();
    await expect(page).toHaveURL(/diary$/);
  });
}

test("each arrow key counts, also before its photo's page has loaded", async ({ page, start }) => {
  const { url } = await start(await manyEntriesSite());
  const release = await holdBack(page, "**/*.json");
  await open(page, `${url}/portfolio/album/trip/photo-01`);
  for (let press = 0; press < 5; press++) await page.keyboard.press("ArrowRight");
  release();
  await expect(page).toHaveURL(/photo-06$/);
});

test.describe("on a phone", () => {
  test.use({ viewport: PHONE, isMobile: true, hasTouch: true, deviceScaleFactor: 2 });

  test("a swipe steps, and a scroll does not", async ({ page, context, deluxe }) => {
    const devTools = await context.newCDPSession(page);
    async function swipe(across, down) {
      const touch = (type, touchPoints) =>
        devTools.send("Input.dispatchTouchEvent", { type, touchPoints });
      await touch("touchStart", [{ x: 200, y: 350 }]);
      await touch("touchMove", [{ x: 200 + across, y: 350 + down }]);
      await touch("touchEnd", []);
    }
    await open(page, `${deluxe.url}/portfolio/album/seoul/night-market`);
    await swipe(60, 150);
    await swipe(-120, 10);
    await expect(caption(page, "The landlord")).toBeVisible();
    await swipe(120, 0);
    await expect(caption(page, "Hotteok after class")).toBeVisible();
    await link(page, "Back to Seoul").tap();
    await expect(page).toHaveURL(/album\/seoul$/);
  });

  test("small copies load, and nothing moves when they arrive @full", async ({ page, deluxe }) => {
    for (const path of ["/album", "/project/lantern", "/diary/soft-shadows"]) {
      const held = [];
      await page.route("**/static/pictures/*", (route) => held.push(route));
      await page.goto(`${deluxe.url}/portfolio${path}`, { waitUntil: "domcontentloaded" });
      await expect.poll(() => held.length).toBeGreaterThan(0);
      await page.evaluate(() => document.fonts.ready);
      const height = () => page.evaluate(() => document.body.getBoundingClientRect().height);
      const before = await height();
      await page.unrouteAll();
      await Promise.all(held.map((route) => route.continue().catch(() => {})));
      await expect(page.locator("picture img:visible").first()).not.toHaveJSProperty(
        "naturalWidth",
        0,
      );
      // A small copy's height is rounded, which moves what follows by under half a pixel.
      expect(await height()).toBeCloseTo(before, 0);
      // The largest copy is WebP. Only pixel art, which is lossless, has no smaller one.
      expect(
        held
          .map((route) => route.request().url())
          .filter((url) => !/-([1-6]\d\d\.avif|(720|960)\.webp)$/.test(url)),
      ).toEqual([]);
    }
  });
});
