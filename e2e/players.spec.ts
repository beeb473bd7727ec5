// Video, terminal recordings and diagrams in a post.
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { brotliCompressSync } from "node:zlib";
import { buildForCloudflare, startWorker } from "../test/cloudflare/runtime";
import { folderWith } from "../test/folders";
import { runHompy } from "../test/hompy";
import { media, SECRET_CAST } from "../test/work";
import { expectNoViolations } from "./support/axe";
import {
  test as base,
  DESKTOP,
  expect,
  link,
  open,
  PHONE,
  STILL,
  shared,
} from "./support/fixtures";
import { button, expectStatus, standInProviders } from "./support/music";

const PLAYER_BYTES = 6000;
const POST = `![Clip](a.webm)

![Build](a.cast)

![Talk](https://youtu.be/a1B2c3D4e5F?t=7)

\`\`\`mermaid
graph LR; First --> Second --> Third --> Fourth --> Fifth --> Sixth
\`\`\``;
const siteWith = (post = POST, app = "https://a.example/") =>
  folderWith({
    "resume.json": { basics: { name: "Ada" }, projects: [{ name: "Dial", featured: true, app }] },
    "hompy.yaml": "diary: posts\ndesktop: true\nlanguages: [en, ko]",
    "posts/2024-01-01-a.md": post,
    "posts/2024-01-02-plain.md": "Only text",
    "posts/a.webm": media("screen.webm"),
    "posts/a.cast": SECRET_CAST,
  });
const test = base.extend({ site: shared(() => siteWith()) });
test.use(STILL);

const PATH = "/portfolio/diary/a";
const screen = (page) => page.locator("code[data-columns]");
const videoState = (page) =>
  page.locator("video").evaluate(({ paused, currentTime }) => ({ paused, currentTime }));

async function expectSeeks(page) {
  await expect.poll(async () => (await videoState(page)).currentTime).toBeGreaterThan(0);
  const reached = await page.locator("video").evaluate(async (video) => {
    video.pause();
    video.currentTime = 3;
    await new Promise((resolve) => video.addEventListener("seeked", resolve));
    return video.currentTime;
  });
  expect(reached).toBe(3);
}

test("a video fetches nothing until it is played, keeps its space, and pauses the music", async ({
  page,
  site,
}) => {
  const requests = [];
  page.on(
    "request",
    (request) =>
      /(video|recording)-.*\.(webm|json)/.test(request.url()) &&
      request.url().includes("/embeds/") &&
      requests.push(request.url()),
  );
  await open(page, site.url + PATH);
  await button(page, "Play").click();
  await expectStatus(page, "playing");
  expect(requests).toEqual([]);
  const box = await page.locator("video").boundingBox();
  expect(box.width / box.height).toBeCloseTo(16 / 9, 1);

  await link(page, "Play Clip").press("Enter");
  await expectStatus(page, "paused");
  await expect(page.locator("video")).toBeFocused();
  await expectSeeks(page);
  expect(await page.locator("video").boundingBox()).toEqual(box);
  await button(page, "Play").click();
  await expectStatus(page, "playing");
  await page.locator("video").press("Space");
  await expectStatus(page, "paused");
});

test("a video seeks on Cloudflare @full", async ({ page }) => {
  const worker = await startWorker(buildForCloudflare(siteWith()));
  try {
    await open(page, worker.url + PATH);
    await link(page, "Play Clip").click();
    await expectSeeks(page);
  } finally {
    await page.close();
    await worker.stop();
  }
});

test("YouTube is contacted only after a click", async ({ page, site }) => {
  const { requests } = await standInProviders(page);
  await open(page, site.url + PATH);
  const play = page.getByRole("link", { name: "Play Talk" });
  await play.hover();
  expect(requests).toEqual([]);
  await play.click();
  await expect
    .poll(() => requests)
    .toEqual([expect.stringMatching(/youtube-nocookie.com\/embed\/a1B2c3D4e5F.*start=7/)]);
  await expect(page.locator("iframe[title=Talk]")).toBeFocused();
});

test("with the network cut, each player says so, and plays once it is back", async ({
  page,
  site,
  consoleLog,
}) => {
  consoleLog.allow(/Failed to load resource/);
  await open(page, site.url + PATH);
  await page.route(/embeds\/(video|recording)/, (route) => route.abort());
  await link(page, "Play Clip").click();
  await button(page, "Play Build").click();
  await expect(page.getByRole("alert")).toHaveText([
    "This video did not play.",
    "Not loaded. Try again.",
  ]);
  await page.getByRole("link", { name: "Play Clip" }).press("Enter");
  await expect(page.getByRole("link", { name: "Play Clip" })).toBeFocused();
  await page.unrouteAll();
  await page.getByRole("link", { name: "Play Clip" }).click();
  await expectSeeks(page);
  await button(page, "Play Build").click();
  await expect(screen(page)).toContainText("step one");
});

test("a recording plays, pauses and seeks by keyboard, and its text can be selected", async ({
  page,
  site,
}) => {
  await page.clock.install();
  await open(page, site.url + PATH);
  await expect(screen(page)).toContainText("끝 <i>done</i>");
  const box = await screen(page).boundingBox();
  const position = page.getByRole("slider", { name: "Position" });
  await position.press("Home");
  await expect(screen(page)).toHaveText("$");
  await page.clock.pauseAt(Date.now() + 60_000);
  await button(page, "Play Build").press("Enter");
  await page.clock.runFor(800);
  await expect(screen(page)).toHaveText("$ step one");
  await button(page, "Pause Build").press("Enter");
  await page.clock.runFor(5000);
  await screen(page)
    .getByText("step one")
    .dblclick({ position: { x: 28, y: 6 } });
  expect(await page.evaluate(() => `${getSelection()}`.trim())).toBe("step");
  expect((await screen(page).boundingBox()).height).toBe(box.height);
  await page.emulateMedia({ media: "print" });
  await expect(screen(page)).toContainText("done");
  await page.emulateMedia({ media: "screen" });
  await button(page, "Play Build").click();
  await page.clock.runFor(3000);
  await expect(position).toHaveAttribute("aria-valuetext", "0:04 / 0:04");
  await expect(button(page, "Play Build")).toBeFocused();
});

test("they pass axe and fit, in both layouts and languages, also after navigating there", async ({
  page,
  site,
}) => {
  for (const [viewport, prefix] of [
    [DESKTOP, ""],
    [PHONE, "/ko"],
  ]) {
    await page.setViewportSize(viewport);
    await open(page, `${site.url}${prefix}/portfolio/diary`);
    await page.locator(`a[href$="${PATH}"]`, { hasText: /^A$/ }).click();
    const diagram = page.getByRole("img", { name: "graph LR; First" });
    await diagram.scrollIntoViewIfNeeded();
    await expect.poll(() => diagram.evaluate((image) => image.naturalWidth)).toBeGreaterThan(500);
    await expect(screen(page)).toHaveCSS("white-space", "pre");
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBeLessThanOrEqual(
      viewport.width,
    );
    await expectNoViolations(page);
  }
});

test.describe("without script", () => {
  test.use({ javaScriptEnabled: false });
  test("the last screen shows, a video has its controls, and YouTube is a link", async ({
    page,
    site,
  }) => {
    await page.goto(site.url + PATH);
    await expect(screen(page)).toContainText("done");
    await expect(page.getByRole("slider")).toHaveCount(0);
    await expect(page.locator("video")).toHaveAttribute("controls");
    await expect(page.getByRole("link", { name: "Play Talk" })).toHaveAttribute(
      "href",
      /youtube.com\/watch/,
    );
  });
});

test("each player is small, and only the sites and pages that have one carry it @full", () => {
  const [full, plain] = [siteWith(), siteWith("Text", "")].map((site) => {
    const out = folderWith();
    runHompy(["build", site, "--out", out]);
    return out;
  });
  const read = (out, path) => readFileSync(join(out, path), "utf8");
  const filesOf = (out) =>
    readdirSync(out, { recursive: true }).filter((name) => /\.(js|json|html)$/.test(name));
  const { chunks } = JSON.parse(
    /id="hompy-data">(.*)<\/script>/.exec(read(full, "home/mines/index.html"))[1],
  );
  for (const name of ["video", "recording", "diagram", "demo", "runApp"]) {
    const { url, imports = [], resourcesUrl } = chunks[name];
    const own = [url, ...imports, resourcesUrl].filter(
      (one) => !filesOf(plain).includes(one.slice(1)),
    );
    const bytes = own.reduce((sum, one) => sum + brotliCompressSync(read(full, one)).length, 0);
    expect(bytes, name).toBeGreaterThan(500);
    expect(bytes, name).toBeLessThanOrEqual(PLAYER_BYTES);
  }
  const marks = /data-run|allow-pointer-lock|picture-in-picture|"Diagram"/;
  expect(filesOf(plain).filter((name) => marks.test(read(plain, name)))).toEqual([]);
  expect(
    [PATH, "/portfolio/diary/plain"].map((path) => marks.test(read(full, `${path}/index.html`))),
  ).toEqual([true, false]);
});
