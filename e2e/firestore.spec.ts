import { readdirSync } from "node:fs";
import { join } from "node:path";
import { emulatorProgram, startEmulator, utcDays } from "../test/emulator";
import { folderWith, sampleWith } from "../test/folders";
import { runHompy, startHompy } from "../test/hompy";
import { nonEmpty } from "../test/nonEmpty";
import { serveFiles } from "./support/fileServer";
import { test as base, expect, open, PHONE, STILL } from "./support/fixtures";

const counter = (page) => page.getByText(/^Today .*Total/);
const siteWith = (firestore) =>
  folderWith({
    "resume.json": { basics: { name: "Ada" } },
    "hompy.yaml": { counter: { firestore } },
  });
const old = (lastUpdated) => ({
  todayVisits: 7,
  totalVisits: 100,
  lastUpdated,
  lastVisitLocation: "Busan, South Korea",
});

const test = base.extend({
  emulator: [
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from here.
    async ({}, use) => {
      const emulator = await startEmulator();
      await use(emulator);
      await emulator.stop();
    },
    { scope: "worker", timeout: 90_000 },
  ],
  /** A static build on a plain file server, counting in a project of its own. */
  publish: async ({ emulator, geo, context }, use) => {
    const servers = [];
    await use(async (fields, settings) => {
      const project = await emulator.project(fields);
      const folder = siteWith({ ...project.counter, apiKey: "key", geoUrl: geo.url, ...settings });
      expect(runHompy(["build", folder]).stdout).not.toContain("left out");
      servers.push(await serveFiles(join(folder, "out")));
      return { ...project, folder, url: `${servers.at(-1).url}/portfolio/` };
    });
    for (const page of context.pages()) await page.close();
    for (const server of servers) await server.close();
  },
});

test.use(STILL);

test("a site that does not count in Firestore has none of its code", () => {
  const scriptsOf = (folder) => {
    runHompy(["build", folder]);
    return nonEmpty(readdirSync(join(folder, "out/static/js"))).join();
  };
  expect(scriptsOf(sampleWith())).not.toContain("firestore");
  expect(scriptsOf(siteWith({ projectId: "demo" }))).toContain("firestore");
});

test.describe("on Google's emulator", () => {
  test.skip(!emulatorProgram, "The Firestore emulator is not installed.");
  // In one worker, and so with one emulator.
  test.describe.configure({ mode: "default" });

  test("a static site makes the document, counts, and looks up its own place", async ({
    page,
    publish,
    geo,
    context,
  }) => {
    const { today } = await utcDays();
    const { url, stored } = await publish();
    await open(page, url);
    await expect(counter(page)).toHaveText("Today 1 | Total 1");
    const lastVisitLocation = "Seoul, South Korea";
    await expect
      .poll(stored)
      .toEqual({ todayVisits: 1, totalVisits: 1, lastUpdated: today, lastVisitLocation });
    expect(geo.paths).toEqual(["/json/"]);
    await page.reload();
    await expect(page.getByText(lastVisitLocation)).toBeVisible();
    await page.setViewportSize(PHONE);
    await expect(page.getByText(/^TODAY \d/)).toHaveText("TODAY 2 | 2");
    expect(await context.cookies()).toEqual([]);
  });

  test("20 pages at once on a new day count exactly", async ({ context, publish, consoleLog }) => {
    test.slow();
    consoleLog.allow(/status of (400|403|409)/);
    const { yesterday, today } = await utcDays();
    const { url, stored } = await publish(old(yesterday), { geoUrl: "off" });
    // Every first write waits for the others, so that all 20 have read yesterday's document.
    const held = [];
    await context.route("**/documents:commit*", async (route) => {
      if (held.length >= 20) return route.continue();
      if (held.push(route) === 20) await Promise.all(held.map((one) => one.continue()));
    });
    await context.addInitScript(() => {
      AbortSignal.timeout = () => new AbortController().signal;
    });
    const pages = await Promise.all(Array.from({ length: 20 }, () => context.newPage()));
    await Promise.all(pages.map((page) => page.goto(`${url}../bluescreen/`)));
    await expect.poll(stored, { timeout: 60_000 }).toMatchObject({ todayVisits: 20 });
    await Promise.all(pages.map((page) => page.waitForLoadState("networkidle")));
    expect(await stored()).toMatchObject({ todayVisits: 20, totalVisits: 120, lastUpdated: today });
  });

  test("a visitor's wrong clock resets nothing", async ({ page, publish }) => {
    const { today } = await utcDays();
    const { url, stored } = await publish(old(today));
    await page.clock.setFixedTime("2001-10-25T12:00:00Z");
    await open(page, url);
    await expect(counter(page)).toHaveText("Today 8 | Total 101");
    expect(await stored()).toMatchObject({ lastUpdated: today });
  });

  test("a forged count is refused, and the page shows the true one", async ({
    page,
    publish,
    consoleLog,
  }) => {
    consoleLog.allow(/status of 403/, /^Failed to count the visit: Firestore refuses it/);
    const { today } = await utcDays();
    const { url, stored } = await publish(old(today));
    await page.route("**/documents:commit*", (route) =>
      route.continue({ postData: route.request().postData().replaceAll('"1"', '"1000"') }),
    );
    await open(page, url);
    await expect(counter(page)).toHaveText("Today 7 | Total 100");
    expect(await stored()).toEqual(old(today));
  });

  test("a write that lands but times out is not repeated", async ({
    page,
    publish,
    consoleLog,
  }) => {
    consoleLog.allow(/^Failed to count the visit/);
    const { url, stored } = await publish(old((await utcDays()).today));
    await page.clock.install();
    await page.route("**/documents:commit*", (route) => void route.fetch());
    await open(page, url);
    await expect.poll(stored).toMatchObject({ totalVisits: 101 });
    await expect(counter(page)).toHaveText("Today | Total");
    await page.clock.runFor(20_000);
    await expect(counter(page)).toHaveText("Today 8 | Total 101");
    expect(await stored()).toMatchObject({ totalVisits: 101 });
  });

  test("a failed look-up is logged, and stores Unknown", async ({
    page,
    publish,
    geo,
    consoleLog,
  }) => {
    consoleLog.allow(/^Failed to get visitor location/);
    geo.reply = { body: { error: true } };
    const { url, stored } = await publish(old((await utcDays()).today));
    await open(page, url);
    await expect.poll(stored).toMatchObject({ totalVisits: 101, lastVisitLocation: "Unknown" });
    expect(consoleLog.messages).toHaveLength(1);
  });

  test("hompy dev leaves the real counts alone", async ({ page, publish }) => {
    const { folder, stored } = await publish(old("2026-01-01"));
    const dev = await startHompy([folder], { command: "dev" });
    await open(page, `${dev.url}/portfolio`);
    await expect(counter(page)).toHaveText("Today 1 | Total 1");
    expect(await stored()).toEqual(old("2026-01-01"));
    await page.close();
    await dev.stop();
  });
});
