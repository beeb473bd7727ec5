import type { Browser } from "@playwright/test";
import { BUDGET, coldLoad, type LAYOUTS } from "./coldLoad";
import { kB, markIfMissed, median, untilBestCompressed } from "./figures";

const RUNS = 5;
const HEADINGS = [
  "Page",
  "Bytes",
  "Script",
  "Requests",
  "Largest paint",
  "Floor",
  "Ratio",
  "Last byte",
  "Shift",
];

type Load = Awaited<ReturnType<typeof coldLoad>>;

interface TimedPage {
  layout: keyof typeof LAYOUTS;
  path: string;
  target: { bytes: number; paintRatio: number };
}

/** Prints a row for each page, from cold loads that alternate with loads of the floor. */
export async function printLoads(
  browser: Browser,
  origin: string,
  floorUrl: string,
  pages: TimedPage[],
) {
  console.log(`| ${HEADINGS.join(" | ")} |\n${"|---".repeat(HEADINGS.length)}|`);
  for (const { layout, path, target } of pages) {
    await untilBestCompressed(origin + path);
    const [loads, floors]: [Load[], Load[]] = [[], []];
    for (let run = 0; run < RUNS; run++) {
      floors.push(
        await coldLoad(browser, { origin: floorUrl, path: "/", layout, isThrottled: true }),
      );
      loads.push(await coldLoad(browser, { origin, path, layout, isThrottled: true }));
    }
    const [outside] = loads.flatMap((load) => load.thirdParty);
    if (outside) throw new Error(`${path} loads ${outside} from a third party.`);
    const bytes = median(loads, (load) => load.bytes);
    const paint = median(loads, (load) => load.largestPaintMs);
    const floor = median(floors, (load) => load.largestPaintMs);
    const shift = median(loads, (load) => load.layoutShift);
    const cells = [
      `\`${path}\`, ${layout}`,
      markIfMissed(kB(bytes), bytes <= target.bytes),
      kB(median(loads, (load) => load.scriptBytes)),
      median(loads, (load) => load.requests.filter((url) => !url.startsWith("data:")).length),
      `${paint.toFixed(0)} ms, ${loads[0]?.largestElement}`,
      `${floor.toFixed(0)} ms`,
      markIfMissed(`${(paint / floor).toFixed(2)}×`, paint / floor <= target.paintRatio),
      `${median(loads, (load) => load.lastByteMs).toFixed(0)} ms`,
      markIfMissed(shift.toFixed(4), shift < BUDGET.layoutShift),
    ];
    console.log(`| ${cells.join(" | ")} |`);
  }
}
