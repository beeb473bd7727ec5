// Each page carries its own content, styles and words, and gets the rest when it moves on.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { BUDGET } from "../bench/coldLoad";
import { sampleWithLongProjects } from "../bench/longProjects";
import { folderWith, SAMPLE_SITE } from "../test/folders";
import { runHompy } from "../test/hompy";
import { nonEmpty } from "../test/nonEmpty";
import { expect, link, open, PHONE, test } from "./support/fixtures";

test("50 long projects add nothing to the pages that do not show them", () => {
  const [plain, long] = [SAMPLE_SITE, sampleWithLongProjects()].map((folder) => {
    const out = folderWith();
    runHompy(["build", folder, "--out", out]);
    return (path) => readFileSync(join(out, path), "utf8");
  });
  for (const path of ["404.html", "bluescreen/index.html"]) {
    expect(long(path).length / plain(path).length).toBeLessThanOrEqual(BUDGET.growth);
    expect(plain(path)).not.toMatch(/Tiny Operating System|Metasploit|army sergeant|font\/woff2/);
  }
  expect(long("index.html")).toContain("Long project 50");
  expect(plain("portfolio/index.html")).toContain("Army exam passed");
  expect(plain("portfolio/profile/index.html")).not.toContain("Army exam passed");
});

test("a page holds the styles and words of its own screens only", async ({ request }) => {
  // The boot screen's blocks, the start button, the book's stitch, the notepaper and the blue screen.
  const marks = {
    "/": ["#2838c7", "Portfolio Edition"],
    "/home": ["#123c14", "Log Off"],
    "/portfolio/profile": ["--book-width", "Recently Visited From:"],
    "/portfolio": ["#f3b9b4", "Updated news"],
    "/bluescreen": ["#00008b", "Memory dump"],
  };
  const found = {};
  for (const path of Object.keys(marks)) {
    const html = await (await request.get(path)).text();
    const hasMark = (mark) => html.includes(mark);
    found[path] = Object.keys(marks).filter((owner) => marks[owner].some(hasMark));
    expect(marks[path].every(hasMark), path).toBe(true);
  }
  expect(found).toEqual({
    "/": ["/"],
    "/home": ["/home"],
    // The four tabs are one screen.
    "/portfolio/profile": ["/home", "/portfolio/profile", "/portfolio"],
    "/portfolio": ["/home", "/portfolio/profile", "/portfolio"],
    "/bluescreen": ["/bluescreen"],
  });
});

/** Runs in the page. Removes what only tells how the visitor came. */
function settle() {
  document.activeElement.blur();
  delete document.documentElement.dataset.cameFrom;
  scrollTo(0, 0);
}

/** Runs in the page. Every element's box and computed style. */
function looks() {
  // The desktop under a maximized window is there only if it has been seen.
  return [...document.querySelectorAll("#root *:not(time, [inert], [inert] *)")].map((element) => {
    const style = getComputedStyle(element);
    // Chromium reports an automatic margin inconsistently. The box shows any real difference.
    const names = [...style].filter((name) => !/^(--|margin)/.test(name));
    // Main has the room's picture inline, and the other pages link it.
    const valueFor = (name) =>
      style
        .getPropertyValue(name)
        .replace(/data:image\/webp[^"]*|http[^"]*\/room-.{8}\.webp/, "room");
    const lines = names.map((name) => `${name}: ${valueFor(name)}`);
    return [element.className, JSON.stringify(element.getBoundingClientRect()), ...lines].join(
      "\n",
    );
  });
}

test("a page that is reached by a move looks as it does when it is loaded", async ({
  context,
  page,
  deluxe,
  consoleLog,
}) => {
  consoleLog.allow(/status of 404/);
  const loaded = await context.newPage();
  for (const each of [page, loaded]) {
    await each.emulateMedia({ reducedMotion: "reduce" });
    await each.route("**/api/visits", (route) =>
      route.fulfill({
        json: { todayVisits: 1, totalVisits: 1, lastUpdated: "", lastVisitLocation: "Oslo" },
      }),
    );
  }
  async function expectSameAsLoaded() {
    await open(loaded, page.url());
    await page.mouse.move(0, 300);
    await expect(async () => {
      for (const each of [page, loaded]) await each.evaluate(settle);
      const [moved, direct] = await Promise.all([page.evaluate(looks), loaded.evaluate(looks)]);
      const differing = nonEmpty(moved).findIndex((look, index) => look !== direct[index]);
      expect(moved[differing]).toBe(direct[differing]);
      expect(moved).toHaveLength(direct.length);
    }).toPass({ timeout: 10_000 });
  }
  // The 404 page has the fewest styles of its own.
  await open(page, `${deluxe.url}/missing`);
  for (const [name, path] of [
    ["Go to the home page", "/home"],
    ["Open my portfolio", "/portfolio"],
    ["Project", "/portfolio/project"],
    ["Guestbook", "/portfolio/guestbook"],
  ]) {
    await link(page, name).click();
    await expect(page).toHaveURL(deluxe.url + path);
    await expectSameAsLoaded();
  }
  for (const each of [page, loaded]) await each.setViewportSize(PHONE);
  await expect(page.locator("#guestbook")).toBeVisible();
  await expectSameAsLoaded();
});
