import { readFileSync } from "node:fs";
import { join } from "node:path";
import Database from "libsql";
import { expect, test } from "vitest";
import { utcDays } from "../../../test/emulator";
import { folderWith } from "../../../test/folders";
import { runHompy, runHompyAsync } from "../../../test/hompy";
import { crowd, NO_LIMIT, startCounter } from "../../../test/visiting";

test("visits shows the counts, 30 days and the top places, as text or as JSON", async () => {
  const { today, yesterday } = await utcDays();
  const cwd = folderWith();
  runHompy(["visits", "set", "--total", "1,234", "--today", "5"], { cwd });
  new Database(join(cwd, ".hompy/hompy.db")).exec(`
    INSERT INTO visit_days VALUES ('${yesterday}', 20), ('2001-10-25', 999);
    INSERT INTO visit_places VALUES ('São Paulo, Brazil', 2), ('서울' || char(27, 155), 12)`);

  const lines = runHompy(["visits"], { cwd }).stdout.split("\n");
  expect(lines[0]).toBe("Today 5 | Total 1,234");
  expect(lines.filter((line) => /^ {2}\d{4}-/.test(line))).toHaveLength(30);
  expect(lines.slice(-7)).toEqual([
    `  ${yesterday}  20 ${"█".repeat(40)}`,
    `  ${today}   5 ${"█".repeat(10)}`,
    "",
    "Top places",
    "  12  서울\uFFFD\uFFFD",
    "   2  São Paulo, Brazil",
    "",
  ]);

  const json = runHompy(["visits", "--json"], { cwd }).stdout;
  expect(json).not.toMatch(/[^\P{Cc}\n]/u);
  const { days, places, ...counts } = JSON.parse(json);
  expect(counts).toMatchObject({ todayVisits: 5, totalVisits: 1234 });
  expect([days.length, days.at(-1)]).toEqual([30, { day: today, visits: 5 }]);
  expect(places[0]).toEqual({ place: "서울\u001b\u009b", visits: 12 });
});

test("visits set carries counts over into a running server", async () => {
  const { data, visit } = await startCounter();
  await visit();
  const { stdout } = runHompy(["visits", "set", "--total", "500", "--data", data]);
  expect(stdout).toBe("Today 1 | Total 500 (it was Today 1 | Total 1)\n");
  expect(await (await visit()).json()).toMatchObject({ todayVisits: 2, totalVisits: 501 });
});

test.each([
  [["visits"], 1, "There is no database at .hompy/hompy.db."],
  [["backup", "copy.db"], 1, "There is no database"],
  [["visits", "set"], 2, "Give --total, --today or both"],
  [["visits", "set", "--total", "1.234"], 2, 'whole number of up to 12 digits, not "1.234"'],
  [["visits", "set", "--total", "3", "--today", "4"], 1, "The total (3) cannot be less than"],
])("hompy %j exits %i", (args, status, message) => {
  expect(runHompy(args, { cwd: folderWith() })).toMatchObject({
    status,
    stderr: expect.stringContaining(message),
  });
});

test("a backup made under load restores, and never replaces a file", async () => {
  const server = await startCounter({ env: NO_LIMIT });
  const file = join(folderWith(), "new", "it's.db");
  let isOver = false;
  const { answered, others, done } = crowd(server, () => isOver);
  await expect.poll(() => answered.length, { timeout: 30_000 }).toBeGreaterThan(100);
  const before = answered.length;
  await runHompyAsync(["backup", file, "--data", server.data]);
  isOver = true;
  await done;
  expect(others).toEqual([]);

  const bytes = readFileSync(file);
  const again = runHompy(["backup", file, "--data", server.data]);
  expect(again).toMatchObject({
    status: 1,
    stderr: expect.stringContaining("exists, and is kept"),
  });
  expect(readFileSync(file).equals(bytes)).toBe(true);

  const restored = await startCounter({ data: folderWith({ "hompy.db": bytes }) });
  const { totalVisits } = await restored.read();
  expect(totalVisits).toBeGreaterThanOrEqual(before);
  expect(totalVisits).toBeLessThanOrEqual(answered.length);
  expect((await (await restored.visit()).json()).totalVisits).toBe(totalVisits + 1);
});
