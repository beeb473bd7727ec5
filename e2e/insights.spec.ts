import { readFileSync } from "node:fs";
import { join } from "node:path";
import { DELUXE_SITE, folderWith, sampleWith } from "../test/folders";
import { runHompy } from "../test/hompy";
import { serve } from "../test/standIns";
import { choose, enter, icon, openIcons, output, windowNamed } from "./support/desktop";
import { test as base, expect, hydrated, link, open, PHONE, STILL } from "./support/fixtures";
import { askAsOwner, button, logOn, sumsAt, WITH_KEY } from "./support/owner";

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
const [UPRIGHT, SIDEWAYS] = [
  { width: 820, height: 1180 },
  { width: 1180, height: 820 },
];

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

test("a project's link in an application's PDF counts under its tag, and so does what follows", async ({
  page,
  start,
}) => {
  const folder = folderWith({
    "resume.json": { basics: { name: "Ada" } },
    "hompy.yaml": "insights: true\nwriteUps: projects\nurl: https://ada.test/",
    "projects/lantern.md": "# Lantern",
    "projects/pebble.md": "# Pebble",
    "applications/acme.yaml": "projects: [Lantern]",
  });
  runHompy(["resume", "a.pdf", "--for", "acme"], { cwd: folder });
  const [target] = /https:[^)]*lantern[^)]*/.exec(readFileSync(join(folder, "a.pdf"), "latin1"));
  const { url } = await start(folder, { env: WITH_KEY });
  await open(page, target.replace("https://ada.test", url));
  await leave(page);
  await open(page, `${url}/portfolio/project/pebble`);
  await leave(page);
  await expect
    .poll(async () => (await askAsOwner(url, "/visits")).tags)
    .toMatchObject([
      { name: "acme", visits: 1, projects: [{ name: "Lantern" }, { name: "Pebble" }] },
    ]);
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

test("a resume in a new tab counts for the tag, and a reload of it does not", async ({
  page,
  context,
  url,
}) => {
  await open(page, `${url}/portfolio?from=acme`);
  const second = await context.newPage();
  await open(second, `${url}/portfolio/resume`);
  await second.reload();
  await hydrated(second);
  await link(second, "Profile").click();
  await expect(second).toHaveURL(/profile/);
  for (const tab of [second, page]) await leave(tab);
  await expect
    .poll(() => sumsAt(url))
    .toEqual(
      expect.arrayContaining(["page /portfolio/profile 1", "tag acme 1", "tagResume acme 1"]),
    );
});

/** Leaves with a last batch, so that every earlier one has come too. */
async function resumeOpensOf(page, url, tag) {
  await page.goto(`${url}/portfolio?from=after-${tag}`);
  await leave(page);
  await expect
    .poll(() => sumsAt(url))
    .toEqual(expect.arrayContaining([`tag ${tag} 1`, `tag after-${tag} 1`]));
  const { tags } = await askAsOwner(url, "/visits");
  return tags.find(({ name }) => name === tag).resumes;
}

test("scrolling, a rotation, another language, Back and a reload open no resume, and a click does", async ({
  page,
  start,
}) => {
  const { url } = await start(DELUXE_SITE, { env: WITH_KEY });
  async function rotateAtContact(tag) {
    await page.setViewportSize(UPRIGHT);
    await open(page, `${url}/portfolio?from=${tag}`);
    await page.getByRole("link", { name: "Contact" }).click();
    await expect(page).toHaveURL(`${url}/portfolio/resume`);
    await page.setViewportSize(SIDEWAYS);
    await expect(link(page, "Resume").last()).toBeVisible();
  }
  await rotateAtContact("idle");
  await page.locator("[hreflang=ko]:visible").first().click();
  await expect(page.locator("html")).toHaveAttribute("lang", "ko");
  await page.goBack();
  await expect(page.locator("html")).toHaveAttribute("lang", "en");
  await link(page, "Profile").click();
  await expect(page).toHaveURL(/profile/);
  await page.goBack();
  await page.reload();
  await hydrated(page);
  expect(await resumeOpensOf(page, url, "idle")).toBe(0);
  expect((await sumsAt(url)).join()).not.toMatch(/resume/i);

  await rotateAtContact("keen");
  await page.locator("main [href='/portfolio/resume']").first().click();
  await expect(link(page, "Open")).toBeVisible();
  expect(await resumeOpensOf(page, url, "keen")).toBe(1);
});

test("a prefetch, a selected icon and another file named resume.pdf open no resume", async ({
  page,
  start,
}) => {
  const { url } = await start(DELUXE_SITE, { env: WITH_KEY });
  await open(page, `${url}/portfolio?from=idle`);
  await page.locator("main [href='/portfolio/resume']").first().hover();
  await open(page, `${url}/home`);
  await icon(page, "Resume").click();
  await expect(icon(page, "Resume")).toHaveAttribute("data-selected");
  await page.evaluate(() => {
    addEventListener("click", (event) => event.preventDefault());
    const other = Object.assign(document.createElement("a"), { href: "/talks/resume.pdf" });
    document.body.appendChild(other).click();
  });
  expect(await resumeOpensOf(page, url, "idle")).toBe(0);
});

test("printing, the terminal, the viewer, a menu and the phone's button each open the resume once", async ({
  page,
  start,
}) => {
  const site = await start(DELUXE_SITE, { env: WITH_KEY });
  const ways = {
    print: () => page.pdf(),
    async cat() {
      await openIcons(page, site, "Terminal");
      await enter(page, "cat resume");
      await expect(output(page)).toContainText("Education");
    },
    async head() {
      await openIcons(page, site, "Terminal");
      await enter(page, "clear");
      await expect(output(page)).not.toContainText("Education");
      await enter(page, "head -99 resume");
      await expect(output(page)).toContainText("Education");
    },
    async viewer() {
      await openIcons(page, site, "Resume");
      await expect(page).toHaveURL(/viewer/);
      await page.goBack();
      await page.reload();
      await hydrated(page);
      await page.goForward();
      await expect(page).toHaveURL(/viewer/);
    },
    async menu() {
      await open(page, `${site.url}/home/explorer`);
      await windowNamed(page, "Explorer")
        .getByText(/^resume/i)
        .first()
        .click({ button: "right" });
      await choose(page, "Show in the portfolio");
      await expect(page).toHaveURL(/portfolio\/resume/);
    },
    async phone() {
      await page.setViewportSize(PHONE);
      await open(page, `${site.url}/ko/portfolio`);
      await page.evaluate(() => addEventListener("click", (event) => event.preventDefault()));
      await page.locator("[href='/ko/resume.pdf']").first().click();
    },
  };
  for (const [tag, way] of Object.entries(ways)) {
    await open(page, `${site.url}/portfolio?from=${tag}`);
    await way();
    expect([tag, await resumeOpensOf(page, site.url, tag)]).toEqual([tag, 1]);
  }
});

test("a tab that is discarded in the background counts once it is shown", async ({ page, url }) => {
  await page.addInitScript(() => {
    if (location.search === "?from=acme")
      Object.defineProperty(document, "hidden", { value: true });
    // A discarded tab gets no event.
    addEventListener("visibilitychange", (event) => event.stopPropagation(), true);
  });
  await open(page, `${url}/portfolio/resume?from=acme`);
  for (let reloads = 0; reloads < 2; reloads++) await page.reload();
  expect(await resumeOpensOf(page, url, "acme")).toBe(1);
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

test("a browser that has logged on is left out, in every tab, until it is let in again", async ({
  page,
  context,
  url,
  beacons,
}) => {
  await logOn(page, url);
  await page.getByRole("link", { name: "Insights" }).click();
  const box = page.getByLabel("Leave this browser out");
  await expect(box).toBeChecked();
  const other = await context.newPage();
  await open(other, `${url}/portfolio/resume?from=acme`);
  await open(other, `${url}/portfolio?insights=on`);
  await expect(other).not.toHaveURL(/insights/);
  await expect(box).not.toBeChecked();
  await open(other, await page.getByRole("link", { name: "insights=off" }).getAttribute("href"));
  await expect(box).toBeChecked();
  await box.uncheck();
  await button(page, "Log off").click();
  await logOn(page, url);
  await open(page, `${url}/portfolio/resume?from=acme`);
  for (const tab of [other, page]) await leave(tab);
  await expect.poll(() => sumsAt(url)).toEqual(["page /portfolio 1"]);
  expect(await beacons()).toBe(1);
});
