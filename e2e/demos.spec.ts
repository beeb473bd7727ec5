// A project's `app`, on the working desktop, in the page and on a phone.
import { join } from "node:path";
import { buildForCloudflare, startWorker } from "../test/cloudflare/runtime";
import { folderWith } from "../test/folders";
import { runHompy } from "../test/hompy";
import { demoFiles } from "../test/work";
import { expectNoViolations } from "./support/axe";
import {
  dragWindow,
  enter,
  icon,
  output,
  PHONE_DEVICE,
  task,
  windowNamed,
} from "./support/desktop";
import { serveFiles } from "./support/fileServer";
import { test as base, expect, link, open, STILL, shared } from "./support/fixtures";
import { button, standInProviders } from "./support/music";

const projects = [
  { name: "Dial", app: "dial" },
  { name: "Far Away", app: "https://far.example/game" },
];
const siteWith = (settings) =>
  folderWith({
    "resume.json": { basics: { name: "Ada" }, projects },
    "hompy.yaml": settings,
    ...demoFiles("dial"),
  });
const test = base.extend({
  windowed: shared(() => siteWith("desktop: true\nlanguages: [en, ko]")),
  classic: shared(() => siteWith("")),
});
test.use(STILL);
// Chromium says so of every frame that keeps its origin, which a demo needs.
test.beforeEach(({ consoleLog }) => consoleLog.allow(/can escape its sandboxing/));

const dial = (page) => page.frameLocator("iframe[title=Dial]");
const expectRunning = (page) => expect(dial(page).getByRole("heading")).toHaveText("Dial works");
function demoRequests(page) {
  const urls = [];
  page.on(
    "request",
    (request) => /apps\/|far\.example/.test(request.url()) && urls.push(request.url()),
  );
  return urls;
}

test("nothing loads before Run, and the demo keeps its state in its window", async ({
  page,
  windowed,
}) => {
  const requests = demoRequests(page);
  await open(page, `${windowed.url}/portfolio/project`);
  await link(page, "Run Dial").hover();
  await page.waitForLoadState("networkidle");
  expect(requests).toEqual([]);
  await link(page, "Run Dial").dblclick();
  await expectRunning(page);
  await expect(page).toHaveURL(/\/home\/run#dial$/);
  await expect(page.locator("iframe")).toBeFocused();
  await expectNoViolations(page);

  await button(dial(page), "0").click();
  const window = windowNamed(page, "Dial");
  await dragWindow(page, window, -200, 40);
  await button(window, "Minimize").click();
  await task(page, "Dial").click();
  await task(page, "Portfolio").click();
  await link(page, "Run Dial").click();
  await button(dial(page), "1").click();
  await page.goBack();
  await expect(dial(page).locator("#count")).toHaveText("2");

  await page.goto(`${windowed.url}/portfolio/project`);
  requests.length = 0;
  await open(page, `${windowed.url}/home`);
  await expect(task(page, "Dial")).toHaveCount(0);
  expect(requests).toEqual([]);
});

test("its icon, the start menu, the terminal, its file and its URL all start it", async ({
  page,
  windowed,
}) => {
  const ways = [
    ["/home", () => icon(page, "Run Dial").dblclick()],
    [
      "/home",
      async () => {
        await button(page, "start").click();
        await link(page.getByRole("navigation", { name: "Start menu" }), "Run Dial").click();
      },
    ],
    ["/home/terminal", () => enter(page, "dial")],
    [
      "/home/terminal",
      async () => {
        await enter(page, "run nothing");
        await button(output(page), "run dial").last().click();
      },
    ],
    [
      "/home/viewer#/projects/dial.md",
      () => link(page.locator("[data-active]"), "Run Dial").click(),
    ],
    ["/home/run#gone", () => link(page.locator("[data-active]"), "Run Dial").click()],
    ["/ko/home", () => link(page, "Dial 실행").dblclick()],
    ["/ko/home/run#dial", () => page.reload()],
  ];
  for (const [path, start] of ways) {
    await page.goto("about:blank");
    await open(page, windowed.url + path);
    await start();
    await expectRunning(page);
    await page.evaluate(() => sessionStorage.clear());
  }
});

test("it can lock the pointer, but cannot navigate the site or hold the keyboard", async ({
  page,
  windowed,
  consoleLog,
}) => {
  consoleLog.allow(/Unsafe attempt to initiate navigation/);
  await open(page, `${windowed.url}/home/run#dial`);
  await expectRunning(page);
  await button(dial(page), "Escape").click();
  await expect(button(dial(page), "Refused")).toBeVisible();
  await button(dial(page), "Lock").click();
  const isLocked = () =>
    dial(page)
      .locator("body")
      .evaluate((body) => document.pointerLockElement === body);
  await expect.poll(isLocked).toBe(true);
  await page.keyboard.press("Tab");
  await expect(page.locator("iframe")).toBeFocused();
  await page.keyboard.press("Shift+Escape");
  await expect(link(page, "Open in a new tab")).toBeFocused();
  await expect.poll(isLocked).toBe(false);
  await expect(page).toHaveURL(/\/home\/run#dial$/);
});

test("without the desktop it runs over the page, and leaves no history behind", async ({
  page,
  classic,
}) => {
  await open(page, `${classic.url}/portfolio/project`);
  await link(page, "Dial").click();
  await expect(page).toHaveURL(/project\/dial$/);
  await link(page, "Run Dial").press("Enter");
  await expectRunning(page);
  await expectNoViolations(page);
  await link(dial(page), "More").click();
  await page.keyboard.press("Shift+Escape");
  await page.keyboard.press("Escape");
  await expect(page.locator("iframe")).toHaveCount(0);
  await expect(link(page, "Run Dial")).toBeFocused();
  await expect.poll(() => page.evaluate(() => navigation.canGoForward)).toBe(true);
  await page.goBack();
  await expect(page).toHaveURL(/project$/);
});

test("another site's app is framed, and offered in a new tab", async ({ page, classic }) => {
  const { requests } = await standInProviders(page);
  await open(page, `${classic.url}/portfolio/project`);
  await link(page, "Run Far Away").click();
  await expect.poll(() => requests).toEqual([projects[1].app]);
  await expect(link(page, "Open in a new tab")).toHaveAttribute("href", projects[1].app);
});

test.describe("on a phone", () => {
  test.use(PHONE_DEVICE);
  test("it fills the screen, outlives a rotation, and both ways back return to the card", async ({
    page,
    windowed,
  }) => {
    await open(page, `${windowed.url}/portfolio/project`);
    for (const leave of [() => button(page, "Back").tap(), () => page.goBack()]) {
      await link(page, "Run Dial").tap();
      await expectRunning(page);
      expect(await page.getByRole("dialog").boundingBox()).toEqual({
        x: 0,
        y: 0,
        ...PHONE_DEVICE.viewport,
      });
      await button(dial(page), "0").tap();
      await page.setViewportSize({ width: 844, height: 390 });
      await expect(button(dial(page), "1")).toBeVisible();
      await page.setViewportSize(PHONE_DEVICE.viewport);
      await expectNoViolations(page);
      await leave();
      await expect(page.locator("iframe")).toHaveCount(0);
      await expect(link(page, "Run Dial")).toBeInViewport();
    }
  });
});

test.describe("without script", () => {
  test.use({ javaScriptEnabled: false });
  test("Run links to the demo", async ({ page, windowed }) => {
    for (const path of ["/home", "/ko/portfolio/project/dial"]) {
      await page.goto(windowed.url + path);
      await expect(page.getByRole("link", { name: /Run Dial|Dial 실행/ })).toHaveAttribute(
        "href",
        "/apps/dial/",
      );
    }
  });
});

const HOSTS = {
  "a file host"(site) {
    const root = folderWith();
    runHompy(["build", site, "--out", join(root, "me")]);
    return serveFiles(root, "/me");
  },
  Cloudflare: (site) => startWorker(buildForCloudflare(site)),
};
for (const [name, serve] of Object.entries(HOSTS)) {
  test(`it runs under a base path on ${name} @full`, async ({ page }) => {
    const server = await serve(siteWith("url: https://a.example/me"));
    try {
      await open(page, `${server.url}/me/portfolio/project/dial`);
      await link(page, "Run Dial").click();
      await expectRunning(page);
    } finally {
      await page.close();
      await (server.stop ?? server.close)();
    }
  });
}

test("the deluxe example's programs run", async ({ page, deluxe }) => {
  await open(page, `${deluxe.url}/home/run#tilewright`);
  const island = page.frameLocator("iframe[title=Tilewright]");
  await button(island, "Night").click();
  await expect(button(island, "Night")).toHaveAttribute("aria-pressed", "true");
  await expect(island.locator("#land")).toHaveText("71");
  await expectNoViolations(page);
  await icon(page, "Run Lantern").dblclick();
  const samples = page.frameLocator("iframe[title=Lantern]").locator("#samples");
  await expect(samples).toHaveText(/^([2-9]|\d\d)$/, { timeout: 30_000 });
});
