import { OWNER_KEY, sign } from "../test/guestbook";
import { expectNoViolations } from "./support/axe";
import { PHONE_DEVICE } from "./support/desktop";
import { DESKTOP, expect, STILL } from "./support/fixtures";
import { askAsOwner, button, card, giveKey, logOn, tab, WITH_KEY } from "./support/owner";

import { siteWith, test } from "./support/ownerSite";

test.use({ ...STILL, ...PHONE_DEVICE });

test("the charts and the insights show what is stored, by day", async ({ page, context, site }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  const { days } = await askAsOwner(site.url, "/visits?days=7");
  await logOn(page, site.url);
  await tab(page, "Visits").tap();
  await button(page, "7 days").tap();
  const chart = page.getByRole("slider", { name: "Visits by day" });
  await expect(chart).toHaveAttribute("max", "6");
  await chart.press("ArrowLeft");
  await expect(chart).toHaveAttribute("aria-valuetext", new RegExp(`: ${days[5].visits}$`));
  const { x, y } = await chart.boundingBox();
  await page.touchscreen.tap(x + 10, y + 30);
  await expect(chart).toHaveValue("0");
  await expect(card(page, "São Paulo")).toHaveText("São Paulo, Brazil 24");

  await tab(page, "Insights").tap();
  await expect(page.getByRole("row")).toHaveText([
    /^Tag/,
    /^acme2opened ×2/,
    /^Projects openedLantern ×2 .*Pebble /,
    /^example-games1not yet/,
    /^sample-labs3opened/,
    /^Projects openedTilewright /,
  ]);
  const opened = (name) => card(page, name).filter({ hasNot: page.locator("time") });
  await expect(opened("Pebble")).toHaveText("Pebble 31");
  await page.getByLabel("The lists below show").selectOption(days[6].day);
  await expect(opened("Pebble")).toHaveCount(0);
  await expect(opened("Lantern")).toHaveText("Lantern 48");
  await page.getByLabel("Make a link").fill("Big Co.");
  await button(page, "Copy").tap();
  await expect(button(page, "Copied")).toBeVisible();
  expect(await page.evaluate(() => navigator.clipboard.readText())).toBe(
    `${site.url}/portfolio?from=big-co`,
  );
});

test("a tag is cleared only when confirmed, and not if it was used meanwhile", async ({
  page,
  site,
  consoleLog,
}) => {
  consoleLog.allow(/status of 409/);
  const stored = async () => (await askAsOwner(site.url, "/visits")).tags.map(({ name }) => name);
  await logOn(page, site.url);
  await tab(page, "Insights").tap();
  await button(page, "Clear: acme").dblclick();
  await expect(page.getByText("This cannot be undone")).toBeVisible();
  await button(page, "Cancel").tap();
  await button(page, "Clear: acme").press("Enter");
  await page.keyboard.press("Enter");
  await expect(button(page, "Clear: acme")).toBeFocused();

  await button(page, "Clear: acme").tap();
  const body = JSON.stringify({ tag: "acme", isArrival: true });
  await fetch(`${site.url}/api/insights`, { method: "POST", body });
  await button(page, "Clear").tap();
  await expect(page.getByRole("alert")).toContainText("The tag was used");
  await expect(page.getByRole("row").nth(1)).toHaveText(/^acme3/);
  expect(await stored()).toContain("acme");

  await button(page, "Clear: acme").tap();
  await button(page, "Clear").tap();
  await expect(page.getByRole("rowheader")).toHaveText(["example-games", "sample-labs"]);
  expect(await stored()).toEqual(["example-games", "sample-labs"]);
});

for (const viewport of [{ width: 320, height: 568 }, { width: 844, height: 390 }, DESKTOP]) {
  test(`at ${viewport.width} px every screen fits, and has no axe violation`, async ({
    page,
    site,
  }) => {
    await sign(site.url, { name: "W".repeat(40), message: "W".repeat(500) });
    await page.setViewportSize(viewport);
    async function check() {
      await expectNoViolations(page);
      const overflowing = await page.evaluate(() =>
        [document.documentElement, ...document.querySelectorAll("main section, nav, li")]
          .filter((one) => one.scrollWidth > one.clientWidth + 1)
          .map((one) => one.outerHTML.slice(0, 80)),
      );
      expect(overflowing).toEqual([]);
    }
    await page.goto(`${site.url}/owner`);
    await check();
    await giveKey(page);
    await button(card(page, "Zoë"), "Reply").click();
    await card(page, "Deals").getByRole("checkbox").check();
    await check();
    for (const name of ["Visits", "Insights"]) {
      await tab(page, name).click();
      await check();
    }
    await button(page, "Clear: acme").click();
    await check();
  });
}

test("a Korean site's page is in Korean, under its base", async ({ page, start }) => {
  const { url } = await start(siteWith("language: ko\nurl: https://example.com/me/"), {
    env: WITH_KEY,
  });
  await page.goto(`${url}/owner`);
  await page.getByLabel("주인 키").fill(OWNER_KEY);
  await button(page, "로그온").tap();
  await expect(page.getByRole("heading", { name: "승인 대기 (0)" })).toBeVisible();
  await expect(page.locator("html")).toHaveAttribute("lang", "ko");
  // Logging on here cannot leave the browser out at the site's own address.
  await tab(page, "인사이트").tap();
  await expect(page.getByText("이곳과 달라").getByRole("link")).toHaveAttribute(
    "href",
    "https://example.com/me/portfolio?insights=off",
  );
});
