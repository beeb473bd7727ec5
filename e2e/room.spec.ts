import { ROOM_STYLES } from "../src/model/room/presets";
import { folderWith } from "../test/folders";
import { expectNoViolations } from "./support/axe";
import { allOf, DESKTOP, expect, freezeTime, open, PHONE, ROUTES, test } from "./support/fixtures";
import { findMisfits } from "./support/misfits";
import { isUncovered, siteWithMusic } from "./support/music";
import { pictureOf, sampleAnd, sign, thing } from "./support/room";

const THINGS = [
  ["diploma", "Profile", "#profile"],
  ["computer", "Project", "#projects"],
  ["printer", "Resume", "#contact"],
  ["notebook", "Guestbook", "#guestbook"],
];

test("by keyboard, each thing opens its tab, and the stereo plays", async ({ page, deluxe }) => {
  await open(page, `${deluxe.url}/portfolio`);
  for (const [name, tab] of THINGS) {
    await thing(page, name).press("Enter");
    await expect(page.getByRole("region", { name: tab })).toBeVisible();
    await expect(page.getByRole("link", { name: tab, exact: true })).toBeFocused();
    await page.goBack();
  }
  await thing(page, "stereo").press("Space");
  await expect(page.locator("[data-status=playing]")).toBeVisible();
  await expect(thing(page, "stereo")).toHaveAttribute("aria-pressed", "true");
});

test.describe("on the narrowest phone", () => {
  test.use({
    viewport: { width: 320, height: 568 },
    hasTouch: true,
    isMobile: true,
    contextOptions: { reducedMotion: "reduce" },
  });

  for (const style of ROOM_STYLES) {
    test(`each thing of the ${style} can be tapped, and nothing moves`, async ({ page, start }) => {
      await open(page, (await start(sampleAnd(`room: ${style}\nguestbook: true`))).url);
      for (const [name, , section] of THINGS) {
        await thing(page, name).tap();
        await expect(page.locator(section)).toBeFocused();
        await expect(page.locator(section)).toBeInViewport();
      }
      await thing(page, "stereo").tap();
      await expect(page.locator("audio")).toHaveJSProperty("paused", false);
      expect(await page.evaluate(() => document.getAnimations().length)).toBe(0);
      await expectNoViolations(page);
    });

    test(`in the ${style} no label is on the picture, and no targets overlap`, async ({
      page,
      start,
    }) => {
      const data = folderWith();
      const { url } = await start(sampleAnd(`room: ${style}\nguestbook: true\ndesktop: true`), {
        data,
      });
      await sign(
        url,
        data,
        ["A", "B", "C"].map((name) => ({ name, message: "Hi" })),
        [1, 2, 3],
      );
      await open(page, url);
      await pictureOf(page).evaluate((one) => one.scrollIntoView({ block: "center" }));
      await expect(page.getByLabel("from the guestbook")).toHaveCount(3);
      const picture = await pictureOf(page).boundingBox();
      for (const label of await allOf(page.locator("[data-spot] span")))
        expect((await label.boundingBox()).y).toBeGreaterThan(picture.y + picture.height);

      // Each target in the picture, and whether its middle and its corners answer for it.
      const targets = await page.locator("[data-room] :is(a, button)").evaluateAll(
        (all, { x, y }) =>
          all.map((one) => {
            const { left, top, width, height } = getComputedStyle(one, "::before");
            const box = one.querySelector("span")
              ? new DOMRect(
                  x + parseFloat(left),
                  y + parseFloat(top),
                  parseFloat(width),
                  parseFloat(height),
                )
              : one.getBoundingClientRect();
            const points = [box.left + 3, box.right - 3].flatMap((across) =>
              [box.top + 3, box.bottom - 3].map((down) => document.elementFromPoint(across, down)),
            );
            return {
              name: one.ariaLabel,
              side: Math.min(box.width, box.height),
              isOwn: points.every((hit) => hit === one),
              hasButton: !!one.querySelector("span"),
            };
          }),
        picture,
      );
      expect(targets.length).toBeGreaterThan(9);
      expect(targets.filter(({ isOwn }) => !isOwn)).toEqual([]);
      expect(targets.filter(({ side, hasButton }) => side < 24 && !hasButton)).toEqual([]);
    });
  }

  test("the stereo is lit while it plays, and no longer", async ({ page, deluxe }) => {
    await open(page, deluxe.url);
    const stereo = thing(page, "stereo");
    const look = () =>
      stereo.evaluate((spot) => [
        getComputedStyle(spot, "::after").content,
        getComputedStyle(spot.firstChild).backgroundColor,
      ]);
    const unlit = await look();
    await stereo.tap();
    await expect(page.locator("audio")).toHaveJSProperty("paused", false);
    await expect.poll(look).toEqual(['""', "rgb(255, 216, 77)"]);
    await stereo.tap();
    await expect.poll(look).toEqual(unlit);
  });
});

for (const style of ROOM_STYLES) {
  test(`each label of the ${style} answers for its own thing`, async ({ page, start }) => {
    const { url } = await start(sampleAnd(`room: ${style}\nguestbook: true`));
    await open(page, `${url}/portfolio`);
    await pictureOf(page).evaluate((one) => one.scrollIntoView({ block: "center" }));
    const labels = await page.locator("[data-spot] span").all();
    expect(labels).toHaveLength(5);
    for (const label of labels) {
      expect.soft(await label.evaluate(isUncovered), await label.textContent()).toBe(true);
    }
  });
}

for (const [layout, viewport] of Object.entries({ desktop: DESKTOP, phone: PHONE })) {
  test(`on a ${layout}, furniture opens the diary, the album and the game`, async ({
    page,
    deluxe,
  }) => {
    await page.setViewportSize(viewport);
    await open(page, `${deluxe.url}/portfolio`);
    for (const [name, shown] of [
      ["bookshelf", page.getByRole("link", { name: /shadows/i })],
      ["frame", page.getByRole("link", { name: /seoul/i })],
      ["arcade cabinet", page.getByRole("grid")],
    ]) {
      await thing(page, name).press("Enter");
      await expect(page).toHaveURL(/diary|album|mines/);
      await expect(shown.first()).toBeVisible();
      await page.goBack();
    }
  });
}

test("a thing with no tab is just furniture, and a provider's song is a link on a phone", async ({
  page,
  start,
}) => {
  const folder = siteWithMusic(undefined, {
    "hompy.yaml": "room: true\nmusic: youtu.be/abcDEF_12-3",
  });
  await page.setViewportSize(PHONE);
  await open(page, (await start(folder)).url);
  await expect(thing(page, "")).toHaveText(["Resume", "Music"]);
  await expect(thing(page, "stereo")).toHaveAttribute("href", /youtube\.com/);
});

test("the sky follows the visitor's own clock, and the art keeps whole pixels", async ({
  page,
  deluxe,
}) => {
  // 04:59 in Seoul.
  await freezeTime(page, "2026-03-01T19:59:00Z");
  await open(page, `${deluxe.url}/portfolio`);
  const sky = page.locator("img[src*=sky-]");
  for (const [name, stay] of [
    ["night", "01:00"],
    ["dawn", "03:00:00"],
    ["day", "09:00:00"],
    ["dusk", "03:00:00"],
    ["night", 1],
  ]) {
    await expect(sky).toHaveAttribute("src", new RegExp(`sky-${name}-`));
    await page.clock.fastForward(stay);
  }
  for (const size of [{ width: 1100, height: 600 }, DESKTOP, { width: 2560, height: 1440 }]) {
    await page.setViewportSize(size);
    expect([640, 960]).toContain((await sky.boundingBox()).width);
  }
  await expect(sky).toHaveCSS("image-rendering", "pixelated");
});

test("if the room's chunk fails, the rest of the page works", async ({
  page,
  deluxe,
  consoleLog,
}) => {
  consoleLog.allow(/ERR_FAILED/);
  await page.route("**/js/room-*", (route) => route.abort());
  await open(page, `${deluxe.url}/portfolio`);
  await page.getByRole("button", { name: "Play" }).click();
  await expect(page.locator("[data-status=playing]")).toBeVisible();
});

test("the deluxe example passes axe and fits, on every route and in both layouts", async ({
  page,
  deluxe,
}) => {
  test.slow();
  const { url } = deluxe;
  const views = [
    ...[...ROUTES, "/portfolio/guestbook"].map((path) => [path, DESKTOP]),
    ["/portfolio", { width: 1100, height: 600 }],
    ...[320, 390, 768, 1099].map((width) => ["/", { width, height: 844 }]),
  ];
  for (const [path, viewport] of views) {
    await page.setViewportSize(viewport);
    await open(page, url + path);
    expect.soft(await page.evaluate(findMisfits), `${path} at ${viewport.width}`).toEqual([]);
    await expectNoViolations(page);
  }
});

test.describe("without JavaScript", () => {
  test.use({ javaScriptEnabled: false });

  test("the room is there, its links work, and the guestbook says what it needs", async ({
    page,
    deluxe,
  }) => {
    await page.goto(`${deluxe.url}/portfolio`);
    await expect(page.getByRole("img", { name: "Robin Example's room" })).toBeVisible();
    await page.getByRole("link", { name: "the notebook" }).click();
    await expect(page.getByRole("region", { name: "Guestbook" })).toHaveText(/needs JavaScript/);
    await expect(page.getByRole("button", { name: "Sign" })).toHaveCount(0);
  });
});
