// Cold loads of the sample site on a slow network, in turn with a one-paragraph page as the floor.
import { cpus } from "node:os";
import { chromium } from "@playwright/test";
import { chromiumOptions, ensureChromium } from "../scripts/lib/browser.js";
import { folderWith, removeFolders, SAMPLE_SITE } from "../test/folders";
import { startHompy } from "../test/hompy";
import { serve } from "../test/standIns";
import { BUDGET, coldLoad, PAGES } from "./coldLoad";
import { printDesktopFigures } from "./desktop";
import { compressedBytes, kB, markIfMissed, median } from "./figures";
import { languagesLine } from "./languages";
import { sampleWithLongProjects } from "./longProjects";
import { printRoomFigures } from "./room";

const RUNS = 5;
const FLOOR_PAGE = `<!doctype html><html lang="en"><meta name="viewport" content="width=device-width">
<title>Floor</title><link rel="icon" href="data:,"><p>One plain paragraph, and nothing else.</p>`;

type Load = Awaited<ReturnType<typeof coldLoad>>;

function tableRow(
  path: string,
  layout: keyof typeof BUDGET.bytes,
  loads: Load[],
  floors: Load[],
): string {
  const bytes = median(loads, (load) => load.bytes);
  const script = median(loads, (load) => load.scriptBytes);
  const paint = median(loads, (load) => load.largestPaintMs);
  const floor = median(floors, (load) => load.largestPaintMs);
  const shift = median(loads, (load) => load.layoutShift);
  const thirdParty = Math.max(...loads.map((load) => load.thirdParty.length));
  const cells = [
    `\`${path}\`, ${layout}`,
    markIfMissed(kB(bytes), bytes <= BUDGET.bytes[layout]),
    markIfMissed(kB(script), script <= BUDGET.scriptBytes),
    `${paint.toFixed(0)} ms, ${loads[0]?.largestElement}`,
    `${floor.toFixed(0)} ms`,
    markIfMissed(`${(paint / floor).toFixed(2)}×`, paint / floor <= BUDGET.paintRatio),
    `${median(loads, (load) => load.lastByteMs).toFixed(0)} ms`,
    markIfMissed(shift.toFixed(4), shift < BUDGET.layoutShift),
    markIfMissed(`${thirdParty}`, thirdParty === 0),
  ];
  return `| ${cells.join(" | ")} |`;
}

const browser = await chromium.launch({
  ...chromiumOptions(),
  executablePath: await ensureChromium(),
});
const hompy = await startHompy([SAMPLE_SITE, "--data", folderWith()]);

/** As the server sends it, which is compressed. */
async function growthLine(): Promise<string> {
  const grown = await startHompy([sampleWithLongProjects(), "--data", folderWith()]);
  const [plain = 0, long = 0] = await Promise.all(
    [hompy.url, grown.url].map((url) => compressedBytes(`${url}/404.html`)),
  ).finally(() => grown.stop());
  const ratio = markIfMissed(`${(long / plain).toFixed(2)}×`, long / plain <= BUDGET.growth);
  return `404.html is ${kB(plain)}, and ${ratio} that with 50 long projects.`;
}

const floor = await serve((_, response) =>
  response.writeHead(200, { "content-type": "text/html" }).end(FLOOR_PAGE),
);
try {
  console.log(`Chromium ${browser.version()}, ${cpus().length} cores of ${cpus()[0]?.model}\n`);
  console.log(
    "| Page | Bytes | Script | Largest paint | Floor | Ratio | Last byte | Shift | Third party |",
  );
  console.log(`${"|---".repeat(9)}|`);
  for (const layout of ["desktop", "mobile"] as const) {
    for (const path of PAGES) {
      const [loads, floors]: [Load[], Load[]] = [[], []];
      for (let run = 0; run < RUNS; run++) {
        floors.push(
          await coldLoad(browser, { origin: floor.url, path: "/", layout, isThrottled: true }),
        );
        loads.push(await coldLoad(browser, { origin: hompy.url, path, layout, isThrottled: true }));
      }
      console.log(tableRow(path, layout, loads, floors));
    }
  }
  console.log(`\n${await growthLine()}\n`);
  await printRoomFigures(browser, hompy.url, floor.url);
  console.log(`\n${await languagesLine(browser, hompy.url)}\n`);
  await printDesktopFigures(browser);
} finally {
  await Promise.all([browser.close(), hompy.stop(), floor.close()]);
  removeFolders();
}
