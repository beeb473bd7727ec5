// Cold loads on a slow network, in turn with a one-paragraph page as the floor.
import { cpus } from "node:os";
import { chromium } from "@playwright/test";
import { chromiumOptions, ensureChromium } from "../scripts/lib/browser.js";
import { DELUXE_SITE, folderWith, removeFolders, SAMPLE_SITE } from "../test/folders";
import { startHompy } from "../test/hompy";
import { serve } from "../test/standIns";
import { BUDGET, PAGES } from "./coldLoad";
import { printDesktopFigures, serving } from "./desktop";
import { compressedBytes, kB, markIfMissed, runParts, untilBestCompressed } from "./figures";
import { INTERACTIONS, printInteractions } from "./interactions";
import { languagesLine } from "./languages";
import { printLoads } from "./loadTable";
import { sampleWithLongProjects } from "./longProjects";
import { withManyPosts } from "./manyPosts";
import { OWNER_PAGES, OWNER_TARGET, PHOTOS_FOLDER, photographedSite } from "./ownerSites";
import { printRoomFigures } from "./room";

const FLOOR_PAGE = `<!doctype html><html lang="en"><meta name="viewport" content="width=device-width">
<title>Floor</title><link rel="icon" href="data:,"><p>One plain paragraph, and nothing else.</p>`;

const browser = await chromium.launch({
  ...chromiumOptions(),
  executablePath: await ensureChromium(),
});
const hompy = await startHompy([SAMPLE_SITE, "--data", folderWith()]);

/** As the server sends it, which is compressed. */
async function growthLine(): Promise<string> {
  const grown = await startHompy([sampleWithLongProjects(), "--data", folderWith()]);
  for (const { url } of [hompy, grown]) await untilBestCompressed(`${url}/404.html`);
  const [plain = 0, long = 0] = await Promise.all(
    [hompy.url, grown.url].map((url) => compressedBytes(`${url}/404.html`)),
  ).finally(() => grown.stop());
  const ratio = markIfMissed(`${(long / plain).toFixed(2)}×`, long / plain <= BUDGET.growth);
  return `404.html is ${kB(plain)}, and ${ratio} that with 50 long projects.`;
}

const floor = await serve((_, response) =>
  response.writeHead(200, { "content-type": "text/html" }).end(FLOOR_PAGE),
);
const timeOwners = (url: string) =>
  printLoads(
    browser,
    url,
    floor.url,
    OWNER_PAGES.map((page) => ({ ...page, target: OWNER_TARGET })),
  );

const PARTS = {
  async sample() {
    const pages = (["desktop", "mobile"] as const).flatMap((layout) =>
      PAGES.map((path) => ({ layout, path, target: { ...BUDGET, bytes: BUDGET.bytes[layout] } })),
    );
    await printLoads(browser, hompy.url, floor.url, pages);
    console.log(`\n${await growthLine()}`);
  },
  deluxe: () => serving(DELUXE_SITE, timeOwners),
  async photos() {
    const site = photographedSite();
    if (site) await serving(site, timeOwners);
    else console.log(`Skipped: ${PHOTOS_FOLDER} has no JPEG. BENCH_PHOTOS names another folder.`);
  },
  async taps() {
    await serving(DELUXE_SITE, (url) => printInteractions(browser, url, INTERACTIONS.all));
    console.log("\nWith 1,000 posts:\n");
    await serving(withManyPosts(1000), (url) => printInteractions(browser, url, INTERACTIONS.apps));
  },
  room: () => printRoomFigures(browser, hompy.url, floor.url),
  languages: async () => console.log(await languagesLine(browser, hompy.url)),
  desktop: () => printDesktopFigures(browser),
};

try {
  console.log(`Chromium ${browser.version()}, ${cpus().length} cores of ${cpus()[0]?.model}`);
  await runParts(PARTS);
} finally {
  await Promise.all([browser.close(), hompy.stop(), floor.close()]);
  removeFolders();
}
