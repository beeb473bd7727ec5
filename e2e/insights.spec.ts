import { DELUXE_SITE, sampleWith } from "../test/folders";
import { serve } from "../test/standIns";
import { icon } from "./support/desktop";
import { test as base, expect, hydrated, link, open, PHONE, STILL } from "./support/fixtures";
import { askAsOwner, logOn, sumsAt, WITH_KEY } from "./support/owner";

const test = base.extend({
  url: async ({ start }, use) => {
    const folder = sampleWith({ "hompy.yaml": "insights: true" });
    await use((await start(folder, { env: WITH_KEY })).url);
  },
  /** Counts what the pages send, since a request from a page that is closing cannot be watched. */
  beacons: async ({ context }, use) => {
    await context.addInitScript(() => {
      const send = navigator.sendBeacon.bind(navigator);
      navigator.sendBeacon = (...given) => {
        localStorage.beacons = Number(localStorage.beacons ?? 0) + 1;
        return send(...given);
      };
    });
    await use(async () => {
      const { origins } = await context.storageState();
      const stored = origins.flatMap(({ localStorage }) => localStorage);
      return Number(stored.find(({ name }) => name === "beacons")?.value ?? 0);
    });
  },
});
const leave = (page) => page.goto("about:blank");

test.use(STILL);

test("a tagged visit that opens the resume is one batch, and its tag is not sent with the visit", async ({
  page,
  context,
  url,
  beacons,
}) => {
  const jobBoard = await serve((_, response) =>
    response
      .setHeader("content-type", "text/html")
      .end(`<a href="${url}/portfolio?from=Acme&a=1#top">Go</a>`),
  );
  await page.route("http://jobs.example/**", async (route) =>
    route.fulfill({ response: await route.fetch({ url: jobBoard.url }) }),
  );
  await page.goto("http://jobs.example/private/path");
  const visit = page.waitForRequest("**/api/visits");
  await link(page, "Go").click();
  await hydrated(page);
  await expect(page).toHaveURL(`${url}/portfolio?a=1#top`);
  expect(JSON.stringify(await (await visit).allHeaders())).not.toMatch(/acme/i);

  for (const name of ["Project", "Main", "Project"]) {
    await link(page, name).click();
    await expect(link(page, name)).toHaveAttribute("aria-current", "page");
  }
  await page.evaluate(() =>
    addEventListener(
      "click",
      (event) => event.target.closest("[target]") && event.preventDefault(),
    ),
  );
  await page.getByRole("link", { name: "View on GitHub" }).first().click();
  await link(page, "Resume").click();
  await link(page, "Open").click();
  expect(await beacons()).toBe(0);
  await leave(page);
  await expect
    .poll(() => sumsAt(url))
    .toEqual([
      "page /portfolio 1",
      "page /portfolio/project 1",
      "page /portfolio/resume 1",
      expect.stringMatching(/^project .+ 1$/),
      "referrer jobs.example 1",
      "resume 1",
      "tag acme 1",
      "tagResume acme 1",
    ]);
  expect([await beacons(), await context.cookies()]).toEqual([1, []]);
  expect(await askAsOwner(url, "/visits")).toMatchObject({ todayVisits: 1, totalVisits: 1 });
  await jobBoard.close();
});

test("on a phone, scrolling is no resume open, and one after a reload still counts for its tag", async ({
  page,
  url,
  consoleLog,
}) => {
  consoleLog.allow(/ERR_FAILED/);
  await page.setViewportSize(PHONE);
  await open(page, `${url}/portfolio?from=acme`);
  await page.getByRole("link", { name: "Contact" }).click();
  await expect(page).toHaveURL(`${url}/portfolio/resume`);
  // The app never arrives this time.
  await page.route("**/static/js/**", (route) => route.abort());
  await page.reload();
  await expect.poll(() => sumsAt(url)).toContain("tag acme 1");
  expect((await sumsAt(url)).join()).not.toMatch(/resume/i);
  await page.evaluate(() => addEventListener("click", (event) => event.preventDefault()));
  await page.locator("[data-layout=mobile] [href='/resume.pdf']").first().dblclick();
  await leave(page);
  await expect
    .poll(() => sumsAt(url))
    .toEqual(expect.arrayContaining(["resume 1", "tag acme 1", "tagResume acme 1"]));
});

test("on the working desktop, a project's file and the resume's icon count", async ({
  page,
  start,
}) => {
  const { url } = await start(DELUXE_SITE, { env: WITH_KEY });
  await open(page, `${url}/home`);
  for (const name of ["Lantern", "Resume"]) {
    await icon(page, name).press("Enter");
    await expect(page.getByRole("dialog", { name: new RegExp(name, "i") })).toBeVisible();
  }
  await leave(page);
  await expect
    .poll(() => sumsAt(url))
    .toEqual(expect.arrayContaining(["page /home 1", "project Lantern 1", "resume 1"]));
});

test("a project counts once, though its page and its link go in two batches", async ({
  page,
  start,
}) => {
  const { url } = await start(DELUXE_SITE, { env: WITH_KEY });
  await page.clock.install();
  await open(page, `${url}/portfolio/project/lantern`);
  await page.clock.runFor(30_000);
  await expect.poll(() => sumsAt(url)).toContain("project Lantern 1");
  await page.evaluate(() => addEventListener("click", (event) => event.preventDefault()));
  await page.locator("main [href^='https:'][href*=lantern]").first().click();
  await link(page, "Main").click();
  await expect(page).toHaveURL(`${url}/portfolio`);
  await leave(page);
  await expect.poll(() => sumsAt(url)).toContain("page /portfolio 1");
  expect(await sumsAt(url)).toContain("project Lantern 1");
});

test("a resume in a new tab counts for the tag, and so does one that a rotation shows", async ({
  page,
  context,
  url,
}) => {
  await open(page, `${url}/portfolio?from=acme`);
  const second = await context.newPage();
  await second.setViewportSize({ width: 820, height: 1180 });
  await open(second, `${url}/portfolio/resume`);
  await second.setViewportSize({ width: 1180, height: 820 });
  await expect(link(second, "Open")).toBeVisible();
  for (const tab of [second, page]) await leave(tab);
  await expect
    .poll(() => sumsAt(url))
    .toEqual(expect.arrayContaining(["tag acme 1", "tagResume acme 1"]));
});

test("a page that stays open sends after a while, and what it saw offline waits for the network", async ({
  page,
  context,
  url,
}) => {
  await page.clock.install();
  await open(page, `${url}/portfolio`);
  await page.clock.runFor(30_000);
  await expect.poll(() => sumsAt(url)).toEqual(["page /portfolio 1"]);
  await link(page, "Profile").click();
  await expect(page).toHaveURL(/profile/);
  await context.setOffline(true);
  await page.clock.runFor(30_000);
  await context.setOffline(false);
  await expect.poll(() => sumsAt(url)).toEqual(["page /portfolio 1", "page /portfolio/profile 1"]);
});

test("Global Privacy Control sends and stores nothing, and the visit still counts", async ({
  page,
  url,
  beacons,
}) => {
  await page.addInitScript(() => {
    navigator.globalPrivacyControl = true;
  });
  await open(page, `${url}/portfolio/resume?from=acme`);
  await expect(page.getByText("Today 1 | Total 1")).toBeVisible();
  await expect(page).toHaveURL(`${url}/portfolio/resume`);
  expect(await page.evaluate(() => JSON.stringify(sessionStorage))).not.toContain("acme");
  await leave(page);
  expect(await beacons()).toBe(0);
});

test("the owner leaves their browser out on their page, or by an address, and comes back", async ({
  page,
  url,
  beacons,
}) => {
  await logOn(page, url);
  await page.getByRole("link", { name: "Insights" }).click();
  await page.getByLabel("Leave this browser out").check();
  for (const path of ["/home", "/portfolio?insights=on", "/home?insights=off", "/portfolio"]) {
    await open(page, url + path);
    await expect(page).not.toHaveURL(/insights/);
  }
  await leave(page);
  await expect.poll(() => sumsAt(url)).toEqual(["page /portfolio 1"]);
  expect(await beacons()).toBe(1);
});
