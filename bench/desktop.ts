// The working desktop's weight, and the smoothness of a drag.
import type { Browser, Page } from "@playwright/test";
import { DELUXE_SITE, folderWith, SAMPLE_SITE, sampleWith, withDesktop } from "../test/folders";
import { startHompy } from "../test/hompy";
import {
  APP_LABELS,
  appBytes,
  bytesDuring,
  COUNT_RENDERS,
  DESKTOP_BUDGET,
  desktopBytes,
  openSixWindows,
  takeRenders,
} from "./desktopProbes";
import { kB, markIfMissed, median } from "./figures";
import { manyPosts, postText } from "./manyPosts";

const DRAGS = 5;
const DRAG_MS = 3000;
const FRAME_MS = 1000 / 60;
const SLOWDOWN = 4;
const POSTS = 1000;

const row = (...cells: string[]) => console.log(`| ${cells.join(" | ")} |`);

export async function serving<Result>(folder: string, use: (url: string) => Promise<Result>) {
  const server = await startHompy([folder, "--data", folderWith()]);
  return use(server.url).finally(() => server.stop());
}

async function onDesktop<Result>(
  browser: Browser,
  url: string,
  use: (page: Page) => Promise<Result>,
) {
  const page = await browser.newPage({ viewport: { width: 1440, height: 900 } });
  await page.addInitScript(COUNT_RENDERS);
  await page.goto(`${url}/home`, { waitUntil: "networkidle" });
  return use(page).finally(() => page.close());
}

const RECORD_FRAMES = `window.frameTimes = [];
  requestAnimationFrame(function tick(time) { window.frameTimes?.push(time) && requestAnimationFrame(tick); }), 0`;

/** Drags the front window round a circle, over the others, with a move every 8 ms. */
async function drag(page: Page) {
  const devTools = await page.context().newCDPSession(page);
  const { x = 0, y = 0 } = (await page.locator("[data-window][data-active]").boundingBox()) ?? {};
  await page.mouse.move(x + 200, y + 14);
  await devTools.send("Emulation.setCPUThrottlingRate", { rate: SLOWDOWN });
  await takeRenders(page);
  await page.mouse.down();
  await page.evaluate(RECORD_FRAMES);
  const moves: Promise<unknown>[] = [];
  for (const start = performance.now(); performance.now() - start < DRAG_MS; ) {
    const angle = (2 * Math.PI * (performance.now() - start)) / DRAG_MS;
    const at = { x: x + 200 + 220 * (Math.cos(angle) - 1), y: y + 14 - 220 * Math.sin(angle) };
    moves.push(
      devTools.send("Input.dispatchMouseEvent", {
        type: "mouseMoved",
        button: "left",
        buttons: 1,
        ...at,
      }),
    );
    await new Promise((resolve) => setTimeout(resolve, 8));
  }
  const times = await page.evaluate<number[]>(
    "[window.frameTimes, (window.frameTimes = undefined)][0]",
  );
  await Promise.all(moves);
  await page.mouse.move(x + 100, y + 14);
  await page.evaluate("new Promise(requestAnimationFrame)");
  const moved = await page.locator("[data-window][data-active]").boundingBox();
  if (moved?.x !== x - 100) throw new Error("The window did not follow the pointer.");
  await page.mouse.move(x + 200, y + 14);
  await page.mouse.up();
  await devTools.send("Emulation.setCPUThrottlingRate", { rate: 1 });
  const due = Math.round(((times.at(-1) ?? 0) - (times[0] ?? 0)) / FRAME_MS) + 1;
  return { dropped: 1 - times.length / due, renders: await takeRenders(page) };
}

async function printDrag(page: Page): Promise<void> {
  await openSixWindows(page);
  const drags = [];
  for (let run = 0; run < DRAGS; run++) drags.push(await drag(page));
  const dropped = median(drags, (one) => one.dropped);
  const worst = Math.max(...drags.map((one) => one.dropped));
  const renders = Math.max(...drags.map((one) => one.renders));
  const percent = (share: number) => `${(100 * share).toFixed(1)}%`;
  row(
    "Frames dropped in a drag",
    "under 5%",
    markIfMissed(
      `${percent(dropped)}, and ${percent(worst)} at most`,
      dropped < DESKTOP_BUDGET.droppedShare,
    ),
  );
  row(
    "Components rendered in a window meanwhile",
    "none",
    markIfMissed(`${renders}`, renders === 0),
  );
}

async function searchBytes(page: Page, word: string): Promise<number> {
  await page.getByRole("button", { name: "start" }).click();
  return bytesDuring(page, /\/static\/data\/[^/]+\/(search|files)\//, async () => {
    await page.getByRole("searchbox").fill(word);
    await page.getByText(/^[\d,]+ results?$/).waitFor();
  });
}

export async function printDesktopFigures(browser: Browser): Promise<void> {
  console.log("| The working desktop | Target | Figure |\n|---|---|---|");
  for (const [name, example, budget] of [
    ["the sample", SAMPLE_SITE, DESKTOP_BUDGET.desktopBytes.sample],
    ["the deluxe example", DELUXE_SITE, DESKTOP_BUDGET.desktopBytes.deluxe],
  ] as const) {
    const bytes = await serving(withDesktop(example, true), (on) =>
      serving(withDesktop(example, false), (off) => desktopBytes(browser, on, off)),
    );
    row(
      `What it adds to \`/home\` of ${name}`,
      `${kB(budget)} or less`,
      markIfMissed(kB(bytes), bytes <= budget),
    );
  }
  await serving(DELUXE_SITE, async (url) => {
    for (const label of [...APP_LABELS, "Resume"]) {
      const bytes = await onDesktop(browser, url, (page) => appBytes(page, label));
      row(
        `${label === "Resume" ? "The viewer" : label}, when opened`,
        `${kB(DESKTOP_BUDGET.appBytes)} or less`,
        markIfMissed(kB(bytes), bytes <= DESKTOP_BUDGET.appBytes),
      );
    }
    row(
      "A first search",
      "",
      kB(await onDesktop(browser, url, (page) => searchBytes(page, "shadow"))),
    );
    await onDesktop(browser, url, printDrag);
  });
  const large = sampleWith({ ...manyPosts(POSTS), "hompy.yaml": "desktop: true\ndiary: posts" });
  const word = /title: (\w+)/.exec(postText(7))?.[1] ?? "";
  const bytes = await serving(large, (url) =>
    onDesktop(browser, url, (page) => searchBytes(page, word)),
  );
  row("A first search, among 1,000 posts", "", kB(bytes));
}
