import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { BUDGET, coldLoad } from "../bench/coldLoad";
import { untilBestCompressed } from "../bench/figures";
import { wakeRoom } from "../bench/room";
import { ROOM_STYLES } from "../src/model/room/presets";
import { sampleWith } from "../test/folders";
import { runHompy } from "../test/hompy";
import { crowdedPieces } from "../test/rooms";
import { expect, test, WEIGHED } from "./support/fixtures";
import { sampleAnd } from "./support/room";

async function weigh(browser, { url }, use) {
  await untilBestCompressed(`${url}/portfolio`);
  return coldLoad(browser, {
    origin: url,
    path: "/portfolio",
    layout: "desktop",
    isThrottled: false,
    use,
  });
}

for (const style of ROOM_STYLES) {
  test(`the ${style} is light while still, and within its budget when touched`, async ({
    browser,
    start,
    sample,
  }) => {
    const site = await start(sampleAnd(`room: ${style}`), { env: WEIGHED });
    const [plain, still, awake] = [
      await weigh(browser, sample),
      await weigh(browser, site),
      await weigh(browser, site, wakeRoom),
    ];
    expect(
      still.requests.filter((url) => /roomLife|roomGuests|atlas|sheet|room-life/.test(url)),
    ).toEqual([]);
    expect(still.bytes - plain.bytes).toBeGreaterThan(10_000);
    expect(still.bytes - plain.bytes).toBeLessThanOrEqual(BUDGET.room.stillBytes);
    expect(awake.bytes - plain.bytes).toBeLessThanOrEqual(BUDGET.room.awakeBytes);
  });
}

test("a room of 80 pieces is within its budget too", async ({ browser, start, sample }) => {
  const pieces = crowdedPieces();
  expect(pieces).toHaveLength(80);
  const site = await start(sampleAnd(`room: ${JSON.stringify({ pieces })}`), { env: WEIGHED });
  const [plain, awake] = [await weigh(browser, sample), await weigh(browser, site, wakeRoom)];
  expect(awake.bytes - plain.bytes).toBeGreaterThan(20_000);
  expect(awake.bytes - plain.bytes).toBeLessThanOrEqual(BUDGET.room.awakeBytes);
});

test("a site ships no piece that its room lacks, and no guests without a guestbook", () => {
  const folder = sampleAnd("room: { pieces: [{ piece: cat, x: 3, y: 3 }] }");
  runHompy(["build", folder]);
  const files = readdirSync(join(folder, "out"), { recursive: true });
  expect(files.filter((path) => /roomLife/.test(path))).toHaveLength(1);
  expect(files.filter((path) => /roomGuests|robot/.test(path))).toEqual([]);
  const code = files.filter((one) => /\.(js|json|html)$/.test(one));
  const hasCatalogue = (path) =>
    /footlocker|soldering/.test(readFileSync(join(folder, "out", path), "utf8"));
  expect(code.filter(hasCatalogue)).toEqual([]);
});

test("the sample site carries nothing of the room or the guestbook", () => {
  const folder = sampleWith();
  runHompy(["build", folder]);
  const files = readdirSync(join(folder, "out"), { recursive: true });
  expect(files.filter((path) => /room|guestbook|minimi|sky-|robot/i.test(path))).toEqual([]);
  for (const path of files.filter((one) => /\.(js|json|html)$/.test(one))) {
    expect(
      /data-spot|guestbook(No)?Name|Mini Room/.test(
        readFileSync(join(folder, "out", path), "utf8"),
      ),
    ).toBe(false);
  }
});
