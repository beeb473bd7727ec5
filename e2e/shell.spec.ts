// What lies around the working desktop's windows: boot, the taskbar and its panels.
import {
  dragBetween,
  dragWindow,
  expectBox,
  icon,
  openIcons,
  windowNamed,
} from "./support/desktop";
import { expect, freezeTime, link, open, STILL, test } from "./support/fixtures";
import { button, isUncovered, siteWithMusic, standInProviders } from "./support/music";

test.use(STILL);

const startMenu = (page) => page.getByRole("navigation", { name: "Start menu" });

test("the boot screen names the owner and their title, and a returning visitor does not wait", async ({
  page,
  deluxe,
}) => {
  await freezeTime(page);
  await open(page, deluxe.url);
  await expect(page.getByText("Graphics Programmer")).toBeVisible();
  await expect
    .poll(() =>
      page.evaluate(
        () =>
          [...document.fonts].filter(
            ({ family, status }) => family === "Boot" && status === "loaded",
          ).length,
      ),
    )
    .toBe(2);
  await expect(link(page, "Resume (PDF)")).toHaveAttribute("href", "/resume.pdf");
  await expect(page).toHaveURL(`${deluxe.url}/`);
  await page.keyboard.press("Enter");
  await expect(link(page, "Open my portfolio")).toBeFocused();
  await expect(page.getByText("Robin Example", { exact: true })).toBeVisible();

  await page.goto(deluxe.url);
  await expect(page).toHaveURL(/\/home$/);
});

test("a double-click on the way to the portfolio presses nothing in it", async ({
  page,
  deluxe,
}) => {
  await open(page, `${deluxe.url}/home`);
  await link(page, "Open my portfolio").hover();
  await page.waitForLoadState("networkidle");
  const { x, y } = await link(page, "Open my portfolio").boundingBox();
  await page.mouse.click(x + 200, y + 5);
  await expect(windowNamed(page, "Portfolio")).toBeVisible();
  await page.evaluate(() => document.addEventListener("click", () => console.log("a stray click")));
  await page.mouse.down({ clickCount: 2 });
  await page.mouse.up({ clickCount: 2 });
  await expect(page).toHaveURL(/\/portfolio$/);
});

test("the start menu searches the whole site, and fetches nothing of the index before that", async ({
  page,
  deluxe,
}) => {
  const asked = [];
  page.on("request", (request) =>
    asked.push(...(/(search|files)\/\w+(?=\.json)/.exec(request.url())?.slice(0, 1) ?? [])),
  );
  await open(page, `${deluxe.url}/home`);
  await button(page, "start").click();
  await expect(startMenu(page)).toContainText("Robin ExampleGraphics Programmer");
  expect(asked).toEqual([]);
  const search = page.getByRole("searchbox");
  await expect(search).toBeFocused();
  await search.fill("landlord");
  await expect(startMenu(page).getByRole("link", { name: /^The landlord/ })).toBeVisible();
  expect(asked.map((name) => name.replace(/\d+/, "N"))).toEqual([
    "search/starts",
    "search/N",
    "files/N",
  ]);
  for (const [query, title] of [
    ["첫눈", /^Thesis handed in/],
    ["particle system", /^Resume/],
    ["encore", /^Encore/],
    ["term", /^Terminal/],
    ["planets", /^About me/],
    ["email", /^Mail/],
  ]) {
    await search.fill(query);
    await expect(startMenu(page).getByRole("link").first()).toHaveAccessibleName(title);
  }
  await search.fill("tools");
  await expect(startMenu(page).getByRole("link", { name: /^frame-diff Tools/ })).toBeVisible();
  await search.fill("denoiser <b>");
  await expect(startMenu(page).getByRole("status")).toHaveText('Nothing matches "denoiser <b>".');
  await search.fill("tilewright");
  await expect(startMenu(page).getByRole("link")).toContainText([/^Run Tilewright/, /^Tilewright/]);
  await search.fill("pebble");
  await search.press("Enter");
  await expect(windowNamed(page, "Pebble")).toBeVisible();
  await expect(startMenu(page)).toHaveCount(0);
});

test("on the Korean site, the start menu also finds apps and tabs by their English names", async ({
  page,
  deluxe,
}) => {
  await open(page, `${deluxe.url}/ko/home`);
  await page.locator("footer [aria-expanded]").first().click();
  for (const [query, path] of [
    ["mines", "/home/mines"],
    ["minesweeper", "/home/mines"],
    ["Terminal", "/home/terminal"],
    ["guestbook", "/portfolio/guestbook"],
  ]) {
    await page.getByRole("searchbox").fill(query);
    await expect(page.locator("[data-panel] a").first()).toHaveAttribute("href", `/ko${path}`);
  }
});

test("Log Off keeps the windows behind a welcome screen, and Turn Off closes them", async ({
  page,
  deluxe,
}) => {
  await openIcons(page, deluxe, "Mines");
  await button(page, "start").click();
  await link(page, "Log Off").click();
  await expect(page.getByRole("heading", { name: "welcome" })).toBeVisible();
  await page.getByRole("link", { name: /Robin Example.*1 open window$/ }).click();
  await expect(windowNamed(page, "Mines")).toBeVisible();
  await button(page, "start").click();
  await link(page, "Turn Off").click();
  await expect(page.getByText("0x000000E2")).toBeVisible();
  await page.keyboard.press("a");
  await expect(icon(page, "Mines")).toBeVisible();
  await expect(page.getByRole("dialog")).toHaveCount(0);
});

test("the tray has the visitor's calendar, and the one player's volume", async ({
  page,
  deluxe,
}) => {
  await page.clock.setFixedTime("2024-01-31T20:00:00Z");
  await open(page, `${deluxe.url}/portfolio`);
  await button(page, "5:00 AM").click();
  const calendar = page.getByRole("region", { name: "Calendar" });
  await expect(
    calendar.getByRole("table", { name: "February 2024" }).getByRole("row").nth(5),
  ).toHaveText("252627282912");
  await expect(calendar.locator("[aria-current]")).toHaveText("1");
  await button(calendar, "Previous month").dblclick();
  await expect(calendar).toContainText("December 2023");
  await page.keyboard.press("Escape");
  await expect(button(page, "5:00 AM")).toBeFocused();

  await button(page, "Volume").click();
  await page.locator("footer").getByRole("slider").fill("0.6");
  await page.getByRole("checkbox", { name: "Mute" }).check();
  const player = page.getByRole("region", { name: "Music player" });
  await expect(player.getByRole("slider")).toHaveValue("0.6");
  await expect(button(player, "Mute")).toHaveAttribute("aria-pressed", "true");
});

test("a provider's player is a window that stays on top while it plays, and pauses when minimized", async ({
  page,
  start,
}) => {
  await standInProviders(page);
  const music = [
    { title: "One", url: "https://youtu.be/abcDEF_12-3" },
    { title: "Two", url: "https://vimeo.com/123" },
  ];
  const { url } = await start(siteWithMusic(music, { "hompy.yaml": { music, desktop: true } }));
  const expectPlaying = (isPlaying) =>
    expect.poll(() => page.evaluate(() => window.deck?.isPlaying)).toBe(isPlaying);
  await open(page, `${url}/portfolio`);
  await button(page, "Play").click();
  await expectPlaying(true);
  const media = windowNamed(page, "One");
  await media.locator("iframe").evaluate((frame) => Object.assign(frame, { isFirst: true }));
  await dragWindow(page, media, -500, -300);
  const box = await media.boundingBox();
  await dragBetween(page, [box.x + box.width, box.y + box.height], [box.x, box.y]);
  await expectBox(media.locator("iframe"), { width: 220, height: 201 });
  await link(page, "Resume").click();
  expect(await media.evaluate(isUncovered)).toBe(true);
  await expect(link(media, "YouTube terms")).toBeVisible();

  await button(media, "Minimize").click();
  await expectPlaying(false);
  await button(page, "Play").click();
  await expect(media).toBeVisible();
  await expectPlaying(true);
  await button(page, "Play").click();
  await expect.poll(() => media.evaluate(isUncovered)).toBe(false);

  await button(page, "Play").click();
  await button(page, "start").click();
  await link(page, "Log Off").click();
  await expect(page.getByRole("region", { name: "Media window" })).toBeVisible();
  await page.getByRole("link", { name: /^Ada/ }).click();
  await expect(media.locator("iframe")).toHaveJSProperty("isFirst", true);
  await expect(page).toHaveURL(/\/portfolio\/resume$/);
  const place = await media.boundingBox();
  await button(page, "Next").click();
  await expectBox(windowNamed(page, "Two"), place);
  await expectPlaying(true);
  await button(windowNamed(page, "Two"), "Close").click();
  await expect(page.locator("iframe[src*=vimeo]")).toHaveCount(0);
  await expect(button(page, "Play")).toHaveAttribute("aria-pressed", "false");
});
