// The editor, typed into as a person types: from the last key to the site, and from each key to its own paint.
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { type Browser, chromium, type Page } from "@playwright/test";
import { chromiumOptions } from "../scripts/lib/browser.js";
import { DELUXE_SITE, removeFolders, withDesktop } from "../test/folders";
import { startHompy } from "../test/hompy";
import { markIfMissed, median } from "./figures";
import { withManyPosts } from "./manyPosts";

const RUNS = 11;
const KEY_INTERVAL_MS = 120;
const TARGET_MS = 300;

type Case = [name: string, route: string, label: string, word: string];

/** Resolves to the time of the first paint with a text. */
const paintOf = (text: string) => `new Promise((resolve) => new MutationObserver((_, observer) => {
  if (!document.body.textContent.includes("${text}")) return;
  observer.disconnect();
  requestAnimationFrame(() => setTimeout(() => resolve(Date.now())));
}).observe(document.body, { subtree: true, childList: true, characterData: true }))`;

const RECORD_KEYS = `{
  window.keys = [];
  addEventListener("input", () => { window.lastKey = Date.now(); }, true);
  addEventListener("beforeinput", ({ timeStamp }) =>
    requestAnimationFrame(() => setTimeout(() => keys.push(performance.now() - timeStamp))), true);
}`;

async function measure(page: Page, [name, route, label, word]: Case, target?: number) {
  await page.evaluate(`location.hash = "#/${route}"`);
  await page.getByRole("textbox", { name: label, exact: true }).click();
  await page.keyboard.press("Control+End");
  await page.waitForTimeout(2000);
  await page.evaluate("keys.length = 0");
  const times: number[] = [];
  for (let run = 0; run < RUNS; run++) {
    // The last letter is new each time, so a Korean one also needs a new font subset.
    const text = word + String.fromCodePoint((word.codePointAt(0) ?? 0) - run);
    const painted = page.frames()[1]?.evaluate<number>(paintOf(text));
    await page.keyboard.type(` ${text}`, { delay: KEY_INTERVAL_MS });
    times.push(((await painted) ?? Number.NaN) - (await page.evaluate<number>("lastKey")));
    await page.waitForTimeout(700);
  }
  const keys = (await page.evaluate<number[]>("keys")).sort((a, b) => a - b);
  const usual = median(times, (time) => time);
  const cells = [
    name,
    markIfMissed(`${usual} ms`, usual <= (target ?? usual)),
    `${Math.max(...times)} ms`,
    `${median(keys, (time) => time).toFixed(0)} ms`,
    `${keys.at(-1)?.toFixed(0)} ms`,
  ];
  console.log(`| ${cells.join(" | ")} |`);
}

async function onSite(browser: Browser, site: string, cases: Case[], target?: number) {
  const server = await startHompy([site], { command: "dev" });
  const page = await browser.newPage({ viewport: { width: 1440, height: 900 } });
  await page.goto(server.editorUrl);
  await page.evaluate(RECORD_KEYS);
  for (const one of cases) await measure(page, one, target);
  await Promise.all([page.close(), server.stop()]);
}

/** The deluxe example with 100 more jobs, which makes its resume 50 kB. */
function withLongResume(): string {
  const site = withDesktop(DELUXE_SITE, true);
  const bullet = (at: number) =>
    `      - Result ${at}, which took a long sentence to tell in full, with 42% in it\n`;
  const job = (_: unknown, at: number) =>
    `  - name: Employer ${at}\n    highlights:\n${[1, 2, 3, 4, 5, 6].map(bullet).join("")}`;
  const resume = readFileSync(join(site, "resume.yaml"), "utf8");
  const jobs = Array.from({ length: 100 }, job).join("");
  writeFileSync(join(site, "resume.yaml"), resume.replace(/^education:/m, `${jobs}$&`));
  return site;
}

const post = (file: string) => `diary/${encodeURIComponent(file)}`;
const browser = await chromium.launch(chromiumOptions());
try {
  console.log(
    "| Typing in | Last key to site | At most | Key to its own paint | At most |\n|---|---|---|---|---|",
  );
  const deluxe: Case[] = [
    ["The job title", "basics", "Job title", "wren"],
    ["The job title, in Korean", "basics", "Job title (한국어)", "힣가나"],
    ["A bullet", "work", "Bullets 2", "yarn"],
    ["The quote", "main", "Quote", "vole"],
    ["A post", post("posts/soft-shadows/index.md"), "Text", "zinc"],
  ];
  await onSite(browser, withDesktop(DELUXE_SITE, true), deluxe, TARGET_MS);
  await onSite(browser, withManyPosts(1000), [
    ["A post, with 1,000 more in two languages", post("posts/post-50.md"), "Text", "zinc"],
  ]);
  await onSite(browser, withLongResume(), [
    ["The job title, with 100 more jobs", "basics", "Job title", "wren"],
  ]);
} finally {
  await browser.close();
  removeFolders();
}
