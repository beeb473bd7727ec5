// From a tap or a key to the next paint, and to the paint that shows its result.
import type { Browser, Locator, Page } from "@playwright/test";
import { LAYOUTS } from "./coldLoad";
import { APP_LABELS, iconNamed } from "./desktopProbes";
import { markIfMissed, median } from "./figures";

const RUNS = 5;
const SLOWDOWN = 4;
const TARGET_MS = 100;

interface Interaction {
  name: string;
  layout: keyof typeof LAYOUTS;
  path: string;
  /** What the pointer rests on first, as a hand does on its way. A phone has none. */
  target(page: Page): Locator;
  act?(target: Locator, page: Page): Promise<void>;
  /** An expression that is true once the page shows the result. */
  isDone: string;
}

const has = (selector: string) => `document.querySelector('${selector}')`;
const PRINT = "/portfolio/album/renders/glass-marbles";

const tab = (name: string, isDone: string): Interaction => ({
  name: `The ${name} tab`,
  layout: "desktop",
  path: "/portfolio",
  target: (page) => page.locator("[data-tabs]").getByRole("link", { name }),
  isDone,
});

const filter = (layout: Interaction["layout"]): Interaction => ({
  name: `The gallery's filter, ${layout}`,
  layout,
  path: "/portfolio/project",
  target: (page) => page.locator("label:has([name=filter][value='1'])"),
  isDone: has('[name=filter][value="1"]:checked'),
});

const nextPicture = (layout: Interaction["layout"]): Interaction => ({
  name: `The album's next picture, ${layout}`,
  layout,
  path: PRINT,
  target: (page) => page.locator("[rel=next]"),
  act: layout === "desktop" ? (_, page) => page.keyboard.press("ArrowRight") : undefined,
  isDone: `location.pathname !== "${PRINT}" && [...document.querySelectorAll("img[src*=pictures]")].every((one) => one.complete || !one.offsetWidth)`,
});

const APPS = APP_LABELS.map(
  (label): Interaction => ({
    name: `Opening ${label}`,
    layout: "desktop",
    path: "/home",
    target: (page) => iconNamed(page, label),
    act: (icon) => icon.dblclick({ delay: 40 }),
    isDone: has("[data-active] [data-content] :is(button, input, select)"),
  }),
);

export const INTERACTIONS = {
  apps: APPS,
  all: [
    tab("Project", has("[data-filters]")),
    tab("Diary", has("search")),
    filter("desktop"),
    filter("mobile"),
    {
      name: "The start menu",
      layout: "desktop",
      path: "/home",
      target: (page) => page.getByRole("button", { name: "start" }),
      isDone: has("input[type=search]"),
    },
    ...APPS,
    nextPicture("desktop"),
    nextPicture("mobile"),
  ] satisfies Interaction[],
};

/** The browser reports an event only from 16 ms. A result is painted when its frame has ended. */
const watchFor = (isDone: string) => `void (window.timed = new Promise((resolve, reject) => {
  setTimeout(reject, 10000, "The result was never shown.");
  let [input, nextPaint] = [0, 16];
  for (const type of ["pointerup", "keydown"]) addEventListener(type, (event) => { input = event.timeStamp; }, true);
  new PerformanceObserver((list) => {
    for (const one of list.getEntries()) if (one.interactionId) nextPaint = Math.max(nextPaint, one.duration);
  }).observe({ type: "event", durationThreshold: 16 });
  requestAnimationFrame(function look() {
    if (!input || !(${isDone})) return requestAnimationFrame(look);
    setTimeout(() => {
      const result = performance.now() - input;
      setTimeout(() => resolve({ nextPaint, result }), 300);
    });
  });
}))`;

/** In a new profile, so each is the visitor's first, with its code still to be fetched and compiled. */
async function time(browser: Browser, origin: string, interaction: Interaction) {
  const { layout, path, act, isDone } = interaction;
  const page = await browser.newPage(LAYOUTS[layout]);
  try {
    await page.goto(origin + path, { waitUntil: "networkidle" });
    const target = interaction.target(page);
    await target.scrollIntoViewIfNeeded();
    const devTools = await page.context().newCDPSession(page);
    await devTools.send("Emulation.setCPUThrottlingRate", { rate: SLOWDOWN });
    if (layout === "desktop") await target.hover();
    await page.waitForTimeout(300);
    await page.evaluate(watchFor(isDone));
    await (act?.(target, page) ?? (layout === "desktop" ? target.click() : target.tap()));
    return await page.evaluate<{ nextPaint: number; result: number }>("window.timed");
  } finally {
    await page.close();
  }
}

export async function printInteractions(browser: Browser, origin: string, list: Interaction[]) {
  console.log("| Processor slowed 4× | Next paint | Result shown |\n|---|---|---|");
  for (const interaction of list) {
    const runs = [];
    for (let run = 0; run < RUNS; run++) runs.push(await time(browser, origin, interaction));
    const [next, result] = [
      median(runs, (one) => one.nextPaint),
      median(runs, (one) => one.result),
    ];
    const figure = markIfMissed(`${next.toFixed(0)} ms`, next <= TARGET_MS);
    console.log(`| ${interaction.name} | ${figure} | ${result.toFixed(0)} ms |`);
  }
}
