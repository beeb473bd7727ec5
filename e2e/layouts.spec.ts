import { APP_NAMES } from "../src/model/desktop/apps";
import { DELUXE_SITE, SAMPLE_SITE } from "../test/folders";
import { nonEmpty } from "../test/nonEmpty";
import { DESKTOP, expect, open, PHONE, ROUTES, STILL, test, WORK_ROUTES } from "./support/fixtures";

const TITLES = {
  "/": "Kernel Booting...",
  "/home": "Sam Sample's 2000s Home Page",
  "/portfolio": "Sam Sample's Portfolio",
};

test.use(STILL);

for (const [path, title] of Object.entries(TITLES)) {
  test(`${path} follows each resize across 1099 and 1100 px`, async ({ page }) => {
    await page.setViewportSize({ width: 1100, height: 800 });
    await open(page, path);
    for (const width of [1100, 1099, 1100, 1099]) {
      await page.setViewportSize({ width, height: 800 });
      const layout = page.locator("[data-layout]");
      await expect(layout).toHaveCount(1);
      await expect(layout).toHaveAttribute("data-layout", width < 1100 ? "mobile" : "desktop");
      await expect(layout).toBeVisible();
      await expect(page).toHaveTitle(title);
    }
  });
}

test.describe("before any script runs", () => {
  test.use({ javaScriptEnabled: false });

  test("CSS alone chooses between the two layouts", async ({ page }) => {
    await page.goto("/portfolio");
    await expect(page.locator("[data-layout]")).toHaveCount(2);
    for (const [width, heading] of [
      [1100, "Sam Sample's Portfolio"],
      [1099, "Welcome to Sam Sample's website"],
    ]) {
      await page.setViewportSize({ width, height: 800 });
      await expect(page.getByRole("heading", { level: 1 })).toHaveText([heading]);
    }
  });

  test("ids are unique across both", async ({ page }) => {
    for (const path of ROUTES) {
      await page.goto(path);
      const ids = await page.locator("[id]").evaluateAll((all) => all.map(({ id }) => id));
      expect(nonEmpty(ids)).toEqual([...new Set(ids)]);
    }
  });
});

const DESKTOP_ROUTES = [
  "/",
  "/home",
  "/welcome",
  "/home/viewer#/about.md",
  ...APP_NAMES.map((app) => `/home/${app}`),
];

test("every route hydrates with no warning from React's development build", async ({
  page,
  start,
  consoleLog,
}) => {
  const devTools = /Download the React DevTools/;
  consoleLog.allow(devTools, /status of 404/);
  const bin = ".cache/development/node/main.js";
  const [{ url }, deluxe] = [await start(SAMPLE_SITE, { bin }), await start(DELUXE_SITE, { bin })];
  for (const viewport of [DESKTOP, PHONE]) {
    await page.setViewportSize(viewport);
    for (const path of [...ROUTES, "/missing", "/portfolio/profile/", "/home/index.html"]) {
      await open(page, url + path);
    }
    for (const path of [...WORK_ROUTES, ...DESKTOP_ROUTES, "/portfolio/guestbook"])
      await open(page, deluxe.url + path);
    for (const path of ["/", "/portfolio", "/portfolio/project", "/portfolio/diary/did-you-mean"])
      await open(page, `${deluxe.url}/ko${path}`);
  }
  expect(consoleLog.messages, "the build that warns is the one that ran").toContainEqual(
    expect.stringMatching(devTools),
  );
});

test("the policy stops inline script and styles, and no cookie is set", async ({
  page,
  context,
  consoleLog,
}) => {
  consoleLog.allow(/Content Security Policy|^Policy violation/);
  const response = await open(page, "/portfolio");
  expect(response.headers()["content-security-policy"]).not.toMatch(/unsafe|http|\*/);
  await page.evaluate(() => {
    document.body.append(
      Object.assign(document.createElement("script"), { text: "window.ran = 1" }),
    );
    document.body.setAttribute("style", "display: none");
  });
  expect(await page.evaluate(() => window.ran)).toBeUndefined();
  await expect(page.locator("body")).toBeVisible();
  await expect
    .poll(() => consoleLog.messages)
    .toContain("Policy violation: script-src-elem inline");
  expect(await context.cookies()).toEqual([]);
});

test("both pixel faces load under the policy", async ({ page }) => {
  await open(page, "/portfolio");
  const loaded = () =>
    page.evaluate(() =>
      [...document.fonts].filter((face) => face.status === "loaded").map((face) => face.family),
    );
  await expect.poll(loaded).toEqual(["Pixel Heading", "Pixel Label"]);
});
