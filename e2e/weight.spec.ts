import { BUDGET, coldLoad, PAGES } from "../bench/coldLoad";
import { expect, open, PHONE, test } from "./support/fixtures";
import { watchTimers } from "./support/timers";

const OTHER_LAYOUTS_FILES = {
  desktop: /\/(card|mail|cap)-/,
  mobile: /\/(wallpaper|book|map|trophy|star|log-off|turn-off)-|\.pdf/,
};

for (const layout of ["desktop", "mobile"]) {
  for (const path of PAGES) {
    test(`${path}, ${layout}, is within its byte budgets @full`, async ({ browser, sample }) => {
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
