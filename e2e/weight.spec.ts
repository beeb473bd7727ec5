import { BUDGET, coldLoad, PAGES } from "../bench/coldLoad";
import { untilBestCompressed } from "../bench/figures";
import { OWNER_PAGES } from "../bench/ownerSites";
import { DELUXE_SITE } from "../test/folders";
import { expect, open, PHONE, test, WEIGHED } from "./support/fixtures";
import { watchTimers } from "./support/timers";

const OTHER_LAYOUTS_FILES = {
  desktop: /\/(card|mail|cap)-/,
  mobile: /\/(wallpaper|book|map|trophy|star|log-off|turn-off)-|\.pdf/,
};

for (const layout of ["desktop", "mobile"]) {
  for (const path of PAGES) {
    test(`${path}, ${layout}, is within its byte budgets @full`, async ({ browser, sample }) => {
      await untilBestCompressed(sample.url + path);
      const load = await coldLoad(browser, {
        origin: sample.url,
        path,
        layout,
        isThrottled: false,
      });
      expect(load.scriptBytes).toBeGreaterThan(0);
      expect(load.scriptBytes).toBeLessThanOrEqual(BUDGET.scriptBytes);
      expect(load.bytes).toBeGreaterThan(load.scriptBytes);
      expect(load.bytes).toBeLessThanOrEqual(BUDGET.bytes[layout]);
      expect(load.thirdParty).toEqual([]);
      expect(load.requests.filter((url) => OTHER_LAYOUTS_FILES[layout].test(url))).toEqual([]);
    });
  }
}

test("the deluxe example's pages are within their byte budgets @full", async ({
  browser,
  start,
}) => {
  test.slow();
  const { url: origin } = await start(DELUXE_SITE, { env: WEIGHED });
  for (const { layout, path, held } of OWNER_PAGES) {
    await untilBestCompressed(origin + path);
    const { bytes, scriptBytes } = await coldLoad(browser, {
      origin,
      path,
      layout,
      isThrottled: false,
    });
    expect(bytes, `${path}, ${layout}`).toBeGreaterThan(scriptBytes);
    expect.soft(bytes, `${path}, ${layout}`).toBeLessThanOrEqual(held);
  }
});

for (const [layout, path, wanted] of [
  ["desktop", "/portfolio", /photo-/],
  ["desktop", "/portfolio/project/lantern", /-524\.avif/],
  ["desktop", "/portfolio/diary/soft-shadows", /-524\.avif/],
  ["mobile", "/portfolio/project", /photo-/],
  ["mobile", "/portfolio/project/lantern", /-660\.avif/],
]) {
  test(`${path}, ${layout}, asks for the picture in view first, and shows that copy @full`, async ({
    browser,
    deluxe,
  }) => {
    let shown = [];
    async function use(page) {
      shown = await page.evaluate(() => [...document.images].map(({ currentSrc }) => currentSrc));
    }
    const { requests } = await coldLoad(browser, {
      origin: deluxe.url,
      path,
      layout,
      isThrottled: false,
      use,
    });
    expect(requests[1]).toMatch(wanted);
    const pictures = requests.filter((url) => url.includes("/static/pictures/"));
    expect(shown).toEqual(expect.arrayContaining(pictures));
    expect(pictures).toEqual([...new Set(pictures)]);
  });
}

test("the mobile page does not fetch the PDF of the hidden Resume tab @full", async ({
  browser,
  sample,
}) => {
  const options = {
    origin: sample.url,
    path: "/portfolio/resume",
    layout: "mobile",
    isThrottled: false,
  };
  const { requests } = await coldLoad(browser, options);
  expect(requests.filter((url) => url.includes(".pdf"))).toEqual([]);
});

test("hashed files are cached for good, and pages are always checked", async ({ page }) => {
  const script = page.waitForResponse("**/static/js/*");
  const response = await open(page, "/home");
  expect(response.headers()).toMatchObject({
    "cache-control": "no-cache",
    "content-encoding": "br",
  });
  expect((await script).headers()).toMatchObject({
    "cache-control": "public, max-age=31536000, immutable",
    "content-encoding": "br",
  });
});

test("an idle page runs no script but the clock", async ({ page }) => {
  const callsDuring = await watchTimers(page);
  await page.goto("/portfolio", { waitUntil: "networkidle" });
  expect(await callsDuring(2500)).toEqual(["setInterval 1000"]);
  await page.setViewportSize(PHONE);
  await page.waitForTimeout(500);
  expect(await callsDuring(2500)).toEqual([]);
});
