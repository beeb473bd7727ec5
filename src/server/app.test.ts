import { join } from "node:path";
import { brotliDecompressSync, gunzipSync } from "node:zlib";
import { Hono } from "hono";
import { afterAll, describe, expect, test } from "vitest";
import { folderWith, removeFolders } from "../../test/folders";
import { rateLimit } from "../api/guards/rateLimit";
import { guestbookService } from "../api/guestbook/service";
import { visitApi } from "../api/visits/api";
import { sqliteVisitStore } from "../api/visits/store";
import { createApp } from "./app";
import { prepareFile } from "./servedFile";
import { commitQueue } from "./store/commitQueue";
import { openDatabase } from "./store/database";

afterAll(removeFolders);

const file = (path, text, type = "text/html") => ({
  path,
  bytes: Buffer.from(text),
  headers: { "Content-Type": type },
});
const files = await Promise.all(
  [
    file("index.html", "boot"),
    file("home/index.html", "home"),
    file("404.html", "lost"),
    file("song.mp3", "0123456789", "audio/mpeg"),
  ].map((one) => prepareFile(one, one.bytes)),
);

async function setUp() {
  const database = await openDatabase(join(folderWith(), "hompy.db"));
  const queue = commitQueue(database, () => {});
  const store = sqliteVisitStore(queue, () => new Date("2026-03-01T12:00:00Z"));
  // A look-up that never ends must delay nothing.
  const counter = { store, locate: () => new Promise(() => {}), limit: rateLimit(0, 0) };
  const options = {
    files,
    base: "",
    apis: [visitApi(counter, { visitorOf: () => ({}) })],
    checkHealth: store.read,
    log() {},
  };
  return { database, app: createApp(options) };
}

describe("the visit API", () => {
  const post = (app, headers) => app.request("/api/visits", { method: "POST", headers });

  test("POST counts and GET only reads", async () => {
    const { app } = await setUp();
    await Promise.all(Array.from({ length: 20 }, () => post(app)));
    await app.request("/api/visits");
    const response = await app.request("/api/visits");
    expect(response.headers.get("cache-control")).toBe("no-store");
    expect(await response.json()).toEqual({
      todayVisits: 20,
      totalVisits: 20,
      lastUpdated: "2026-03-01",
      lastVisitLocation: "Unknown",
    });
  });

  test.each([
    [{ "user-agent": "curl/8.5.0" }, 1],
    [{ "user-agent": "Mozilla/5.0 HeadlessChrome/140.0" }, 1],
    [{ "user-agent": "Mozilla/5.0 (Linux; Android 13; CUBOT X70)" }, 1],
    [{ "user-agent": "Mozilla/5.0 (compatible; Googlebot/2.1)" }, 0],
    [{ "sec-purpose": "prefetch;prerender" }, 0],
  ])("%j counts %i", async (headers, totalVisits) => {
    const { app } = await setUp();
    expect(await (await post(app, headers)).json()).toMatchObject({ totalVisits });
  });

  test("a body that does not say its length is read only up to the limit", async () => {
    const { app } = await setUp();
    let sent = 0;
    const body = new ReadableStream({
      pull(controller) {
        sent += 100;
        controller.enqueue(new Uint8Array(100));
      },
    });
    const response = await app.request("/api/visits", { method: "POST", body, duplex: "half" });
    expect([response.status, sent < 2000]).toEqual([413, true]);
  });

  test("errors are {error} with a fitting status, and pages outlive the store", async () => {
    const { app, database } = await setUp();
    expect((await app.request("/healthz")).status).toBe(200);
    database.exec("DROP TABLE counter");
    for (const [method, path, status] of [
      ["POST", "/api/visits", 503],
      ["GET", "/healthz", 503],
      ["DELETE", "/api/visits", 405],
      ["GET", "/api/other", 404],
      ["POST", "/home", 405],
    ]) {
      const response = await app.request(path, { method });
      expect([response.status, await response.json()]).toEqual([
        status,
        { error: expect.any(String) },
      ]);
    }
    expect((await app.request("/home")).status).toBe(200);
  });
});

test("a guestbook post with no length header is held to 8 kB too", async () => {
  const queue = commitQueue(await openDatabase(":memory:"), () => {});
  const api = await guestbookService.start(queue, { visitorOf: () => ({}), log() {} });
  const statusWith = async (padding) => {
    const body = JSON.stringify({ name: "A", message: "B" }) + " ".repeat(padding);
    return (await api.request("/api/guestbook", { method: "POST", body })).status;
  };
  expect([await statusWith(8000), await statusWith(8200)]).toEqual([202, 413]);
});

test("an exception in a route gives 500, and its stack is logged once", async () => {
  const log = [];
  const broken = new Hono().get("/api/broken", function readsNothing() {
    throw new TypeError("a secret");
  });
  const app = createApp({ files, base: "", apis: [broken], log: (line) => log.push(line) });
  for (const _ of [1, 2]) {
    const response = await app.request("/api/broken");
    expect([response.status, await response.json()]).toEqual([
      500,
      { error: "The server failed. Its log says why." },
    ]);
  }
  expect(log).toEqual([expect.stringMatching(/TypeError: a secret\n +at .*readsNothing/)]);
});

describe("files", () => {
  const app = createApp({ files, base: "" });

  test.each([
    ["/", 200, "boot"],
    ["/home", 200, "home"],
    ["/home/?from=mail", 200, "home"],
    ["/%2e%2e/package.json", 404, "lost"],
  ])("%s", async (path, status, text) => {
    const response = await app.request(path);
    expect([response.status, await response.text()]).toEqual([status, text]);
  });

  test.each([
    ["gzip, br", "br", brotliDecompressSync],
    ["br;q=0, gzip;q=0.5", "gzip", gunzipSync],
    ["identity", null, Buffer.from],
  ])("Accept-Encoding: %s", async (accepted, encoding, decode) => {
    const response = await app.request("/home", { headers: { "accept-encoding": accepted } });
    expect(response.headers.get("content-encoding")).toBe(encoding);
    expect(String(decode(await response.arrayBuffer()))).toBe("home");
  });

  test("an unchanged file is not sent again", async () => {
    const headers = { "if-none-match": (await app.request("/home")).headers.get("etag") };
    expect((await app.request("/home", { headers })).status).toBe(304);
    expect((await app.request("/", { headers })).status).toBe(200);
  });

  test.each([
    ["bytes=2-4", 206, "234", "bytes 2-4/10"],
    ["bytes=7-", 206, "789", "bytes 7-9/10"],
    ["bytes=-2", 206, "89", "bytes 8-9/10"],
    ["bytes=8-99", 206, "89", "bytes 8-9/10"],
    ["bytes=10-", 416, "", "bytes */10"],
    ["bytes=0-1,4-5", 200, "0123456789", null],
  ])("Range: %s", async (range, ...expected) => {
    const response = await app.request("/song.mp3", { headers: { range } });
    expect([response.status, await response.text(), response.headers.get("content-range")]).toEqual(
      expected,
    );
  });
});
