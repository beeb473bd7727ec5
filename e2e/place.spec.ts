// A visitor keeps their place through a rotation, a reload, Back, and the script's late arrival.
import { DELUXE_SITE, folderWith, sampleWith } from "../test/folders";
import { BEHIND_PROXY, ownerOf, sign } from "../test/guestbook";
import { serve } from "../test/standIns";
import {
  expect,
  FRAGMENT_OVER_AUTOFOCUS,
  freezeTime,
  hydrated,
  link,
  open,
  PHONE,
  test,
} from "./support/fixtures";
import { manyEntriesSite } from "./support/longContent";
import { holdBack, openBeforeScript } from "./support/network";
import { sumsAt, WITH_KEY } from "./support/owner";

const TABLET = { width: 820, height: 1180 };
const current = (page) => page.locator("[aria-current]:visible");
const scrollTop = (page) => page.evaluate(() => Math.round(scrollY));
const topOf = async (page, id) => Math.round((await page.locator(`#${id}`).boundingBox()).y);
const expectOnTop = (page, id) => expect.poll(() => topOf(page, id)).toBe(8);

async function rotate(page) {
  const { width, height } = page.viewportSize();
  await page.setViewportSize({ width: height, height: width });
  // A post has one markup for both layouts.
  const other = height < 1100 ? "desktop" : "mobile";
  await expect(page.locator(`[data-layout=${other}]`)).toHaveCount(0);
  await page.evaluate(nextFrame);
}

/** Runs in the page. Resolves after any scroll event and resize observer. */
const nextFrame = () => new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));

async function scrollToShow(locator, block = "start") {
  await locator.evaluate((one, block) => one.scrollIntoView({ block }), block);
  await locator.page().evaluate(nextFrame);
}

/** Within a few lines of the top of the book's right page, or of the window. */
async function expectNearTop(locator) {
  const distance = (one) => {
    const pane = innerWidth >= 1100 && one.closest("section[tabindex]");
    return Math.abs(
      one.getBoundingClientRect().top - (pane ? pane.getBoundingClientRect().top : 0),
    );
  };
  await expect.poll(() => locator.evaluate(distance)).toBeLessThan(60);
}

/** Resolves after the scroll event. */
const scrollBy = (page, distance) =>
  page.evaluate((distance) => {
    scrollBy(0, distance);
    return new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
  }, distance);

async function reload(page) {
  await page.reload();
  await hydrated(page);
}

test.describe("on a tablet", () => {
  test.use({ viewport: TABLET, hasTouch: true, isMobile: true });

  test("a tapped section lights, becomes its tab on rotation, and comes back", async ({ page }) => {
    await open(page, "/");
    await link(page, "Projects").tap();
    await expect(page).toHaveURL("/portfolio/project");
    await page.waitForTimeout(700);
    await expect(current(page)).toHaveText("Projects");
    const before = await scrollTop(page);
    expect(before).toBeGreaterThan(300);
    await rotate(page);
    await expect(current(page)).toHaveText("Project");
    await expect(page).toHaveTitle("Sam Sample's Portfolio");
    await rotate(page);
    await expect(current(page)).toHaveText("Projects");
    expect(await scrollTop(page)).toBe(before);

    await link(page, "Profile").tap();
    await rotate(page);
    await expect(current(page)).toHaveText("Profile");
  });

  test("scrolling by hand moves the address, adds no history, and needs no network", async ({
    page,
    context,
  }) => {
    await page.goto("/?from=mail", { waitUntil: "networkidle" });
    const entries = await page.evaluate(() => history.length);
    await context.setOffline(true);
    await scrollBy(page, 30);
    await expect(page).toHaveURL("/portfolio?from=mail");
    await scrollBy(page, 270);
    await expect(page).toHaveURL("/portfolio/profile?from=mail");
    expect(await page.evaluate(() => history.length)).toBe(entries);
    await page.route("**/static/media/*", (route) => route.fulfill({ body: "" }));
    await rotate(page);
    await expect(current(page)).toHaveText("Profile");
    await rotate(page);
    expect(await scrollTop(page)).toBe(300);
  });

  test("a fling to the end rotates into the projects, and counts no resume", async ({
    page,
    start,
  }) => {
    const { url } = await start(sampleWith({ "hompy.yaml": "insights: true" }), { env: WITH_KEY });
    await open(page, url);
    await scrollBy(page, 9000);
    await expect(current(page)).toHaveText("Contact");
    await rotate(page);
    await expect(current(page)).toHaveText("Project");
    await page.goto("about:blank");
    await expect.poll(async () => (await sumsAt(url)).join()).toContain("/portfolio/project");
    expect((await sumsAt(url)).join()).not.toMatch(/resume/i);
  });

  test("scrolling past the contact row does not rotate into the resume", async ({
    page,
    deluxe,
  }) => {
    await open(page, deluxe.url);
    await scrollBy(page, (await topOf(page, "contact")) - TABLET.height / 3 + 10);
    await expect(current(page)).toHaveText("Contact");
    await expect(page).not.toHaveURL(/resume/);
  });

  for (const [tab, first, second] of [
    ["profile", "Job 9", "Job 4"],
    ["profile", "Trade 3", "Job 12"],
    ["project", "Work 9", "Work 17"],
  ]) {
    test(`${first} and ${second} stay on top across the layouts`, async ({ page, start }) => {
      const { url } = await start(await manyEntriesSite());
      const entry = (text) => page.getByText(text, { exact: true });
      await open(page, `${url}/portfolio/${tab}`);
      await scrollToShow(entry(first));
      await rotate(page);
      await expectNearTop(entry(first));
      await scrollToShow(entry(second));
      await rotate(page);
      await expectNearTop(entry(second));
      await reload(page);
      await expectNearTop(entry(second));
    });
  }

  for (const [text, next] of [
    ["Available on request.", "room"],
    ["frame-diff", "shelf"],
  ]) {
    test(`"${text}" stays in view when the ${next}, which its tab lacks, comes up`, async ({
      page,
      deluxe,
    }) => {
      await open(page, deluxe.url);
      await scrollBy(page, (await topOf(page, next)) - TABLET.height / 4);
      await rotate(page);
      await expect(page.getByText(text, { exact: true }).last()).toBeInViewport();
    });
  }

  test("Back after a rotation shows the link that was followed", async ({ page, start }) => {
    const { url } = await start(await manyEntriesSite());
    await open(page, `${url}/portfolio/diary/long`);
    const followed = link(page, "The first month");
    for (const block of ["end", "center", "start"]) {
      await scrollToShow(page.getByText("Paragraph 20."), block);
      await followed.tap();
      await expect(page).toHaveURL(/month-1$/);
      await rotate(page);
      await page.goBack();
      await expect(followed).toBeInViewport({ ratio: 1 });
    }
  });

  for (const [path, english, korean] of [
    ["diary/long", "Paragraph 27.", "문단 27."],
    ["profile", "Job 11", "직무 11"],
  ]) {
    test(`${english} stays on top in another language, and then in the other layout`, async ({
      page,
      start,
    }) => {
      const { url } = await start(await manyEntriesSite());
      await open(page, `${url}/portfolio/${path}`);
      await scrollToShow(page.getByText(english));
      await link(page, "한국어").tap();
      await expectNearTop(page.getByText(korean));
      await rotate(page);
      await expectNearTop(page.getByText(korean));
      await page.goBack();
      await expectNearTop(page.getByText(english));
    });
  }

  test("the guestbook's address opens with it on top, and lights no button", async ({
    page,
    start,
  }) => {
    const data = folderWith();
    const { url } = await start(DELUXE_SITE, { data, env: BEHIND_PROXY });
    for (const message of "1234") await sign(url, { message });
    ownerOf(data)("approve", 1, 2, 3, 4);
    await open(page, `${url}/portfolio/guestbook`);
    await expect(page.locator("#guestbook li")).toHaveCount(4);
    await expectOnTop(page, "guestbook");
    await expect(current(page)).toHaveCount(0);
  });
});

test.describe("on a phone", () => {
  test.use({ viewport: PHONE, hasTouch: true, isMobile: true });

  test("a rotation keeps the contact card, and the project that is being read", async ({
    page,
  }) => {
    await open(page, "/portfolio/resume");
    await rotate(page);
    await expect(link(page, "Resume")).toBeInViewport({ ratio: 1 });
    await expect(current(page)).toHaveText("Contact");
    await rotate(page);

    const heading = page.getByRole("heading", { name: "Networking & Infrastructure" });
    await scrollBy(page, (await heading.boundingBox()).y - 150);
    await expect(page).toHaveURL("/portfolio/project");
    await rotate(page);
    await expect(heading).toBeInViewport();
    await rotate(page);
    await expect.poll(async () => (await heading.boundingBox()).y).toBeCloseTo(150, -1);
    await reload(page);
    expect((await heading.boundingBox()).y).toBeCloseTo(150, -1);
  });

  for (const id of ["room", "shelf"]) {
    test(`a reload keeps the ${id}, which shares another section's address`, async ({
      page,
      deluxe,
    }) => {
      await open(page, deluxe.url);
      await scrollBy(page, (await topOf(page, id)) - 60);
      await reload(page);
      await expect.poll(() => topOf(page, id)).toBeCloseTo(60, -1);
    });
  }

  test("scrolling before the script arrives is kept", async ({ page }) => {
    for (const [distance, path] of [
      [15, "/portfolio/project"],
      [-500, "/portfolio/profile"],
      [-9000, "/portfolio"],
    ]) {
      await page.goto("about:blank");
      const release = await openBeforeScript(page, "/portfolio/project");
      await expectOnTop(page, "projects");
      await scrollBy(page, distance);
      const before = await scrollTop(page);
      release();
      await hydrated(page);
      await expect(page).toHaveURL(path);
      expect(await scrollTop(page)).toBe(before);
    }
  });

  test("a deep link opens at its section while the rest is still on its way", async ({
    page,
    request,
  }) => {
    const html = await (await request.get("/portfolio/project")).text();
    const cut = html.indexOf("Encrypted Chat", html.indexOf('id="projects"'));
    const server = await serve((_, response) => {
      response.writeHead(200, { "content-type": "text/html" });
      // Without the link, as in a browser that does not hold the first paint.
      response.write(html.slice(0, cut).replace(/<link rel="expect".*?>/g, ""));
    });
    await page.route("**/static/**", () => {});
    await page.goto(server.url, { waitUntil: "commit" });
    await expectOnTop(page, "projects");
    await page.close();
    await server.close();
  });

  test("a deep link ends exactly at its section when the fonts reflow the text", async ({
    page,
    deluxe,
  }) => {
    // At this width the quote takes one more line in the pixel face.
    await page.setViewportSize({ width: 375, height: 812 });
    await open(page, `${deluxe.url}/portfolio/project`);
    await expectOnTop(page, "projects");
  });

  for (const [first, second] of [
    ["font", "script"],
    ["script", "font"],
  ]) {
    test(`a Korean deep link ends at its section when the ${first} comes before the ${second}`, async ({
      page,
      deluxe,
    }) => {
      const release = { font: await holdBack(page, "**/*.woff2") };
      release.script = await openBeforeScript(page, `${deluxe.url}/ko/portfolio/project`);
      const arrival = {
        font: () => page.waitForFunction(() => document.fonts.status === "loaded"),
        script: () => hydrated(page),
      };
      await expect(page.locator("#projects")).toBeInViewport();
      for (const file of [first, second]) {
        release[file]();
        await arrival[file]();
        await page.evaluate(nextFrame);
      }
      await expectOnTop(page, "projects");
    });
  }

  test("a scroll that the visitor interrupts leaves the address where they are", async ({
    page,
  }) => {
    await freezeTime(page);
    await open(page, "/");
    await link(page, "Contact").tap();
    await page.clock.runFor(160);
    await page.dispatchEvent("main", "wheel");
    await expect(page).toHaveURL("/portfolio/profile");
    await expect(current(page)).toHaveText("Profile");
  });

  test("a footer button tapped before the script arrives becomes the address", async ({ page }) => {
    const release = await openBeforeScript(page, "/");
    await link(page, "Projects").tap();
    release();
    await expect(page).toHaveURL("/portfolio/project");
    await expectOnTop(page, "projects");
  });

  test("Back from furniture is the room, and Home outlives a reload", async ({ page, deluxe }) => {
    await open(page, deluxe.url);
    const computer = page.getByLabel(": the computer");
    await scrollBy(page, Math.round((await computer.boundingBox()).y) - 300);
    const atRoom = await scrollTop(page);
    await computer.tap();
    await expectOnTop(page, "projects");
    await page.goBack();
    await expect.poll(() => scrollTop(page)).toBe(atRoom);
    await page.goForward();
    await expectOnTop(page, "projects");

    await reload(page);
    await link(page, "Home").tap();
    await reload(page);
    expect(await scrollTop(page)).toBe(0);
    await expect(current(page)).toHaveText("Home");
  });

  test.describe("without JavaScript", () => {
    test.use({ javaScriptEnabled: false });
    test("a deep link opens at its section", async ({ page }) => {
      await page.goto("/portfolio/project");
      await expectOnTop(page, "projects");
      await page.goto("/portfolio/resume");
      await expect(link(page, "Resume")).toBeInViewport();
    });
  });
});

test.describe("on the desktop", () => {
  test.use({ viewport: { width: 1280, height: 640 } });
  const rows = (page) => page.getByRole("region", { name: "Project" });

  test("a tab keeps its scrolling through Back and a reload, and from before the script", async ({
    page,
  }) => {
    const release = await openBeforeScript(page, "/portfolio/project");
    await rows(page).evaluate((element) => element.scrollTo(0, 90));
    release();
    await hydrated(page);
    await expect(rows(page)).toHaveJSProperty("scrollTop", 90);
    await rows(page).hover();
    await page.mouse.wheel(0, 100);
    await expect(rows(page)).toHaveJSProperty("scrollTop", 190);
    await link(page, "Profile").click();
    await expect(current(page)).toHaveText("Profile");
    await page.goBack();
    await expect(rows(page)).toHaveJSProperty("scrollTop", 190);
    await reload(page);
    await expect(rows(page)).toHaveJSProperty("scrollTop", 190);
  });

  test("a project's anchor gives way to the place that the visitor has scrolled to", async ({
    page,
    deluxe,
    consoleLog,
  }) => {
    consoleLog.allow(FRAGMENT_OVER_AUTOFOCUS);
    await open(page, `${deluxe.url}/portfolio/project#frame-diff`);
    await link(page, "Lantern").click();
    await expect(page).toHaveURL(/lantern$/);
    await page.goBack();
    await expect(link(page, "Lantern")).toBeInViewport();
  });

  test("Back, between a reload and the script, shows the earlier tab", async ({ page }) => {
    await open(page, "/portfolio/profile");
    await link(page, "Project").click();
    await expect(rows(page)).toBeVisible();
    const release = await holdBack(page, "**/static/js/*");
    await page.reload({ waitUntil: "commit" });
    await page.locator("#hompy-data").waitFor({ state: "attached" });
    await page.evaluate(() => history.back());
    await expect(page).toHaveURL("/portfolio/profile");
    release();
    await expect(current(page)).toHaveText("Profile");
  });

  test("a tab that was opened by keyboard scrolls by PageDown at once", async ({ page }) => {
    await open(page, "/portfolio");
    await link(page, "Project").press("Enter");
    await expect(rows(page)).toBeVisible();
    await page.keyboard.press("PageDown");
    await expect.poll(() => rows(page).evaluate(({ scrollTop }) => scrollTop)).toBeGreaterThan(200);
    await page.keyboard.press("Home");
    await expect(rows(page)).toHaveJSProperty("scrollTop", 0);
    await expect(link(page, "Project")).toBeFocused();
  });

  test("the focus moves to a neighbour when its element goes", async ({ page }) => {
    const start = page.getByRole("button", { name: "start", exact: true });
    await open(page, "/portfolio/profile");
    await link(page, "Project").click();
    await page.getByRole("link", { name: "View on GitHub" }).first().focus();
    await page.goBack();
    await expect(link(page, "Profile")).toBeFocused();

    await start.press("Enter");
    await link(page, "Internet Explorer").press("Enter");
    await expect(page).toHaveURL("/portfolio");
    await expect(start).toBeFocused();

    await page.getByRole("button", { name: "Play" }).click();
    await link(page, "Minimize").click();
    await page.getByRole("button", { name: "Stop the music" }).press("Enter");
    await expect(start).toBeFocused();
  });
});
