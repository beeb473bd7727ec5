import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { requestVisits } from "./requestVisits";
import { serverSource } from "./serverSource";

const visits = {
  todayVisits: 1,
  totalVisits: 2,
  lastUpdated: "2026-03-01",
  lastVisitLocation: "Unknown",
};

beforeEach(() => vi.useFakeTimers({ now: 0 }));
afterEach(() => vi.useRealTimers());

/** Each reply is a status or an error. The last one repeats. */
async function run(...replies) {
  const sent = [];
  const states = [];
  const logged = vi.spyOn(console, "error").mockImplementation(() => {});
  vi.spyOn(globalThis, "fetch").mockImplementation(async (_, { method }) => {
    const reply = replies[sent.length] ?? replies.at(-1);
    sent.push([method, Date.now()]);
    if (reply instanceof Error) throw reply;
    return { ok: reply === 200, status: reply, json: async () => visits };
  });
  await Promise.all([
    requestVisits(serverSource("/api/visits"), (state) => states.push(state)),
    vi.runAllTimersAsync(),
  ]);
  return { sent, states, logged };
}

test("a refused visit is sent again, after 1 s and then 1.5 s", async () => {
  const { sent, states } = await run(503, 503, 200);
  expect(sent).toEqual([
    ["POST", 0],
    ["POST", 1000],
    ["POST", 2500],
  ]);
  expect(states).toEqual([{ hasFailed: true }, { visits, hasFailed: false }]);
});

test.each([new TypeError("offline"), 504])(
  "after %s it may have landed, so later tries only read",
  async (reply) => {
    const { sent } = await run(reply, 503, 200);
    expect(sent.map(([method]) => method)).toEqual(["POST", "GET", "GET"]);
  },
);

test("past the limit, the counts are read at once, and nothing is logged", async () => {
  const { sent, states, logged } = await run(429, 200);
  expect(sent).toEqual([
    ["POST", 0],
    ["GET", 0],
  ]);
  expect(states).toEqual([{ visits, hasFailed: false }]);
  expect(logged).not.toHaveBeenCalled();
});

test("the waits grow to 60 s and then end, with one line in the log", async () => {
  const { sent, logged } = await run(500);
  const [[, before], [, last]] = sent.slice(-2);
  expect(last - before).toBe(60_000);
  expect(logged).toHaveBeenCalledOnce();
});
