import { copyFileSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import Database from "libsql";
import { describe, expect, test } from "vitest";
import { folderWith } from "../../../../test/folders";
import { OWNER_KEY } from "../../../../test/guestbook";
import { runHompy, runHompyAsync } from "../../../../test/hompy";
import { HOSTS, startSite } from "../../../../test/hosts";
import { serve } from "../../../../test/standIns";
import { parseSiteUrl } from "./connect";

const RELEASE = "test/releases/b722be9";
const env = { HOMPY_OWNER_KEY: OWNER_KEY };
const TABLES = [
  "counter",
  "visit_days",
  "visit_places",
  "guestbook",
  "insights",
  "sqlite_sequence",
];

function rowsOf(file) {
  const database = new Database(file);
  return TABLES.map((table) => database.prepare(`SELECT * FROM ${table}`).raw().all());
}

/** A backup of several pages, whose newest entry was deleted. */
function largeBackup() {
  const data = folderWith();
  runHompy(["visits", "set", "--total", "123,456,789,012", "--today", "5", "--data", data]);
  const numbers =
    "WITH RECURSIVE numbers (n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM numbers WHERE n < 4500)";
  new Database(join(data, "hompy.db")).exec(`
    ${numbers} INSERT INTO guestbook (name, message, avatar, created_at, approved, reply)
      SELECT '00' || n, '하늘 👨‍👩‍👧 "\\' || char(10) || hex(randomblob(60)), 'cat', '2026-01-01T00:00:00.000Z', n > 3, iif(n % 2, NULL, '1e3') FROM numbers;
    DELETE FROM guestbook WHERE id = 4500;
    ${numbers} INSERT INTO insights SELECT date('now', -(n % 30) || ' days'), 'tag', '회사 &' || n, n FROM numbers;
    INSERT INTO visit_places VALUES ('São Paulo, Brazil', 2)`);
  const file = join(data, "large.db");
  runHompy(["backup", file, "--data", data]);
  return file;
}

/** Passes requests on to a site, but cuts the connection where `cuts` says: "before" or "after" the site. */
function unreliableRelay(site, cuts) {
  return serve(async (request, response) => {
    const body = await text(request);
    const cut = cuts(request.url, body);
    if (cut === "before") return response.destroy();
    const answer = await site.ask(request.url.replace("/api/owner", ""), body && JSON.parse(body));
    if (cut === "after") return response.destroy();
    response.writeHead(answer.status, { "hompy-format": "0" }).end(await answer.text());
  });
}

describe.each(HOSTS)("on %s", (host) => {
  test("visits and guestbook work on the running site, and leave nothing here", async () => {
    const site = await startSite(host);
    const cwd = folderWith();
    const hompy = (...args) => site.hompy(args, cwd);
    for (const name of ["One\u202e", "=Two"]) await site.sign({ name });
    expect(hompy("visits", "set", "--total", 500).stdout).toContain("Today 0 | Total 500");
    expect(await (await site.visit()).json()).toMatchObject({ totalVisits: 501 });
    expect(hompy("visits").stdout).toContain(`hompy guestbook list --waiting --remote ${site.url}`);
    expect(hompy("guestbook", "reply", 1, "Thank", "you").stdout).toContain("It shows after");
    expect(hompy("guestbook", "approve", 1, 3)).toMatchObject({
      status: 1,
      stderr: "hompy: There is no entry 3. Nothing was changed.\n",
    });
    hompy("guestbook", "approve", 1);
    expect(hompy("guestbook", "list").stdout).toMatch(
      /^1 {2}approved.*One\uFFFD.*you: Thank you.*2 {2}waiting/s,
    );
    expect(hompy("guestbook", "export").stdout).toContain(`"'=Two"`);
    expect(readdirSync(cwd)).toEqual([]);
  });

  test("a large backup goes to the site and comes back the same, and what it replaced is kept", async () => {
    const [file, cwd] = [largeBackup(), folderWith()];
    const site = await startSite(host);
    // The commands block this process, which would not notice the host closing an idle connection.
    const sign = (entry) => site.sign(entry, { headers: { connection: "close" } });
    await sign({ message: "Replaced" });
    const restored = site.hompy(["restore", file], cwd);
    expect(restored.stdout).toContain("123,456,789,012 visits and 4,499 guestbook entries");
    expect(site.hompy(["backup", "back.db"], cwd).status).toBe(0);
    expect(rowsOf(join(cwd, "back.db"))).toEqual(rowsOf(file));
    expect(await (await sign({})).json()).toMatchObject({ id: 4501 });
    expect(runHompy(["restore", "back.db"], { cwd }).stdout).toContain("4,499 guestbook entries");

    const [, kept] = /kept as (.*)/.exec(restored.stdout);
    site.hompy(["restore", kept], cwd);
    expect(JSON.parse(site.owner("list", "--json").stdout)).toMatchObject([
      { message: "Replaced" },
    ]);
    expect(await (await sign({})).json()).toMatchObject({ id: 4502 });
  });

  test("a released database restores whole, and takes insights", async () => {
    const site = await startSite(host);
    const file = join(folderWith(), "old.db");
    copyFileSync(`${RELEASE}/data/hompy.db`, file);
    expect(site.hompy(["restore", file]).status).toBe(0);
    const entries = JSON.parse(readFileSync(`${RELEASE}/entries.json`, "utf8"));
    expect(JSON.parse(site.owner("list", "--json").stdout)).toEqual(entries);
    expect((await site.request("/api/insights", { body: { resume: true } })).status).toBe(200);
  });

  test("a transfer that is cut off changes nothing, and says so", async () => {
    const [file, cwd] = [largeBackup(), folderWith()];
    const site = await startSite(host);
    await site.visit();
    const network = {};
    const relay = await unreliableRelay(site, (url, body) => network.cuts(url, body));
    const failureOf = (args, cuts) => {
      network.cuts = cuts;
      return runHompyAsync([...args, "--remote", relay.url], { env, cwd }).catch(
        ({ stderr }) => stderr,
      );
    };
    const midway = (_, body) => body.includes('"page":2') && "before";
    expect(await failureOf(["restore", file], midway)).toContain("Nothing was changed");
    expect((await site.read()).totalVisits).toBe(1);
    const atTheEnd = (url) => url.endsWith("/restore") && "after";
    expect(await failureOf(["restore", file], atTheEnd)).toContain(
      "old data or the backup's, whole",
    );
    expect((await site.read()).totalVisits).toBe(123_456_789_012);
    const secondPage = (url) => url.includes("cursor") && "before";
    expect(await failureOf(["backup", "part.db"], secondPage)).toContain("did not answer");
    expect(readdirSync(cwd)).toEqual([".hompy"]);
    await relay.close();
  });
});

test("a server started on the released database has all of it, and the new tables", async () => {
  const data = folderWith({ "hompy.db": readFileSync(`${RELEASE}/data/hompy.db`) });
  const [{ total }] = new Database(join(data, "hompy.db"))
    .prepare("SELECT total FROM counter")
    .all();
  const site = await startSite("node", { data });
  await site.request("/api/insights", { body: { resume: true } });
  const report = JSON.parse(runHompy(["visits", "--json", "--data", data]).stdout);
  expect([total > 0, report]).toMatchObject([
    true,
    { totalVisits: total, insights: [{ kind: "resume" }] },
  ]);
  const entries = JSON.parse(readFileSync(`${RELEASE}/entries.json`, "utf8"));
  expect(JSON.parse(site.owner("list", "--json").stdout)).toEqual(entries);
});

// Asked of the parser alone, so that nothing could be sent if it were wrong.
test.each([
  ["http://example.com", "not sent over plain HTTP"],
  ["http://127.0.0.1.example.com", "not sent over plain HTTP"],
  ["http://localhost.example.com", "not sent over plain HTTP"],
  ["http://192.168.0.2:3000", "not sent over plain HTTP"],
  ["http://127.0.0.1@example.com", "your site's address"],
  ["", "your site's address"],
])("--remote %j is refused", (address, reason) => {
  expect(() => parseSiteUrl(address)).toThrow(reason);
});

test.each([
  ["example.com", "https://example.com"],
  ["https://example.com/me/owner#visits", "https://example.com/me"],
  ["http://localhost:3000/", "http://localhost:3000"],
  ["localhost:3000", "http://localhost:3000"],
  ["http://[::1]:3000", "http://[::1]:3000"],
])("--remote %j is %s", (address, site) => {
  expect(parseSiteUrl(address)).toBe(site);
});

test("a redirect is not followed, and another kind of site is named", async () => {
  const paths = [];
  const other = await serve(({ url }, response) => {
    paths.push(url);
    response
      .writeHead(
        url.startsWith("/moved") ? 308 : 200,
        url.startsWith("/moved") ? { location: "/on" } : {},
      )
      .end("<html>");
  });
  const failureAt = (path) =>
    runHompyAsync(["visits", "--remote", other.url + path], { env }).catch(({ stderr }) => stderr);
  expect(await failureAt("/moved")).toContain("the key is not sent on");
  expect(await failureAt("")).toContain("has no owner's API");
  expect(paths).toEqual(["/moved/api/owner/visits?days=30", "/api/owner/visits?days=30"]);
  await other.close();
});

test("a missing or wrong key, and --data beside --remote, are named", async () => {
  const { url } = await startSite("node");
  const visits = (key, ...more) =>
    runHompy(["visits", "--remote", url, ...more], { env: { HOMPY_OWNER_KEY: key } });
  expect([
    visits(""),
    visits("wrong"),
    visits("열쇠"),
    visits(OWNER_KEY, "--data", "."),
  ]).toMatchObject([
    { status: 2, stderr: expect.stringContaining("needs the site's key") },
    { status: 1, stderr: `hompy: ${url}: The key is wrong.\n` },
    { status: 2, stderr: expect.not.stringContaining("열쇠") },
    { status: 2, stderr: expect.stringContaining("not both") },
  ]);
});
