// What each preset of the room adds to the sample's Main, and how soon that page paints.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import type { Browser, Page } from "@playwright/test";
import { ROOM_STYLES } from "../src/model/room/presets";
import { folderWith, SAMPLE_SITE, sampleWith } from "../test/folders";
import { startHompy } from "../test/hompy";
import { BUDGET, coldLoad } from "./coldLoad";
import { kB, markIfMissed, median } from "./figures";

const RUNS = 9;

export function sampleAnd(settings: string, files = {}): string {
  const own = readFileSync(join(SAMPLE_SITE, "hompy.yaml"), "utf8");
  return sampleWith({ "hompy.yaml": `${own}\n${settings}`, "resume.pdf": "%PDF-", ...files });
}

export async function wakeRoom(page: Page): Promise<void> {
  await page.getByRole("button", { name: "Talk to" }).click();
  await page.locator("[data-awake]").waitFor();
}

export async function printRoomFigures(browser: Browser, plainUrl: string, floorUrl: string) {
  const { stillBytes, awakeBytes, paintRatio } = BUDGET.room;
  console.log("| Room | Adds, still | Adds, touched | Largest paint | Floor | Ratio | Shift |");
  console.log(`${"|---".repeat(7)}|`);
  for (const style of ROOM_STYLES) {
    const hompy = await startHompy([sampleAnd(`room: ${style}`), "--data", folderWith()]);
    for (const layout of ["desktop", "mobile"] as const) {
      const load = (origin: string, isThrottled: boolean, use?: typeof wakeRoom) =>
        coldLoad(browser, { origin, path: "/portfolio", layout, isThrottled, use });
      const runs = [];
      for (let run = 0; run < RUNS; run++)
        runs.push({ floor: await load(floorUrl, true), room: await load(hompy.url, true) });
      const plain = (await load(plainUrl, false)).bytes;
      const still = median(runs, ({ room }) => room.bytes) - plain;
      const awake = (await load(hompy.url, false, wakeRoom)).bytes - plain;
      const paint = median(runs, ({ room }) => room.largestPaintMs);
      const floor = median(runs, (run) => run.floor.largestPaintMs);
      const cells = [
        `${style}, ${layout}`,
        markIfMissed(kB(still), still <= stillBytes),
        markIfMissed(kB(awake), awake <= awakeBytes),
        `${paint.toFixed(0)} ms, ${runs[0]?.room.largestElement}`,
        `${floor.toFixed(0)} ms`,
        markIfMissed(`${(paint / floor).toFixed(2)}×`, paint / floor <= paintRatio),
        median(runs, ({ room }) => room.layoutShift).toFixed(4),
      ];
      console.log(`| ${cells.join(" | ")} |`);
    }
    await hompy.stop();
  }
}
