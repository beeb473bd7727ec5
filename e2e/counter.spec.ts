import { join } from "node:path";
import { folderWith, SAMPLE_SITE } from "../test/folders";
import { FLAT_MMDB } from "../test/mmdb";
import { serve } from "../test/standIns";
import { expectNoViolations } from "./support/axe";
import {
  DESKTOP,
  expect,
  freezeTime,
  hydrated,
  open,
  PHONE,
  STILL,
  test,
} from "./support/fixtures";

const counter = (page) => page.getByText(/^Today .*Total/);
const place = (page) => page.getByText("Recently Visited From:");
const stored = async (url) => (await fetch(`${url}/api/visits`)).json();

test.use(STILL);

test("each page load counts once, and shows the previous visitor's place", async ({
  page,
  start,
  geo,
}) => {
  const { url } = await start();
  await open(page, `${url}/portfolio`);
  await expect(counter(page)).toHaveText("Today 1 | Total 1");
  await expect(place(page)).toHaveText("Recently Visited From: Unknown");
  await expect.poll(() => stored(url)).toMatchObject({ lastVisitLocation: "Seoul, South Korea" });

  geo.reply = { body: { city: "São Paulo", country_name: "Brazil" } };
  await page.reload();
  await expect(counter(page)).toHaveText("Today 2 | Total 2");
  await expect(place(page)).toHaveText("Recently Visited From: Seoul, South Korea");
  await expect.poll(() => geo.paths).toEqual(["/json/", "/json/"]);
});

test("changes of route and of layout do not count; loads of any route do", async ({
  page,
  start,
}) => {
  const { url } = await start();
  await open(page, url);
  await page.keyboard.press("Enter");
  await page.getByRole("link", { name: "Internet Explorer" }).click();
  await page.getByRole("link", { name: "Profile" }).click();
  await page.setViewportSize(PHONE);
  await expect(page.getByText(/^TODAY \d/)).toHaveText("TODAY 1 | 1");
  await page.setViewportSize(DESKTOP);
  await expect(counter(page)).toHaveText("Today 1 | Total 1");
  expect(await stored(url)).toMatchObject({ totalVisits: 1 });

  await open(page, `${url}/bluescreen`);
  await expect.poll(() => stored(url)).toMatchObject({ totalVisits: 2 });
});

test("a page in the background counts only once it is looked at", async ({ page }) => {
  const posts = [];
  page.on("request", (request) => request.method() === "POST" && posts.push(request));
  // Headless pages are always visible, so the browser's answer is replaced.
  await page.addInitScript(() => {
    Object.defineProperty(document, "visibilityState", { value: "hidden", writable: true });
  });
  await open(page, "/portfolio");
  expect(posts).toHaveLength(0);
  await page.evaluate(() => {
    document.visibilityState = "visible";
    document.dispatchEvent(new Event("visibilitychange"));
    document.dispatchEvent(new Event("visibilitychange"));
  });
  await expect(counter(page)).toHaveText(/\d/);
  expect(posts).toHaveLength(1);
});

for (const signal of ["SIGTERM", "SIGKILL"]) {
  test(`counts survive a restart after ${signal}`, async ({ page, start }) => {
    const data = folderWith();
    const first = await start(SAMPLE_SITE, { data });
    await open(page, `${first.url}/portfolio`);
    await expect(counter(page)).toHaveText("Today 1 | Total 1");
    await page.waitForLoadState("networkidle");
    await first.stop(signal);
    await open(page, `${(await start(SAMPLE_SITE, { data })).url}/portfolio`);
    await expect(counter(page)).toHaveText("Today 2 | Total 2");
  });
}

test("a failed look-up is logged, and the place becomes Unknown", async ({ page, start, geo }) => {
  const server = await start();
  await open(page, `${server.url}/portfolio`);
  await expect
    .poll(() => stored(server.url))
    .toMatchObject({ lastVisitLocation: "Seoul, South Korea" });
  geo.reply = { status: 500, body: "" };
  await page.reload();
  await expect.poll(server.output).toContain("Failed to get visitor location");
  await page.reload();
  await expect(place(page)).toHaveText("Recently Visited From: Unknown");
});

test("until an answer comes, counts are blank and the place is loading", async ({
  page,
  consoleLog,
}) => {
  consoleLog.allow(/^Failed to count the visit/);
  await freezeTime(page);
  await page.route("**/api/visits", () => {});
  await open(page, "/portfolio");
  await page.clock.runFor(19_999);
  await expect(counter(page)).toHaveText("Today | Total");
  await expect(place(page)).toHaveText("Recently Visited From: Loading...");
  await page.clock.runFor(1);
  await expect(place(page)).toHaveText("Recently Visited From: Unknown");
});

test("with the API down, the error is logged and the rest works", async ({ page, consoleLog }) => {
  consoleLog.allow(/^Failed to count the visit/, /ERR_CONNECTION_REFUSED/);
  await page.route("**/api/visits", (route) => route.abort("connectionrefused"));
  await page.goto("/portfolio");
  await hydrated(page);
  await expect(place(page)).toHaveText("Recently Visited From: Unknown");
  await expect(counter(page)).toHaveText("Today | Total");
  expect(consoleLog.messages).toContainEqual(expect.stringContaining("Failed to count the visit"));
  await page.getByRole("link", { name: "Project", exact: true }).click();
  await expect(page.getByRole("link", { name: "View on GitHub" })).toHaveCount(12);
});

test("past the limit, the page still shows the counts", async ({ page, start, consoleLog }) => {
  consoleLog.allow(/status of 429/);
  const { url } = await start(SAMPLE_SITE, { env: { HOMPY_VISITS_PER_MINUTE: "1" } });
  await fetch(`${url}/api/visits`, { method: "POST" });
  await open(page, `${url}/portfolio`);
  await expect(counter(page)).toHaveText("Today 1 | Total 1");
  expect(consoleLog.messages).toHaveLength(1);
});

test("another site's page cannot add visits", async ({ page, start, consoleLog }) => {
  // The refusal has no icon of its own, so the browser looks for one.
  consoleLog.allow(/status of 40[34]/);
  const { url } = await start();
  const other = await serve((_, response) =>
    response
      .setHeader("content-type", "text/html")
      .end(`<form method=post action=${url}/api/visits>`),
  );
  await page.goto(other.url);
  await page.evaluate(() => fetch(document.forms[0].action, { method: "POST", mode: "no-cors" }));
  await page.evaluate(() => document.forms[0].submit());
  await expect(page.getByText("Only this site's own pages may post.")).toBeVisible();
  expect(await stored(url)).toMatchObject({ totalVisits: 0 });
  await page.close();
  await other.close();
});

test("a place from a local file is shown with its maker's link", async ({ page, start, geo }) => {
  const HOMPY_GEO_DB = join(folderWith({ "city.mmdb": FLAT_MMDB }), "city.mmdb");
  const { url } = await start(SAMPLE_SITE, {
    env: { HOMPY_GEO_DB, HOMPY_TRUST_PROXY: "loopback" },
  });
  await fetch(`${url}/api/visits`, { method: "POST", headers: { "x-forwarded-for": "38.6.1.1" } });
  expect(geo.paths).toEqual([]);
  await open(page, `${url}/portfolio`);
  await expect(place(page)).toContainText("São Paulo, Brazil");
  const credit = page.getByRole("link", { name: "IP Geolocation by DB-IP" });
  await expect(credit).toHaveAttribute("href", "https://db-ip.com/");
  await expectNoViolations(page);
});
