import { afterAll, beforeAll, describe, expect, test, vi } from "vitest";
import { emulatorProgram, startEmulator, toFields, utcDays } from "../../../../../../test/emulator";
import { serve } from "../../../../../../test/standIns";
import { visitStoreContract } from "../../../../../../test/visitStoreContract";
import { VisitRejectedError } from "../../../../../model/visits/visits";
import { counterDocument } from "./rest";
import { firestoreVisitStore } from "./store";

const storeOn = (counter, timeoutMs) => firestoreVisitStore(counterDocument(counter, timeoutMs));

describe.skipIf(!emulatorProgram)("on Google's emulator", () => {
  let emulator: Awaited<ReturnType<typeof startEmulator>>;
  beforeAll(async () => {
    emulator = await startEmulator();
  }, 90_000);
  afterAll(() => emulator.stop());

  describe("the contract", () => {
    visitStoreContract(async (old) => {
      const { counter } = await emulator.project(old);
      return () => storeOn(counter);
    });
  });

  test("an old site's document carries on, with its odd types, its wrong date and its own fields", async () => {
    const { today } = await utcDays();
    const old = { totalVisits: { doubleValue: 41 }, lastUpdated: "2099-01-01", note: "mine" };
    const { counter, stored } = await emulator.project(old);
    await storeOn(counter).count();
    expect(await stored()).toEqual({
      todayVisits: 1,
      totalVisits: 42,
      lastUpdated: today,
      note: "mine",
    });
  });

  test("a count that is text is left alone", async () => {
    const { counter, stored } = await emulator.project({ totalVisits: "41" });
    await expect(storeOn(counter).count()).rejects.toThrow("is not a number");
    expect(await stored()).toEqual({ totalVisits: "41" });
  });

  test("a place is made plain enough for the rules", async () => {
    const store = storeOn((await emulator.project()).counter);
    await store.storePlace((await store.count()).id, `<b>Biel/Bienne ${"가".repeat(99)}`);
    expect((await store.read()).lastVisitLocation).toBe(`b Biel Bienne ${"가".repeat(68)}`);
  });

  describe("the rules", async () => {
    const statusOf = async (
      change,
      { day = "today", path = "visitors/counter", method = "PATCH" } = {},
    ) => {
      const days = await utcDays();
      const old = day && {
        todayVisits: 7,
        totalVisits: 100,
        lastUpdated: days[day],
        lastVisitLocation: "Unknown",
      };
      const { documents } = await emulator.project(old);
      const next = { ...old, ...change };
      const fields = toFields({
        ...next,
        lastUpdated: days[next.lastUpdated] ?? next.lastUpdated ?? days.today,
      });
      const body = method === "PATCH" ? JSON.stringify({ fields }) : undefined;
      return (await fetch(`${documents}/${path}`, { method, body })).status;
    };
    const next = { todayVisits: 8, totalVisits: 101 };
    const first = { todayVisits: 1, totalVisits: 1, lastVisitLocation: "Unknown" };
    const newDay = { todayVisits: 1, totalVisits: 101, lastUpdated: "today" };

    test.each([
      ["the next count", next],
      ["a new day's first count", newDay, { day: "yesterday" }],
      ["the very first count", first, { day: null }],
      ["a plain place", { lastVisitLocation: "Xi'an, China" }],
    ])("allow %s", async (_, change, options = {}) => {
      expect(await statusOf(change, options)).toBe(200);
    });

    test.each([
      ["a forged total", { ...next, totalVisits: 1000 }],
      ["a forged count of today", { ...next, todayVisits: 9 }],
      ["a total that goes down", { ...next, totalVisits: 99 }],
      ["a reset in the middle of a day", newDay],
      ["a wrong date", { ...newDay, lastUpdated: "tomorrow" }],
      ["counting on in a day that is over", next, { day: "yesterday" }],
      ["a first count that is not 1", { ...first, totalVisits: 500 }, { day: null }],
      ["a first count with a place", { ...first, lastVisitLocation: "<b>" }, { day: null }],
      ["a fifth field", { ...next, note: "hi" }],
      ["markup as a place", { lastVisitLocation: "<b>Seoul</b>" }],
      ["an address as a place", { lastVisitLocation: "https://example.com" }],
      ["two lines as a place", { lastVisitLocation: "Seoul\nKorea" }],
      ["a long place", { lastVisitLocation: "a".repeat(83) }],
      ["a number as a place", { lastVisitLocation: 5 }],
      ["deleting", {}, { method: "DELETE" }],
      ["listing", {}, { method: "GET", path: "visitors" }],
      ["another document", first, { day: null, path: "visitors/other" }],
    ])("refuse %s", async (_, change, options = {}) => {
      expect(await statusOf(change, options)).toBe(403);
    });
  });
});

describe("against a stand-in", () => {
  async function countWith(onCommit, onRead, body = '[{"readTime": "2026-03-01T00:00:00Z"}]') {
    const calls = [];
    const server = await serve((request, response) => {
      const [, call] = /:(\w+)\?key=k%26$/.exec(request.url);
      calls.push(call);
      const status = call === "commit" ? onCommit : onRead;
      if (status) response.writeHead(status).end(body);
    });
    const store = storeOn({ projectId: "p", apiKey: "k&", endpoint: server.url }, 1000);
    const error = await store.count().catch((thrown) => thrown);
    await server.close();
    return {
      calls: calls.join(),
      mayRepeat: error instanceof VisitRejectedError,
      message: error.message,
    };
  }

  test.each([
    ["a write that times out", undefined, 200, "batchGet,commit", false],
    ["a write that meets a server error", 503, 200, "batchGet,commit", false],
    ["a write over the quota", 429, 200, "batchGet,commit", true],
    ["a read that fails", 200, 500, "batchGet", true],
  ])("%s", async (_, onCommit, onRead, calls, mayRepeat) => {
    expect(await countWith(onCommit, onRead)).toMatchObject({ calls, mayRepeat });
  });

  const missing = { error: { code: 404, message: "No such database for project p." } };
  test.each([
    [JSON.stringify([missing]), "No such database for project p. "],
    [JSON.stringify(missing), "No such database for project p. "],
    ["<html>Not Found", ""],
  ])("a missing database is explained, given %s", async (body, googlesWords) => {
    expect((await countWith(200, 404, body)).message).toBe(
      `Firestore answered 404. ${googlesWords}Check projectId. Hompy counts in the database named (default), and in no other.`,
    );
  });

  test("a contended write waits longer each time, and then leaves it to the page", async () => {
    vi.spyOn(Math, "random").mockReturnValue(0.125);
    const timers = vi.spyOn(globalThis, "setTimeout");
    expect(await countWith(409, 200)).toMatchObject({
      calls: Array(6).fill("batchGet,commit").join(),
      mayRepeat: true,
    });
    // The HTTP client sets timers too, of whole seconds.
    const waits = timers.mock.calls
      .map(([, wait]) => wait)
      .filter((wait) => wait > 1 && wait < 990);
    expect(waits).toEqual([56.25, 112.5, 225, 450, 900]);
  });

  test("rules that refuse every write are named, and not tried for ever", async () => {
    expect(await countWith(403, 200)).toEqual({
      calls: "batchGet,commit,batchGet",
      mayRepeat: false,
      message: expect.stringContaining("firestore.rules"),
    });
  });
});
