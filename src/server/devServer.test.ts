import { once } from "node:events";
import { writeFileSync } from "node:fs";
import { get } from "node:http";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { afterAll, beforeAll, expect, test, vi } from "vitest";
import { folderWith, removeFolders } from "../../test/folders";
import { runHompy, startHompy } from "../../test/hompy";
import { audienceOf } from "./guards/ownMachine";

const folder = folderWith({
  "resume.json": { basics: { name: "Ada" } },
  "hompy.yaml": "diary: posts\nredirects: { /soon: /portfolio/diary/quitting }",
  "posts/hello.md": "---\ndate: 2020-01-01\n---\nHello",
  "posts/quitting.md": "---\ntitle: Quitting\ndraft: true\n---\n![A letter](missing.png)",
});
const PROXIED = { "x-forwarded-for": "192.0.2.7" };
let server: Awaited<ReturnType<typeof startHompy>>;

const open = async (path, headers) =>
  (await once(get(server.url + path, { headers, agent: false }), "response"))[0];

async function ask(path, headers) {
  const response = await open(path, headers);
  return { status: response.statusCode, body: await text(response) };
}

async function watch(headers) {
  let events = "";
  const stream = await open("/__hompy/events", headers);
  stream.on("data", (chunk) => (events += chunk)).on("error", () => {});
  await vi.waitUntil(() => events);
  return () => events;
}

beforeAll(async () => {
  server = await startHompy([folder], { command: "dev" });
});
afterAll(async () => {
  await server.stop();
  removeFolders();
});

test("on loopback, another host name is refused", async () => {
  for (const host of ["rebound.example", "localhost.rebound.example:3000"])
    for (const path of ["/portfolio/diary/quitting", "/__hompy/events", "/api/visits", "/"])
      expect(await ask(path, { host })).toEqual({
        status: 403,
        body: expect.stringContaining("--host"),
      });
});

test("a draft, and the warnings that name it, reach this machine only", async () => {
  for (const path of ["/portfolio/diary", "/portfolio/diary/quitting", "/portfolio", "/feed.xml"]) {
    const { body } = await ask(path, PROXIED);
    if (!path.endsWith("quitting")) expect(body, path).toMatch(/hello/i);
    expect(body, path).not.toMatch(/quitting/i);
  }
  const statuses = (headers) =>
    Promise.all(
      ["/portfolio/diary/hello", "/portfolio/diary/quitting", "/soon"].map(
        async (path) => (await ask(path, headers)).status,
      ),
    );
  expect(await statuses({})).toEqual([200, 200, 301]);
  expect(await statuses(PROXIED)).toEqual([200, 404, 404]);
  expect((await watch({}))()).toContain("quitting.md");
  expect((await watch(PROXIED))()).not.toMatch(/quitting|editor/);
});

test("a guest follows each save, and sees neither an error nor the site before it", async () => {
  const events = await watch(PROXIED);
  const eventually = (check) => vi.waitFor(check, { timeout: 30_000, interval: 100 });
  writeFileSync(join(folder, "posts/hello.md"), "---\ndate: 2020-01-01\n---\nHello again");
  await eventually(() => expect(new Set(events().match(/"version":"\w+"/g)).size).toBe(2));
  expect((await ask("/portfolio/diary/hello", PROXIED)).body).toContain("Hello again");

  writeFileSync(join(folder, "hompy.yaml"), "diary: posts\nquitting: soon");
  await eventually(() => expect(events()).toContain("lists the errors"));
  expect(events()).not.toContain("quitting");
  expect((await ask("/portfolio/diary/hello", PROXIED)).status).toBe(404);
});

// The connections are stand-ins, since a test has no second machine.
test.each([
  ["0.0.0.0", "127.0.0.1", { host: "localhost:3000" }, "owner"],
  ["::", "::ffff:127.0.0.1", { host: "127.0.0.1:3000" }, "owner"],
  ["0.0.0.0", "192.0.2.7", { host: "localhost:3000" }, "guest"],
  ["0.0.0.0", "127.0.0.1", { host: "rebound.example" }, "guest"],
  ["0.0.0.0", "127.0.0.1", { host: "localhost", forwarded: "for=192.0.2.7" }, "guest"],
  ["0.0.0.0", "127.0.0.1", { host: "localhost", "x-real-ip": "192.0.2.7" }, "guest"],
  ["0.0.0.0", "127.0.0.1", { host: "localhost", "cf-connecting-ip": "192.0.2.7" }, "guest"],
  ["127.0.1.1", "127.0.0.1", { host: "Laptop:3000" }, "guest"],
  ["::1", "::1", {}, "refused"],
])("bound to %s, a peer at %s with %j is: %s", (address, peer, headers, audience) => {
  expect(audienceOf({ bind: { host: "laptop", address }, peer, headers })).toBe(audience);
});

test("a port that is in use ends the command, and its editor too", () => {
  const { status, stderr } = runHompy(["dev", folder, "--port", new URL(server.url).port], {
    timeout: 20_000,
  });
  expect([status, stderr]).toEqual([1, expect.stringContaining("is in use")]);
});
