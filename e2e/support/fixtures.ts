import { test as base, expect } from "@playwright/test";
import { DELUXE_SITE, folderWith, removeFolders, SAMPLE_SITE } from "../../test/folders";
import { startHompy } from "../../test/hompy";
import { geoStandIn } from "../../test/standIns";

export { expect };
export const PHONE = { width: 390, height: 844 };

/** Chromium says this when it finds a URL's anchor before the first frame. The anchor should win. */
export const FRAGMENT_OVER_AUTOFOCUS = /^Autofocus processing was blocked .* has a fragment/;
export const DESKTOP = { width: 1440, height: 900 };
/** For tests that are not about motion: drawing the turning cubes takes a quarter of a core. */
export const STILL = { contextOptions: { reducedMotion: "reduce" } };
/** The environment of a server whose bytes are counted. See test/buildCache.js. */
export const WEIGHED = { TEST_WEIGHS_BYTES: "1" };
export const TAB_PATHS = [
  "/portfolio",
  "/portfolio/profile",
  "/portfolio/project",
  "/portfolio/resume",
];
export const ROUTES = ["/", "/home", ...TAB_PATHS, "/bluescreen"];

/** One page of each kind that the deluxe example adds or changes. */
export const WORK_ROUTES = [
  "",
  "/project",
  "/project/lantern",
  "/project/tilewright",
  "/project/pebble",
  "/now",
  "/diary",
  "/diary/soft-shadows",
  "/diary/first-snow",
  "/album",
  "/album/seoul/rooftop-cat",
  "/friends",
].map((path) => `/portfolio${path}`);

export const link = (page, name) => page.getByRole("link", { name, exact: true });

/** Every match, once there is one. `all()` alone does not wait, and is content with none. */
export async function allOf(locator) {
  await expect(locator.first()).toBeAttached();
  return locator.all();
}

/** Opens a page and waits for hydration, which ends with one layout being unmounted. */
export async function open(page, url) {
  const response = await page.goto(url);
  await hydrated(page);
  return response;
}

export async function hydrated(page) {
  await expect
    .poll(() =>
      page.evaluate(() => {
        const isReacts = (element) =>
          Object.keys(element).some((key) => key.startsWith("__reactFiber"));
        const mains = [...document.querySelectorAll("main")];
        return mains.length === 1 && mains.every(isReacts);
      }),
    )
    .toBe(true);
}

/** Stops the page's clock at a known moment. Time then passes only by `page.clock.runFor`. */
export async function freezeTime(page, time = "2026-03-01T00:41:00Z") {
  await page.clock.install({ time: new Date(time).getTime() - 60_000 });
  await page.clock.pauseAt(time);
}

/** A server that a worker's tests share. They must not depend on its counts, or sign. */
export const shared = (folder, env) => [
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from here.
  async ({}, use) => {
    const server = await startHompy(
      [typeof folder === "string" ? folder : await folder(), "--data", folderWith()],
      {
        env: { HOMPY_VISITS_PER_MINUTE: "0", ...env },
      },
    );
    await use(server);
    await server.stop();
    removeFolders();
  },
  { scope: "worker" },
];

export const test = base.extend({
  sample: shared(SAMPLE_SITE, WEIGHED),
  deluxe: shared(DELUXE_SITE),
  baseURL: ({ sample }, use) => use(sample.url),

  // biome-ignore lint/correctness/noEmptyPattern: as above.
  geo: async ({}, use) => {
    const geo = await geoStandIn();
    await use(geo);
    await geo.close();
  },

  /** Starts a server of the test's own, with an empty database and the stand-in look-up. */
  start: async ({ geo, context }, use) => {
    const servers = [];
    await use(async (folder = SAMPLE_SITE, { data = folderWith(), env, ...rest } = {}) => {
      const options = { ...rest, env: { HOMPY_GEO_URL: geo.url, ...env } };
      servers.push(await startHompy([folder, "--data", data], options));
      return servers.at(-1);
    });
    // First, or a page that is still loading would report its server's end.
    await Promise.all(context.pages().map((page) => page.close()));
    await Promise.all(servers.map((server) => server.stop()));
  },

  /** Any console message, page error or policy violation fails a test that has not allowed it. */
  consoleLog: [
    async ({ context }, use) => {
      const allowed = [];
      const log = { messages: [], allow: (...patterns) => allowed.push(...patterns) };
      context.on("console", (message) => log.messages.push(message.text()));
      context.on("weberror", (error) => log.messages.push(`Uncaught ${error.error()}`));
      await context.addInitScript(() => {
        addEventListener("securitypolicyviolation", (event) => {
          console.error(`Policy violation: ${event.violatedDirective} ${event.blockedURI}`);
        });
      });
      await use(log);
      const unexpected = log.messages.filter(
        (text) => !allowed.some((pattern) => pattern.test(text)),
      );
      expect(unexpected, "unexpected console messages").toEqual([]);
    },
    { auto: true },
  ],
});
