// The sample with the working desktop, a room and 1,000 posts, and then with 200 photos too.
import { readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { type Browser, chromium } from "@playwright/test";
import pLimit from "p-limit";
import { chromiumOptions, ensureChromium } from "../scripts/lib/browser.js";
import { folderWith, SAMPLE_SITE, sampleWith } from "../test/folders";
import { startHompy } from "../test/hompy";
import { coldLoad } from "./coldLoad";
import { ELEVENTY_VERSION, eleventyBuilder } from "./eleventy";
import { kB, markIfMissed, median, residentMegabytes } from "./figures";
import { manyPhotos, manyPosts, postText, withManyPosts } from "./manyPosts";
import { timedBuild } from "./timedBuild";

const [RUNS, SAVES] = [7, 9];
const [POSTS, FEW_POSTS, PHOTOS] = [1000, 100, 200];
const TARGET = {
  peer: 2,
  growth: 1.1,
  postBytes: 15_000,
  saveMs: 250,
  megabytes: { build: 400, largest: 800, server: 200 },
};
const POST = "/portfolio/diary/post-50";
const WEIGHED = ["/", "/portfolio", "/portfolio/diary", "/portfolio/diary/tag/rust", POST];

function siteWith(files: Record<string, string | Uint8Array>, settings = "") {
  const sample = readFileSync(join(SAMPLE_SITE, "hompy.yaml"), "utf8");
  const own = `url: https://example.com\ndiary: posts\ndesktop: true\nroom: study\n${settings}`;
  return sampleWith({ ...files, "hompy.yaml": `${sample}\n${own}` });
}

const start = (site: string) => startHompy([site, "--data", folderWith()]);
const row = (what: string, figure: string, isMet = true) =>
  console.log(`| ${what} | ${markIfMissed(figure, isMet)} |`);

async function pathsOf(url: string): Promise<string[]> {
  const sitemap = await (await fetch(`${url}/sitemap.xml`)).text();
  return sitemap.match(/(?<=<loc>https:\/\/example\.com)[^<]+/g) ?? [];
}

function buildTime(site: string): void {
  const eleventy = eleventyBuilder(manyPosts(POSTS));
  const rounds = Array.from({ length: RUNS }, () => {
    rmSync(join(site, ".hompy"), { recursive: true, force: true });
    return { peer: eleventy(), ...timedBuild(site) };
  });
  const ratio = median(rounds, ({ seconds, peer }) => seconds / peer);
  const peak = Math.max(...rounds.map(({ megabytes }) => megabytes));
  row(
    "`hompy build`",
    `${median(rounds, ({ seconds }) => seconds).toFixed(2)} s, ${peak.toFixed(0)} MB`,
    peak <= TARGET.megabytes.build,
  );
  row(`Eleventy ${ELEVENTY_VERSION}`, `${median(rounds, ({ peer }) => peer).toFixed(2)} s`);
  row("Hompy against Eleventy", `${ratio.toFixed(2)}×`, ratio <= TARGET.peer);
}

async function weights(site: string, browser: Browser): Promise<void> {
  const servers = await Promise.all([start(siteWith(manyPosts(FEW_POSTS))), start(site)]);
  const [few, many] = servers;
  const sent = async (url: string) =>
    Number(
      (await fetch(url, { method: "HEAD", headers: { "Accept-Encoding": "br" } })).headers.get(
        "content-length",
      ),
    );
  let grown = { path: "", bytes: 0 };
  for (const path of await pathsOf(few.url)) {
    const bytes = (await sent(many.url + path)) - (await sent(few.url + path));
    if (bytes > grown.bytes) grown = { path, bytes };
  }
  for (const layout of ["desktop", "mobile"] as const) {
    const weigh = async (origin: string, path: string) =>
      (await coldLoad(browser, { origin, path, layout, isThrottled: false })).bytes;
    let growth = 0;
    for (const path of [...WEIGHED, grown.path]) {
      growth = Math.max(growth, (await weigh(many.url, path)) / (await weigh(few.url, path)));
    }
    const [post, main] = [await weigh(many.url, POST), await weigh(many.url, "/portfolio")];
    const both = `${kB(post)} against ${kB(main)}`;
    row(
      `Most that a page has grown since 100 posts, ${layout}`,
      `${growth.toFixed(3)}×`,
      growth <= TARGET.growth,
    );
    row(`A post against Main, ${layout}`, both, post - main <= TARGET.postBytes);
  }
  await Promise.all(servers.map((server) => server.stop()));
}

async function saveTime(site: string, browser: Browser): Promise<void> {
  const server = await startHompy([site], { command: "dev" });
  const page = await browser.newPage();
  await page.goto(server.url + POST);
  let loads = 0;
  page.on("load", () => loads++);
  const times: number[] = [];
  for (let run = 0; run < SAVES; run++) {
    const text = `Saved ${run} times.`;
    const painted =
      page.evaluate<number>(`new Promise((resolve) => requestAnimationFrame(function look() {
      document.body.textContent.includes("${text}") ? setTimeout(() => resolve(Date.now())) : requestAnimationFrame(look);
    }))`);
    await page.waitForTimeout(1000);
    const saved = Date.now();
    writeFileSync(join(site, "posts/post-50.md"), `${postText(50)}\n${text}\n`);
    times.push((await painted) - saved);
  }
  const [usual, slowest] = [median(times, (time) => time), Math.max(...times)];
  row(
    "From a save to its text on screen, in `hompy dev`",
    `${usual.toFixed(0)} ms, at most ${slowest.toFixed(0)}, with ${loads} reloads`,
    usual <= TARGET.saveMs,
  );
  await Promise.all([page.close(), server.stop()]);
}

async function serving(site: string): Promise<void> {
  const server = await start(site);
  const pictures = new Set<string>();
  const limit = pLimit(16);
  let most = 0;
  async function get(path: string): Promise<void> {
    const response = await fetch(server.url + path);
    if (!response.ok) throw new Error(`${path} was answered with ${response.status}.`);
    const body = Buffer.from(await response.arrayBuffer()).toString("latin1");
    for (const address of body.match(/\/static\/pictures\/[\w.-]+/g) ?? []) pictures.add(address);
  }
  const paths = await pathsOf(server.url);
  for (let round = 0; round < 3; round++) {
    for (const all of [paths, pictures]) {
      await limit.map(all, get);
      most = Math.max(most, residentMegabytes(server.pid));
    }
  }
  const what = `\`hompy start\`, after serving ${paths.length.toLocaleString("en")} pages and ${pictures.size} pictures three times`;
  row(what, `${most.toFixed(0)} MB`, most < TARGET.megabytes.server);
  await server.stop();
}

async function inBrowser(use: (browser: Browser) => Promise<void>): Promise<void> {
  const browser = await chromium.launch({
    ...chromiumOptions(),
    executablePath: await ensureChromium(),
  });
  await use(browser).finally(() => browser.close());
}

function firstAndNextBuild(site: string, maxMegabytes = Infinity): void {
  for (const what of ["The first `hompy build`", "The next, from the cache"]) {
    const { seconds, megabytes } = timedBuild(site);
    row(what, `${seconds.toFixed(1)} s, ${megabytes.toFixed(0)} MB`, megabytes <= maxMegabytes);
  }
}

export async function postFigures(): Promise<void> {
  const site = siteWith(manyPosts(POSTS));
  console.log("| With 1,000 posts | |\n|---|---|");
  buildTime(site);
  await inBrowser(async (browser) => {
    await saveTime(site, browser);
    await weights(site, browser);
  });
  console.log("\n| The deluxe example with 4,000 posts | |\n|---|---|");
  firstAndNextBuild(withManyPosts(4000), TARGET.megabytes.largest);
}

export async function photoFigures(): Promise<void> {
  const site = siteWith({ ...manyPosts(POSTS), ...(await manyPhotos(PHOTOS)) }, "album: photos\n");
  console.log("| With 1,000 posts and 200 photos | |\n|---|---|");
  firstAndNextBuild(site);
  await serving(site);
}
