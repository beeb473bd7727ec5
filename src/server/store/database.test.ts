import { join } from "node:path";
import Database from "libsql";
import { afterAll, expect, test } from "vitest";
import { folderWith, removeFolders } from "../../../test/folders";
import { guestbookStore } from "../../api/guestbook/store";
import { MIGRATIONS } from "../../api/migrations";
import { sqliteVisitStore } from "../../api/visits/store";
import { commitQueue } from "./commitQueue";
import { openDatabase } from "./database";

afterAll(removeFolders);

/** Copied, not imported, so that editing an old migration fails these tests. */
const FORMAT_1 = `
  CREATE TABLE visit_days (day TEXT PRIMARY KEY, visits INTEGER NOT NULL) STRICT, WITHOUT ROWID;
  CREATE TABLE counter (id INTEGER PRIMARY KEY CHECK (id = 1), total INTEGER NOT NULL,
    place TEXT, place_visit INTEGER NOT NULL) STRICT;
  INSERT INTO visit_days VALUES ('2026-02-28', 39), ('2026-03-01', 2);
  INSERT INTO counter VALUES (1, 41, '서울, South Korea', 41);
  PRAGMA application_id = 0x484d5059;
  PRAGMA user_version = 1;`;

const FORMAT_2 = `${FORMAT_1}
  CREATE TABLE visit_places (place TEXT PRIMARY KEY, visits INTEGER NOT NULL) STRICT, WITHOUT ROWID;
  PRAGMA user_version = 2;`;

const FORMAT_3 = `${FORMAT_2}
  CREATE TABLE guestbook (id INTEGER PRIMARY KEY AUTOINCREMENT, name TEXT NOT NULL,
    message TEXT NOT NULL, avatar TEXT NOT NULL, created_at TEXT NOT NULL,
    approved INTEGER NOT NULL DEFAULT 0, reply TEXT) STRICT;
  CREATE INDEX guestbook_by_approval ON guestbook (approved, id);
  PRAGMA user_version = 3;`;

test("an entry that waited in format 3 is not taken for any later draft's", async () => {
  const file = join(folderWith(), "hompy.db");
  new Database(file).exec(`${FORMAT_3}
    INSERT INTO guestbook VALUES (4, '하늘', 'Old', 'cat', '2026-03-01T00:00:00.000Z', 0, 'Hi')`);
  const queue = commitQueue(await openDatabase(file), () => {});
  const guestbook = guestbookStore(queue, () => new Date());
  await guestbook.add({ name: "A", message: "Without a key", avatar: "cat" });
  await guestbook.add({ name: "A", message: "With a key", avatar: "cat" }, "key");
  expect(await guestbook.all()).toMatchObject([
    { id: 4, name: "하늘", message: "Old", reply: "Hi", status: "waiting" },
    { id: 5 },
    { id: 6 },
  ]);
});

test.each([
  ["1", FORMAT_1],
  ["2", FORMAT_2],
  ["3", FORMAT_3],
])("a database of format %s opens whole", async (_, sql) => {
  const file = join(folderWith(), "hompy.db");
  new Database(file).exec(sql);
  const database = await openDatabase(file);
  expect(database.prepare("PRAGMA user_version").all()).toEqual([
    { user_version: MIGRATIONS.length },
  ]);
  const queue = commitQueue(database, () => {});
  const store = sqliteVisitStore(queue, () => new Date("2026-03-01"));
  const { id, visits } = await store.count();
  expect(visits).toMatchObject({
    todayVisits: 3,
    totalVisits: 42,
    lastVisitLocation: "서울, South Korea",
  });
  await store.storePlace(id, "Busan");
  expect((await store.read()).lastVisitLocation).toBe("Busan");
  const guestbook = guestbookStore(queue, () => new Date());
  await guestbook.add({ name: "A", message: "B", avatar: "cat" });
  expect(await guestbook.waitingIds()).toEqual([1]);
});
