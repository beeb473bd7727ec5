import { readFileSync } from "node:fs";
import { sampleWith } from "../test/folders";
import { nonEmpty } from "../test/nonEmpty";
import { DESKTOP, expect, freezeTime, link, open, PHONE, STILL, test } from "./support/fixtures";
import { button } from "./support/music";

const CHUNK = "**/static/js/file-*";
const audio = (page) => page.locator("audio");
const timeOf = (page) => audio(page).evaluate((element) => element.currentTime);

async function expectPlaying(page) {
  await expect(button(page, "Play")).toHaveAttribute("aria-pressed", "true");
  await expectTimeToAdvance(page);
}

async function expectTimeToAdvance(page) {
  const before = await timeOf(page);
  await expect.poll(() => timeOf(page)).toBeGreaterThan(before);
}

async function play(page, url = "/portfolio") {
  await open(page, url);
  await button(page, "Play").click();
  await expectPlaying(page);
}

test.use(STILL);

test("the stand-in loop is fetched only on Play, and loops at volume 0.1", async ({
  page,
  request,
}) => {
  const requests = [];
  page.on("request", (sent) => requests.push(sent.url()));
  await open(page, "/portfolio");
  await page.waitForLoadState("networkidle");
  expect(nonEmpty(requests).filter((url) => /\.mp3|js\/file-/.test(url))).toEqual([]);
  await expect(page.getByText("stand-in loop")).toBeVisible();
  await expect(button(page, "Play")).toHaveAttribute("aria-pressed", "false");

  await button(page, "Play").click();
  await expectPlaying(page);
  const { duration, src, ...rest } = await audio(page).evaluate(
    ({ duration, src, volume, muted, controls }) => ({ duration, src, volume, muted, controls }),
  );
  expect(rest).toEqual({ volume: 0.1, muted: false, controls: false });
  expect(duration).toBeGreaterThanOrEqual(20);
  expect((await (await request.get(src)).body()).length).toBeLessThan(300_000);

  await audio(page).evaluate((element) => {
    element.currentTime = element.duration - 0.5;
  });
  expect(await timeOf(page)).toBeGreaterThan(20);
  await expect.poll(() => timeOf(page)).toBeLessThan(10);
  await expectPlaying(page);
});

test("play and stop both toggle; previous and next do nothing", async ({ page }) => {
  await play(page);
  for (const [name, paused] of [
    ["Previous", false],
    ["Next", false],
    ["Stop", true],
    ["Next", true],
    ["Stop", false],
    ["Play", true],
    ["Play", false],
  ]) {
    const before = await timeOf(page);
    await button(page, name).click();
    await expect(audio(page)).toHaveJSProperty("paused", paused);
    await expect(button(page, "Play")).toHaveAttribute("aria-pressed", String(!paused));
    expect(await timeOf(page)).toBeGreaterThanOrEqual(before);
  }
});

test("mute and volume hold, also when set before Play", async ({ page }) => {
  await open(page, "/portfolio");
  const slider = page.getByRole("slider", { name: "Volume" });
  expect(await slider.evaluate(({ min, max, step, value }) => [min, max, step, value])).toEqual([
    "0",
    "1",
    "0.01",
    "0.1",
  ]);
  await slider.press("ArrowRight");
  await button(page, "Mute").click();
  await expect(button(page, "Mute").locator("svg")).toHaveAttribute("data-glyph", "muted");
  await button(page, "Play").click();
  await expect(audio(page)).toHaveJSProperty("muted", true);
  await expect(audio(page)).toHaveJSProperty("volume", 0.11);

  await button(page, "Mute").click();
  await slider.press("End");
  await expect(button(page, "Mute").locator("svg")).toHaveAttribute("data-glyph", "sound");
  await expect(audio(page)).toHaveJSProperty("muted", false);
  await expect(audio(page)).toHaveJSProperty("volume", 1);
});

test("it plays on across screens and layouts, where a small control stops it", async ({ page }) => {
  await play(page);
  await page.getByRole("link", { name: "Profile" }).click();
  await expectPlaying(page);
  await page.setViewportSize(PHONE);
  await expect(button(page, "Stop the music")).toBeInViewport();
  await expectTimeToAdvance(page);
  await page.setViewportSize(DESKTOP);
  await page.getByRole("link", { name: "Close" }).click();
  await expectTimeToAdvance(page);
  await page.getByRole("button", { name: "start" }).click();
  await page.getByRole("link", { name: "Turn Off" }).click();
  await expect(page.getByText("0x000000E2")).toBeVisible();
  await expect(button(page, "Stop the music")).toBeInViewport();
  await page.keyboard.press("x");
  await expect(page).toHaveTitle("Kernel Booting...");
  await button(page, "Stop the music").click();
  await expect(audio(page)).toHaveJSProperty("paused", true);
});

test("the tray shows whether the sound is on, and that pressing it stops the song", async ({
  page,
}) => {
  await play(page);
  const tray = button(page, "Stop the music");
  const glyphs = () =>
    tray.locator("svg").evaluateAll((all) => all.map(({ dataset }) => dataset.glyph));
  for (const state of ["muted", "sound"]) {
    await button(page, "Mute").click();
    await link(page, "Minimize").click();
    await expect.poll(glyphs).toEqual([state, "stop"]);
    await page.goBack();
  }
  await link(page, "Minimize").click();
  await tray.click();
  await expect(audio(page)).toHaveJSProperty("paused", true);
});

test("the owner's own file replaces the stand-in", async ({ page, start }) => {
  const folder = sampleWith({
    "hompy.yaml": "music: { title: Mine, url: My Song.mp3 }",
    "My Song.mp3": readFileSync("src/web/site/features/music/stand-in-loop.mp3"),
  });
  await play(page, `${(await start(folder)).url}/portfolio`);
  await expect(audio(page)).toHaveAttribute("src", /\/song-.*\.mp3$/);
  await expect(page.getByText("stand-in loop")).toBeHidden();
});

test("a chunk that fails is named, and Retry fetches it again", async ({ page, consoleLog }) => {
  consoleLog.allow(/ERR_FAILED/);
  await page.route(CHUNK, (route) => route.abort(), { times: 1 });
  await open(page, "/portfolio");
  await button(page, "Play").click();
  await expect(page.getByRole("alert")).toHaveText(
    /^Loading chunk \d+ failed\. \(error: http:\/\/127\.0\.0\.1:\d+\/static\/js\/file-[\w-]+\.js\)/,
  );
  await expect(button(page, "Play")).toHaveAttribute("aria-pressed", "false");
  await button(page, "Retry").click();
  await expectPlaying(page);
  await expect(page.getByRole("alert")).toBeHidden();
  await expect(button(page, "Play")).toBeFocused();
});

test("a chunk times out after 120 seconds", async ({ page }) => {
  await freezeTime(page);
  await page.route(CHUNK, () => {});
  await open(page, "/portfolio");
  await button(page, "Play").click();
  await page.clock.runFor(119_999);
  await expect(page.getByRole("alert")).toBeHidden();
  await page.clock.runFor(1);
  await expect(page.getByRole("alert")).toContainText(/Loading chunk \d+ failed\. \(timeout: http/);
});

test("a song that fails says so, and can be tried again", async ({ page, consoleLog }) => {
  consoleLog.allow(/status of 404/);
  await page.route("**/*.mp3", (route) => route.fulfill({ status: 404 }), { times: 1 });
  await open(page, "/portfolio");
  await button(page, "Play").click();
  await expect(page.getByRole("alert")).toContainText("The song could not be played.");
  await button(page, "Retry").click();
  await expectPlaying(page);
});

test("the failure's balloon closes, and Play then tries again", async ({ page, consoleLog }) => {
  consoleLog.allow(/status of 404/);
  await page.setViewportSize({ width: 1280, height: 600 });
  await page.route("**/*.mp3", (route) => route.fulfill({ status: 404 }), { times: 1 });
  await open(page, "/portfolio");
  await button(page, "Play").click();
  await button(page.getByRole("alert"), "Close").click();
  await expect(page.getByRole("alert")).toHaveCount(0);
  await expect(button(page, "Play")).toBeFocused();
  await button(page, "Play").click();
  await expectPlaying(page);
});
