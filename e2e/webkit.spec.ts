import { join } from "node:path";
import { test as base, expect } from "@playwright/test";
import { DELUXE_SITE, folderWith, removeFolders, sampleWith } from "../test/folders";
import { OWNER_KEY, sign } from "../test/guestbook";
import { runHompy, startHompy } from "../test/hompy";
import { serveFiles } from "./support/fileServer";
import { sumsAt, WITH_KEY } from "./support/owner";
import { hasWebKit, startWebKit } from "./support/webkit";

const test = base.extend({
  webKit: [
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from here.
    async ({}, use) => {
      const webKit = await startWebKit();
      await use(webKit);
      await webKit.stop();
      removeFolders();
    },
    { timeout: 60_000 },
  ],
});

test.skip(!hasWebKit, "WebKitWebDriver or xvfb-run is not installed.");

const stateOf = () => ({
  path: location.pathname,
  layouts: [...document.querySelectorAll("[data-layout]")].map(({ dataset }) => dataset.layout),
  current: document.querySelector("[aria-current]")?.textContent,
  text: document.body.textContent.replace(/\s+/g, " "),
});
const expectState = (webKit, state, ...texts) =>
  expect(async () => {
    const found = await webKit.evaluate(stateOf);
    expect(found).toMatchObject(state);
    for (const text of texts) expect(found.text).toContain(text);
  }).toPass({ timeout: 20_000 });
const topOf = (webKit, id) =>
  webKit.evaluate((id) => Math.round(document.getElementById(id).getBoundingClientRect().top), id);

test("in WebKit, both layouts hydrate, tabs change and each load counts once", async ({
  webKit,
}) => {
  const { url, stop } = await startHompy([DELUXE_SITE, "--data", folderWith()]);
  try {
    await webKit.resize(1440, 900);
    await webKit.goto(`${url}/portfolio`);
    await expectState(webKit, { layouts: ["desktop"], current: "Main" }, "Today 1 | Total 1");
    await webKit.click("nav [href$=project]");
    await expectState(webKit, { path: "/portfolio/project", current: "Project" }, "Tilewright");
    await webKit.click("nav [href$=guestbook]");
    await expectState(webKit, { current: "Guestbook" }, "No entries yet");
    await webKit.back();
    await expectState(webKit, { current: "Project" }, "Today 1 | Total 1");

    await webKit.resize(600, 900);
    await expectState(webKit, { layouts: ["mobile"], current: "Projects" });
    await webKit.goto(`${url}/`);
    await expectState(webKit, { layouts: ["mobile"], current: "Home" }, "TODAY 2 | 2");
    await webKit.click("footer [href='#profile']");
    await expectState(webKit, { path: "/portfolio/profile", current: "Profile" });
    await expect.poll(() => topOf(webKit, "profile")).toBeCloseTo(8, -1);
    expect((await (await fetch(`${url}/api/visits`)).json()).totalVisits).toBe(2);

    await webKit.goto(`${url}/portfolio/diary/soft-shadows`);
    const shown = () =>
      webKit.evaluate(() =>
        ["h1", "math", "[data-document] > nav"].map(
          (selector) =>
            [...document.querySelectorAll(selector)].filter(
              (one) => one.getClientRects().length > 0,
            ).length > 0,
        ),
      );
    await expect.poll(shown).toEqual([true, true, true]);
    expect(
      await webKit.evaluate(() => document.querySelector("footer").getClientRects().length),
    ).toBe(0);
  } finally {
    await webKit.goto("about:blank");
    await stop();
  }
});

test("in WebKit, an app opens in its window, and opens a file in another", async ({ webKit }) => {
  const { url, stop } = await startHompy([DELUXE_SITE, "--data", folderWith()]);
  try {
    await webKit.resize(1440, 900);
    await webKit.goto(`${url}/home/terminal`);
    await expectState(webKit, {}, "help ls whoami");
    await webKit.click("[role=log] button:last-of-type");
    await expectState(webKit, {}, "soft-shadows.md");
    await webKit.click("[role=log] [href$='about.md']");
    await expectState(webKit, { path: "/home/viewer" }, "Photographs planets");
    await webKit.back();
    await expectState(webKit, { path: "/home/terminal" });
  } finally {
    await webKit.goto("about:blank");
    await stop();
  }
});

test("in WebKit, a demo runs in its window, and a recording plays", async ({ webKit }) => {
  const { url, stop } = await startHompy([DELUXE_SITE, "--data", folderWith()]);
  const poll = (read) => expect.poll(() => webKit.evaluate(read), { timeout: 20_000 });
  try {
    await webKit.resize(1440, 900);
    await webKit.goto(`${url}/home/run#tilewright`);
    await poll(
      () => document.querySelector("iframe")?.contentDocument.querySelector("#land")?.textContent,
    ).toBe("71");
    await webKit.goto(`${url}/portfolio/project/pebble`);
    await poll(() => {
      document.querySelector("button[aria-label^='Play Pebble']")?.click();
      return document.querySelector("[data-columns]").textContent;
    }).toMatch(/^robin[^\n]*peb[^\n]*\n+$/);
  } finally {
    await webKit.goto("about:blank");
    await stop();
  }
});

test("in WebKit, a deep link opens at its section with no script", async ({ webKit }) => {
  const folder = sampleWith();
  runHompy(["build", folder]);
  const server = await serveFiles(join(folder, "out"), "", { isMissing: /\.js$/ });
  try {
    await webKit.resize(600, 900);
    await webKit.goto(`${server.url}/portfolio/project/`);
    await expect.poll(() => topOf(webKit, "projects")).toBeCloseTo(8, -1);
    await expectState(webKit, { layouts: ["desktop", "mobile"] });
  } finally {
    await server.close();
  }
});

test("in WebKit, a tagged visit is counted, and the owner approves an entry", async ({
  webKit,
}) => {
  const { url, stop } = await startHompy([DELUXE_SITE, "--data", folderWith()], { env: WITH_KEY });
  try {
    await sign(url, {});
    await webKit.resize(1440, 900);
    await webKit.goto(`${url}/portfolio/resume?from=acme`);
    expect(await webKit.evaluate(() => location.search)).toBe("");
    await webKit.goto(`${url}/owner`);
    await expect.poll(() => sumsAt(url)).toContain("tagResume acme 1");
    await webKit.resize(500, 844);
    await webKit.evaluate(
      (key) => Object.assign(document.getElementById("key"), { value: key }).form.requestSubmit(),
      OWNER_KEY,
    );
    await expectState(webKit, {}, "Waiting (1)");
    await webKit.click("fieldset button");
    await expectState(webKit, {}, "On the site (1)");
  } finally {
    await stop();
  }
});

test("in WebKit, the switch brings the other language and its fonts, and Back undoes it", async ({
  webKit,
}) => {
  const { url, stop } = await startHompy([DELUXE_SITE, "--data", folderWith()]);
  try {
    await webKit.resize(1440, 900);
    await webKit.goto(`${url}/portfolio/profile`);
    await expectState(webKit, { layouts: ["desktop"] }, "Today 1");
    await webKit.click("a[hreflang=ko]");
    await expectState(webKit, { path: "/ko/portfolio/profile", current: "프로필" }, "오늘 1");
    const hangulFaces = () =>
      [...document.fonts].filter(
        ({ family, unicodeRange, status }) =>
          /Pixel Heading/.test(family) &&
          /^U\+[a-d]\w{3}-/i.test(unicodeRange) &&
          status === "loaded",
      ).length;
    await expect.poll(() => webKit.evaluate(hangulFaces)).toBeGreaterThan(0);
    await webKit.back();
    await expectState(webKit, { path: "/portfolio/profile", current: "Profile" }, "Today 1");
    await webKit.goto(`${url}/portfolio/project/lantern`);
    const shownCover = () => {
      const { currentSrc, naturalWidth } = document.querySelector("article > a img");
      return naturalWidth > 0 && currentSrc;
    };
    await expect.poll(() => webKit.evaluate(shownCover)).toMatch(/-524\.avif$|-1280\.webp$/);
  } finally {
    await stop();
  }
});
