// Chunks and page data that come late, fail, or belong to an older build.
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { folderWith, sampleWith } from "../test/folders";
import { runHompy } from "../test/hompy";
import { expectNoViolations } from "./support/axe";
import { serveFiles } from "./support/fileServer";
import {
  DESKTOP,
  expect,
  freezeTime,
  hydrated,
  link,
  open,
  PHONE,
  STILL,
  test,
} from "./support/fixtures";
import { button } from "./support/music";
import { block, holdBack, openBeforeScript } from "./support/network";

const DATA = "**/static/data/**";
const chunk = (name) => `**/static/js/${name}-*`;
const field = (page, name) => page.getByRole("textbox", { name });
const current = (page) => page.locator("[aria-current]");
const expectChunkFailure = (page, name) =>
  expect(page.getByRole("alert")).toHaveText(
    new RegExp(
      String.raw`^Loading chunk \d+ failed\. \(error: http://\S+/${name}-[\w-]+\.js(on)?\)Retry`,
    ),
  );

test.use(STILL);

test.beforeEach(({ consoleLog }) => consoleLog.allow(/ERR_FAILED/));

test("a move to another tab waits for no request, and counts no visit", async ({ page }) => {
  await page.goto("/portfolio", { waitUntil: "networkidle" });
  const requests = [];
  await page.route(/\.js(on)?$|\/api\//, (route) => requests.push(route.request().url()));
  for (const name of ["Project", "Profile", "Resume", "Main"]) {
    await link(page, name).click();
    await expect(page.getByRole("region", { name, exact: true })).toBeVisible();
  }
  expect(requests).toEqual([]);
});

test("when a page's data cannot be fetched, the visitor stays, and Retry goes on", async ({
  page,
}) => {
  const unblock = await block(page, DATA);
  await open(page, "/portfolio");
  await button(page, "Play").click();
  await link(page, "Project").dblclick();
  await expect(page.getByRole("alert")).toContainText("The page could not be loaded.");
  await expect(page).toHaveURL("/portfolio");
  await expect(current(page)).toHaveText("Main");
  await expectNoViolations(page);
  await button(page, "Close").click();
  await expect(page.getByRole("alert")).toHaveCount(0);

  await link(page, "Project").click();
  await expect(button(page, "Retry")).toBeVisible();
  await unblock();
  await button(page, "Retry").click();
  await expect(page).toHaveURL("/portfolio/project");
  await expect(page.getByRole("alert")).toHaveCount(0);
  await expect(page.locator("[data-status=playing]")).toBeVisible();
  await page.goBack();
  await expect(current(page)).toHaveText("Main");
});

test("slow data offers Retry after 20 s, and only the last of several moves is made", async ({
  page,
}) => {
  await freezeTime(page);
  const release = await holdBack(page, DATA);
  await open(page, "/portfolio");
  for (const name of ["Profile", "Resume", "Project"]) await link(page, name).click();
  await page.clock.runFor(19_999);
  await expect(page.getByRole("alert")).toHaveCount(0);
  await page.clock.runFor(1);
  await expect(button(page, "Retry")).toBeVisible();
  release();
  await expect(current(page)).toHaveText("Project");
  await expect(page.getByRole("alert")).toHaveCount(0);
  await page.goBack();
  await expect(page).toHaveURL("/portfolio");
});

test("after a rebuild, a move loads the new page afresh", async ({ page, consoleLog }) => {
  consoleLog.allow(/status of 404/);
  const folder = folderWith({ "resume.yaml": "basics: { name: Ada }", "resume.pdf": "%PDF-" });
  runHompy(["build", folder]);
  const server = await serveFiles(join(folder, "out"));
  await open(page, `${server.url}/home`);
  writeFileSync(join(folder, "resume.yaml"), "basics: { name: Grace }");
  runHompy(["build", folder]);
  await link(page, "Internet Explorer").click();
  await expect(page).toHaveTitle("Grace's Portfolio");
  await page.close();
  await server.close();
});

test("a screen's chunk that fails is named: at the start, on a move and on a resize", async ({
  page,
}) => {
  const unblockSurface = await block(page, chunk("classicDesktop"));
  await page.goto("/home");
  await expectChunkFailure(page, "classicDesktop");
  await expect(link(page, "Internet Explorer")).toBeVisible();
  await unblockSurface();
  await button(page, "Retry").click();
  await hydrated(page);

  const unblockStyles = await block(page, "**/static/chunks/book-*");
  await link(page, "Internet Explorer").click();
  await expectChunkFailure(page, "book");
  await expect(page).toHaveURL("/home");
  await unblockStyles();
  await button(page, "Retry").click();
  await expect(current(page)).toHaveText("Main");

  const unblockMobile = await block(page, chunk("mobile"));
  await page.setViewportSize(PHONE);
  await expectChunkFailure(page, "mobile");
  await unblockMobile();
  await button(page, "Retry").click();
  await expect(current(page)).toHaveText("Home");
});

test("Retry reloads if the browser remembers a failed import, but never while offline", async ({
  page,
  deluxe,
}) => {
  await open(page, `${deluxe.url}/portfolio/profile`);
  await page.evaluate("window.isFirstLoad = true");
  // This Chromium asks again by itself. One that remembers fails until the next page load.
  let remembers = true;
  await page.route(chunk("minimi"), (route) => (remembers ? route.abort() : route.continue()));
  page.on("request", (request) => {
    if (request.isNavigationRequest()) remembers = false;
  });
  await link(page, "Guestbook").click();
  await expectChunkFailure(page, "guestbook");

  const reconnect = await block(page, "**/*");
  const probe = page.waitForEvent("requestfailed", (request) => request.method() === "HEAD");
  await button(page, "Retry").click();
  await probe;
  await expectChunkFailure(page, "guestbook");
  expect(await page.evaluate("window.isFirstLoad")).toBe(true);

  await reconnect();
  await button(page, "Retry").click();
  await expect(page.getByText("No entries yet")).toBeVisible();
  await expect(page).toHaveURL(/guestbook$/);
  expect(await page.evaluate("window.isFirstLoad")).toBeUndefined();
});

test("Firestore's chunk is named too, and the rest works", async ({ page, start, consoleLog }) => {
  consoleLog.allow(/^Failed to count the visit/);
  const firestore = { projectId: "demo", endpoint: "http://127.0.0.1:9", geoUrl: "off" };
  const { url } = await start(sampleWith({ "hompy.yaml": { counter: { firestore } } }));
  await block(page, "**/documents:*");
  const unblock = await block(page, chunk("firestore"));
  await open(page, `${url}/portfolio`);
  await expectChunkFailure(page, "firestore");
  await expect(page.getByText("Recently Visited From: Unknown")).toBeVisible();
  await unblock();
  await Promise.all([page.waitForRequest("**/documents:batchGet"), button(page, "Retry").click()]);
});

for (const viewport of [DESKTOP, PHONE]) {
  test(`what is typed before the guestbook's chunk arrives stays, at ${viewport.width} px`, async ({
    page,
    deluxe,
  }) => {
    await page.setViewportSize(viewport);
    const release = await openBeforeScript(page, `${deluxe.url}/portfolio/guestbook`);
    await field(page, "Name").fill("Ada");
    await field(page, "Name").press("Enter");
    await page.getByRole("radio", { name: "Cat" }).check();
    // Only the first attempt fails: Retry adds a query.
    release(/guestbook-.*\.js$/);
    await hydrated(page);
    await expectChunkFailure(page, "guestbook");
    await field(page, "Message").fill("Early");
    await button(page, "Retry").click();
    await expect(page.getByText("5/500")).toBeVisible();
    await expect(page.getByRole("alert")).toHaveCount(0);
    await expect(field(page, "Name")).toHaveValue("Ada");
    await expect(field(page, "Message")).toHaveValue("Early");
    await expect(page.getByRole("radio", { name: "Cat" })).toBeChecked();
  });
}

test("features hold up nothing, and load only where they show", async ({ page, deluxe }) => {
  const requests = [];
  page.on("request", (request) => requests.push(request.url()));
  const release = await holdBack(page, chunk("room"));
  const unblock = await block(page, chunk("guestbook"));
  await page.goto(`${deluxe.url}/portfolio`, { waitUntil: "commit" });
  await hydrated(page);
  const picture = await page.getByRole("img", { name: "Robin Example's room" }).elementHandle();
  await button(page, "Play").click();
  await button(page, "Next").click();
  await expect(page.locator("[data-status=playing]")).toBeVisible();
  release();
  await expect(page.getByLabel(": the stereo")).toHaveAttribute("aria-pressed", "true");
  expect(await picture.evaluate((element) => element.isConnected)).toBe(true);
  expect(requests.filter((url) => url.includes("/guestbook-"))).toEqual([]);

  await link(page, "Guestbook").click();
  await expectChunkFailure(page, "guestbook");
  await unblock();
  await button(page, "Retry").click();
  await expect(page.getByText("No entries yet")).toBeVisible();
});

test("a feature that throws takes nothing else with it", async ({ page, deluxe, consoleLog }) => {
  consoleLog.allow(/Out of order/);
  const body =
    "export default () => { if (!window.isFixed) throw new Error('Out of order'); return 'Fixed'; }";
  await page.route(chunk("room"), (route) =>
    route.fulfill({ contentType: "text/javascript", body }),
  );
  await open(page, `${deluxe.url}/portfolio/profile`);
  await link(page, "Main").click();
  await expect(page.getByRole("alert")).toContainText("This part could not be shown.");
  await expect(page.getByRole("heading", { name: "Introduction" })).toBeVisible();
  await page.evaluate("window.isFixed = true");
  await button(page, "Retry").click();
  await expect(page.getByRole("region", { name: "Main" })).toContainText("Fixed");
});
