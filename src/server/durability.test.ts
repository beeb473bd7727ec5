import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import Database from "libsql";
import { expect, test } from "vitest";
import { folderWith } from "../../test/folders";
import { runHompy } from "../../test/hompy";
import { findProgram } from "../../test/programs";
import { crowd, NO_LIMIT, smallSite, startCounter, storedTotal } from "../../test/visiting";

const PATIENT = { timeout: 30_000 };

test("kill -9 under load loses no answered visit", async () => {
  const server = await startCounter({ env: NO_LIMIT });
  const { answered, done } = crowd(server);
  await expect.poll(() => answered.length, PATIENT).toBeGreaterThan(500);
  await server.stop("SIGKILL");
  await done;
  expect(new Set(answered).size).toBe(answered.length);
  const { totalVisits } = await (await startCounter({ data: server.data })).read();
  expect(totalVisits).toBeGreaterThanOrEqual(Math.max(...answered));
  // Only in-flight visits can be stored without a response.
  expect(totalVisits).toBeLessThanOrEqual(answered.length + 16);
});

test("SIGTERM under load answers every visit that it stores, and leaves all in one file", async () => {
  const server = await startCounter({ env: NO_LIMIT });
  const { answered, others, done } = crowd(server);
  await expect.poll(() => answered.length, PATIENT).toBeGreaterThan(500);
  expect(await server.stop("SIGTERM")).toBe(0);
  await done;
  const copy = folderWith({ "hompy.db": readFileSync(join(server.data, "hompy.db")) });
  expect([storedTotal(copy), others]).toEqual([answered.length, []]);
});

test("two processes that start together on one file count exactly", async () => {
  const data = folderWith();
  const servers = await Promise.all([1, 2].map(() => startCounter({ data, env: NO_LIMIT })));
  const crowds = servers.map((server) => crowd(server, ({ length }) => length >= 500));
  await Promise.all(crowds.map(({ done }) => done));
  const numbers = crowds.flatMap(({ answered }) => answered).sort((a, b) => a - b);
  expect(numbers.length).toBeGreaterThanOrEqual(1000);
  expect(numbers).toEqual(numbers.map((_, index) => index + 1));
  expect((await servers[0].read()).totalVisits).toBe(numbers.length);
});

async function expectOutageAndRecovery(server, { begin, end }) {
  const statusOf = async (path) => (await fetch(server.url + path)).status;
  await server.visit();
  // A visit's place is stored after the response.
  expect(await statusOf("/healthz")).toBe(200);
  begin();
  const refused = await Promise.all([server.visit(), server.visit(), server.visit()]);
  expect(refused.map(({ status }) => status)).toEqual([503, 503, 503]);
  expect(await refused[0].json()).toEqual({ error: expect.any(String) });
  expect([await statusOf("/portfolio"), await statusOf("/healthz")]).toEqual([200, 503]);
  expect((await server.read()).totalVisits).toBe(1);
  end();
  expect(await statusOf("/healthz")).toBe(200);
  expect((await (await server.visit()).json()).totalVisits).toBe(2);
  expect(server.output().match(/takes no writes|takes writes again/g)).toEqual([
    "takes no writes",
    "takes writes again",
  ]);
}

test("a locked database gives 503 while pages serve, and recovers", async () => {
  const server = await startCounter();
  const other = new Database(join(server.data, "hompy.db"));
  await expectOutageAndRecovery(server, {
    begin: () => other.exec("BEGIN IMMEDIATE"),
    end: () => other.exec("ROLLBACK"),
  });
});

test("a page does not wait behind a visit that waits for a lock", async () => {
  const server = await startCounter();
  const other = new Database(join(server.data, "hompy.db"));
  other.exec("BEGIN IMMEDIATE");
  const visit = server.visit();
  for (const path of ["/", "/home"]) expect((await fetch(server.url + path)).status).toBe(200);
  other.exec("ROLLBACK");
  expect((await visit).status).toBe(200);
});

const prlimit = findProgram("prlimit");

test.skipIf(!prlimit)(
  "a database that cannot grow gives 503 while pages serve, and recovers",
  async () => {
    const server = await startCounter();
    const limitFiles = (bytes) =>
      execFileSync(prlimit, [`--pid=${server.pid}`, `--fsize=${bytes}:`]);
    await expectOutageAndRecovery(server, {
      begin: () => limitFiles(statSync(join(server.data, "hompy.db-wal")).size),
      end: () => limitFiles("unlimited"),
    });
  },
);

const run = (sql) => (file) => {
  const database = new Database(file);
  database.exec(`${sql}; PRAGMA wal_checkpoint(TRUNCATE)`);
  database.close();
};
const overwrite = (change) => (file) => writeFileSync(file, change(readFileSync(file)));

test.each([
  ["a newer Hompy made it", run("PRAGMA user_version = 99")],
  ["it belongs to another program", run("PRAGMA application_id = 7")],
  ["it is corrupt", overwrite(() => "words ".repeat(200))],
  ["it is corrupt", overwrite((bytes) => bytes.subarray(0, 6000))],
  ["it is corrupt", overwrite((bytes) => bytes.fill(0xff, 8192, 8300))],
])("a database is refused by name and left untouched: %s (%#)", (cause, spoil) => {
  const data = folderWith();
  const file = join(data, "hompy.db");
  runHompy(["visits", "set", "--total", "5", "--data", data]);
  spoil(file);
  const before = readFileSync(file);
  const { status, stderr } = runHompy(["start", smallSite(), "--port", "0", "--data", data]);
  expect(stderr).toMatch(`hompy: The database ${file} cannot be opened: ${cause}`);
  expect(status).toBe(1);
  expect(readFileSync(file).equals(before)).toBe(true);
  expect(readdirSync(data).filter((name) => !/-(wal|shm)$/.test(name))).toEqual(["hompy.db"]);
});
