import { cpSync, existsSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import Database from "libsql";
import { describe, expect, test } from "vitest";
import { folderWith } from "../../../test/folders";
import { ownerOf, sign } from "../../../test/guestbook";
import { runHompy, runHompyAsync } from "../../../test/hompy";
import { crowd, NO_LIMIT, startCounter, storedTotal } from "../../../test/visiting";

const RELEASE = "test/releases/b722be9";
const RELEASED = readFileSync(`${RELEASE}/data/hompy.db`);
const RELEASED_ENTRIES = JSON.parse(readFileSync(`${RELEASE}/entries.json`, "utf8"));
const RELEASED_TOTAL = 1203;

const fileOf = (bytes) => join(folderWith({ "back up.db": bytes }), "back up.db");
const restore = (file, data) => runHompy(["restore", file, "--data", data]);
const entriesIn = (data) => JSON.parse(ownerOf(data)("list", "--json").stdout);
const keptFileIn = (stdout) => /kept as (.*)/.exec(stdout)[1];
const totalIn = (file) => storedTotal(folderWith({ "hompy.db": readFileSync(file) }));
const startBook = () => startCounter({ env: NO_LIMIT, files: { "hompy.yaml": "guestbook: true" } });

test("a released backup is restored whole into a new folder, and is only read", () => {
  const [backup, site] = [fileOf(RELEASED), folderWith()];
  expect(runHompy(["restore", backup, site])).toMatchObject({
    status: 0,
    stdout: expect.stringContaining("now has 1,203 visits and 2 guestbook entries."),
  });
  expect(entriesIn(join(site, ".hompy"))).toEqual(RELEASED_ENTRIES);
  expect(readdirSync(join(backup, ".."))).toEqual(["back up.db"]);
  expect(readFileSync(backup).equals(RELEASED)).toBe(true);
});

test("after kill -9 the old log does not undo it, and the kept file does", async () => {
  const server = await startBook();
  const backup = join(folderWith(), "backup.db");
  await server.visit();
  runHompy(["backup", backup, "--data", server.data]);
  await server.visit();
  await sign(server.url, { name: "Late" });
  await server.stop("SIGKILL");

  const { stdout } = restore(backup, server.data);
  expect([storedTotal(server.data), entriesIn(server.data)]).toEqual([1, []]);
  restore(keptFileIn(stdout), server.data);
  expect([storedTotal(server.data), entriesIn(server.data)]).toMatchObject([2, [{ name: "Late" }]]);
});

test("under a busy server, each visit is either in the kept file or after the backup's", async () => {
  const server = await startBook();
  const backupData = folderWith();
  runHompy(["visits", "set", "--total", "1,000,000", "--data", backupData]);
  let isDone = false;
  const { answered, done } = crowd(server, () => isDone);
  const backup = join(backupData, "hompy.db");
  const { stdout } = await runHompyAsync(["restore", backup, "--data", server.data]);
  await expect.poll(() => answered.at(-1)).toBeGreaterThan(1_000_000);
  isDone = true;
  await done;
  const after = answered.filter((total) => total > 1_000_000).length;
  expect(totalIn(keptFileIn(stdout))).toBe(answered.length - after);
  await server.stop("SIGKILL");
  expect(storedTotal(server.data)).toBe(1_000_000 + after);
});

test("a restored guestbook reuses no ID, of the backup's or of the one before", async () => {
  const server = await startBook();
  const nextId = async (message) => (await (await sign(server.url, { message })).json()).id;
  const backup = fileOf(RELEASED);
  new Database(backup).exec("UPDATE sqlite_sequence SET seq = 50");
  restore(backup, server.data);
  expect(await nextId("One")).toBe(51);
  restore(backup, server.data);
  expect(await nextId("Two")).toBe(52);
});

test("a copy of a killed server's folder is restored with its log", async () => {
  const server = await startBook();
  await sign(server.url, { name: "In the log" });
  await server.stop("SIGKILL");
  const [copy, data] = [folderWith(), folderWith()];
  cpSync(server.data, copy, { recursive: true });
  restore(join(copy, "hompy.db"), data);
  expect(entriesIn(data)).toMatchObject([{ name: "In the log" }]);
});

test.each([
  ["it was overwritten", (file) => writeFileSync(file, "words ".repeat(200))],
  ["only its log was left", rmSync],
])("a database that cannot be opened is kept as it is: %s", async (fault, spoil) => {
  const server = await startBook();
  await server.visit();
  await server.stop("SIGKILL");
  const log = readFileSync(join(server.data, "hompy.db-wal"));
  spoil(join(server.data, "hompy.db"));
  const { stdout } = restore(fileOf(RELEASED), server.data);
  expect(stdout).toContain(fault);
  expect(readFileSync(`${keptFileIn(stdout)}-wal`).equals(log)).toBe(true);
  expect(storedTotal(server.data)).toBe(RELEASED_TOTAL);
});

test("a corrupt database is replaced, and kept", () => {
  const corrupt = RELEASED.subarray(0, 6000);
  const data = folderWith({ "hompy.db": corrupt });
  const { stdout } = restore(fileOf(RELEASED), data);
  expect(readFileSync(keptFileIn(stdout)).equals(corrupt)).toBe(true);
  expect(storedTotal(data)).toBe(RELEASED_TOTAL);
});

describe("a refusal names its cause, and changes nothing", () => {
  function changed(sql, bytes = RELEASED) {
    const file = fileOf(bytes);
    new Database(file).exec(sql);
    return file;
  }

  test.each([
    ["there is no such file", () => "no-such.db"],
    ["it is a folder", () => folderWith()],
    ["it is empty", () => fileOf("")],
    ["it is not a database", () => fileOf(gzipSync(RELEASED))],
    ["it was cut short", () => fileOf(RELEASED.subarray(0, -1))],
    ["it is corrupt", () => fileOf(RELEASED.subarray(0, -4096))],
    ["it is corrupt", () => fileOf(Buffer.from(RELEASED).fill(0xff, 8192, 8300))],
    ["a newer Hompy made it", () => changed("PRAGMA user_version = 99")],
    ["it belongs to another program", () => changed("CREATE TABLE notes (text)", "")],
    ["it holds no data of Hompy's", () => changed("CREATE TABLE a (b); DROP TABLE a", "")],
    ["it lacks visit_places.place", () => changed("DROP TABLE visit_places")],
    ["is the database itself", (data) => join(data, "hompy.db")],
  ])("%s (%#)", (cause, backupFor) => {
    const data = folderWith({ "hompy.db": RELEASED });
    expect(restore(backupFor(data), data)).toMatchObject({
      status: 1,
      stderr: expect.stringContaining(cause),
    });
    expect(readdirSync(data)).toEqual(["hompy.db"]);
    expect(readFileSync(join(data, "hompy.db")).equals(RELEASED)).toBe(true);
  });

  test("a misspelt site folder", () => {
    const site = join(folderWith(), "stie");
    expect(runHompy(["restore", fileOf(RELEASED), site]).stderr).toContain("There is no folder");
    expect(existsSync(site)).toBe(false);
  });
});
