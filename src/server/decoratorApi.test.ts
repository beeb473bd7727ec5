import { readFileSync, writeFileSync } from "node:fs";
import { request } from "node:http";
import { join } from "node:path";
import { json } from "node:stream/consumers";
import { afterAll, beforeAll, beforeEach, expect, test } from "vitest";
import { folderWith, removeFolders } from "../../test/folders";
import { startHompy } from "../../test/hompy";
import { roomStoreIn } from "../content/room/decor/roomStore";
import type { SaveRequest } from "../model/room/decor";
import { createDecoratorApi } from "./decoratorApi";

const SETTINGS = "room: study # mine\n";
const folder = folderWith({ "resume.yaml": "basics: { name: Ada }", "hompy.yaml": SETTINGS });
const settings = () => readFileSync(join(folder, "hompy.yaml"), "utf8");
let server: Awaited<ReturnType<typeof startHompy>>;
let wanted: SaveRequest;

/** `fetch` would not send another Host. A header that is `undefined` is left out. */
function send(method, changed = {}, body = JSON.stringify(wanted)) {
  const own = {
    origin: server.url,
    "sec-fetch-site": "same-origin",
    "content-type": "application/json",
  };
  const headers = Object.fromEntries(
    Object.entries({ ...own, ...changed }).filter(([, value]) => value),
  );
  return new Promise((resolve, reject) => {
    request(`${server.url}/__hompy/room`, { method, headers, agent: false }, async (response) =>
      resolve({ status: response.statusCode, body: await json(response) }),
    )
      .on("error", reject)
      .end(method === "POST" ? body : undefined);
  });
}

beforeAll(async () => {
  server = await startHompy([folder], { command: "dev" });
  const { version, decor } = (await send("GET")).body;
  wanted = { version, decor: { ...decor, walls: "dots" } };
});
beforeEach(() => writeFileSync(join(folder, "hompy.yaml"), SETTINGS));
afterAll(async () => {
  await server.stop();
  removeFolders();
});

test.each(["localhost:3000", "127.0.0.1:3000", "[::1]:3000"])(
  "the page at %s saves",
  async (host) => {
    expect(await send("POST", { host, origin: `http://${host}` })).toMatchObject({
      status: 200,
      body: { decor: { walls: "dots" } },
    });
    expect(settings()).toBe("room:\n  style: study # mine\n  walls: dots\n");
  },
);

test.each([
  ["another site", { origin: "https://example.com", "sec-fetch-site": "cross-site" }, 403],
  ["another port", { origin: "http://127.0.0.1:1", "sec-fetch-site": undefined }, 403],
  ["a sandboxed frame", { origin: "null" }, 403],
  ["no page", { origin: undefined, "sec-fetch-site": undefined }, 403],
  ["a rebound name", { host: "example.com", origin: "http://example.com" }, 403],
  [
    "a name like localhost",
    { host: "localhost.example.com", origin: "http://localhost.example.com" },
    403,
  ],
  ["a form", { "content-type": "text/plain" }, 415],
])("a save from %s is refused", async (_, headers, status) => {
  expect((await send("POST", headers)).status).toBe(status);
  expect(settings()).toBe(SETTINGS);
});

test("another site, and a rebound name, cannot read the room either", async () => {
  expect((await send("GET", { "sec-fetch-site": "cross-site" })).status).toBe(403);
  expect((await send("GET", { host: "example.com" })).status).toBe(403);
});

test("a body that is large, broken, not a room or out of date is refused", async () => {
  const withDecor = (change) =>
    JSON.stringify({ ...wanted, decor: { ...wanted.decor, ...change } });
  const bin = { piece: "bin", x: 1, y: 1, wall: "left" };
  for (const [body, status] of [
    [" ".repeat(33_000), 413],
    ["{", 400],
    [withDecor({ walls: "dots\nskin: pink" }), 400],
    [withDecor({ pieces: [{ ...bin, x: 1.5 }] }), 400],
    [withDecor({ pieces: Array(81).fill(bin) }), 400],
    [withDecor({ pieces: [bin, bin] }), 422],
    [JSON.stringify({ ...wanted, version: "old" }), 409],
  ])
    expect((await send("POST", {}, body)).status, body.slice(0, 60)).toBe(status);
  expect(settings()).toBe(SETTINGS);
});

// With `--host 0.0.0.0`. The peer is a stand-in, since a test has no second machine.
test.each([
  ["192.0.2.7", 403],
  ["::ffff:192.0.2.7", 403],
  ["::ffff:127.0.0.1", 200],
])("a peer at %s gets %i, whatever its headers say", async (remoteAddress, status) => {
  const headers = {
    host: "localhost",
    origin: "http://localhost",
    "content-type": "application/json",
    "x-forwarded-for": "127.0.0.1",
  };
  const response = await createDecoratorApi(roomStoreIn(folder)).request(
    "/__hompy/room",
    { method: "POST", headers, body: JSON.stringify(wanted) },
    { incoming: { socket: { remoteAddress } } },
  );
  expect([response.status, settings() === SETTINGS]).toEqual([status, status === 403]);
});
