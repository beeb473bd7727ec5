import { connect } from "node:net";
import { text } from "node:stream/consumers";
import { setTimeout } from "node:timers/promises";
import { describe, expect, test } from "vitest";
import { comingFrom } from "../../test/guestbook";
import { startSite } from "../../test/hosts";
import { seededRandom } from "../../test/random";

const start = (options) => startSite("cloudflare", { isProbed: true, ...options });
const from = (cf) => ({
  "mf-cf-blob": JSON.stringify(cf).replace(
    /\P{ASCII}/gu,
    (letter) => `\\u${letter.charCodeAt(0).toString(16).padStart(4, "0")}`,
  ),
});
const NO_LIMIT = { HOMPY_VISITS_PER_MINUTE: "0" };

test("simultaneous visits across midnight count once each, and outlive a kill", async () => {
  const first = await start({ env: NO_LIMIT });
  await first.probe({ time: "2026-03-01T23:59:59.999Z" });
  const answers = [];
  await Promise.all(
    Array.from({ length: 20 }, async (_, visitor) => {
      for (let visit = 0; visit < 10; visit++) {
        if (visitor === 10 && visit === 5) await first.probe({ time: "2026-03-02T00:00:00.000Z" });
        answers.push(await (await first.visit()).json());
      }
    }),
  );
  await first.kill();

  const site = await start({ data: first.data });
  await site.probe({ time: "2026-03-02T12:00:00.000Z" });
  const { days, totalVisits } = await (await site.ask("/visits?days=2")).json();
  expect([totalVisits, days[0].visits + days[1].visits]).toEqual([200, 200]);
  for (const { day, visits } of days) {
    const numbers = answers.filter((one) => one.lastUpdated === day).map((one) => one.todayVisits);
    expect(visits).toBeGreaterThan(0);
    expect(numbers.sort((a, b) => a - b)).toEqual(
      Array.from({ length: visits }, (_, at) => at + 1),
    );
  }
});

test("the next visitor sees the place that Cloudflare knew, and never one from a header", async () => {
  const site = await start();
  const seen = [];
  for (const headers of [
    from({ city: "São Paulo", country: "BR" }),
    { ...from({ country: "KR" }), "cf-ipcity": "Forged" },
    from({ country: "T1" }),
    {},
  ]) {
    seen.push((await (await site.visit(headers)).json()).lastVisitLocation);
  }
  expect(seen).toEqual(["Unknown", "São Paulo, Brazil", "South Korea", "Unknown"]);
});

test("limits by address reset with the object, since no address is stored, and the cap holds", async () => {
  const env = { HOMPY_VISITS_PER_MINUTE: "1" };
  const first = await start({ env });
  const visit = async (site, address = "81.2.69.142") =>
    (await site.visit(comingFrom(address))).status;
  expect([await visit(first), await visit(first), await visit(first, "8.8.8.8")]).toEqual([
    200, 429, 200,
  ]);
  await Promise.all(Array.from({ length: 200 }, (_, at) => first.sign({ message: `${at}` })));
  await first.kill();
  expect(first.traces().includes("81.2.69")).toBe(false);
  const site = await start({ env, data: first.data });
  expect([await visit(site), (await site.sign({})).status]).toEqual([200, 503]);
});

test("the free plan counts as many rows as the docs say", async () => {
  const site = await start();
  await site.read();
  const rowsOf = async (work) => {
    await site.probe();
    await work();
    await site.read();
    const { rowsRead, rowsWritten } = await site.probe();
    expect(rowsRead).toBeGreaterThan(0);
    expect(rowsRead).toBeLessThanOrEqual(15);
    return rowsWritten;
  };
  const opened = ["/", "/home", "/portfolio", "/portfolio/resume"];
  const body = { opened, resume: true, referrer: "example.com", tag: "acme", isArrival: true };
  const send = () => site.request("/api/insights", { body });
  const written = [];
  for (const work of [site.visit, site.visit, send, send]) written.push(await rowsOf(work));
  expect(written).toEqual([4, 4, 8, 8]);
});

test("past the day's quota of writes, a visit is refused whole, and the counts still show", async () => {
  const site = await start();
  await site.visit();
  await site.probe({ isOverQuota: true });
  expect([(await site.visit()).status, (await site.sign({})).status]).toEqual([503, 503]);
  expect((await site.read()).totalVisits).toBe(1);
  await site.probe({ isOverQuota: false });
  expect(await (await site.visit()).json()).toMatchObject({ totalVisits: 2 });
});

test("an object in an older format is migrated, and one in a newer is left alone", async () => {
  const first = await start();
  await first.visit();
  await first.probe({
    sql: "DROP TABLE insights; DROP TABLE restore_pages; DROP TABLE notice_failure; UPDATE _format SET version = 4",
  });
  await first.kill();
  const second = await start({ data: first.data });
  expect(await (await second.ask("/visits")).json()).toMatchObject({ totalVisits: 1 });
  await second.probe({ sql: "UPDATE _format SET version = 99" });
  await second.kill();
  const third = await start({ data: first.data });
  expect((await third.visit()).status).toBe(503);
  await expect.poll(third.output).toContain("A newer Hompy made the database");
  expect((await third.probe({ sql: "SELECT total FROM counter" })).rows).toEqual([{ total: 1 }]);
});

test("a request that is refused before its body is read logs nothing", async () => {
  const site = await start();
  for (let round = 0; round < 5; round++) {
    expect((await site.sign({ message: "x".repeat(200_000) })).status).toBe(413);
    expect((await site.request("/api/owner/visits", { body: { total: 1 } })).status).toBe(401);
  }
  expect((await site.visit()).status).toBe(200);
  expect(site.output()).toBe("");
});

test("a connection outlives a refused request whose body comes late", async () => {
  const site = await startSite("cloudflare");
  await site.read();
  const { host, hostname, port } = new URL(site.url);
  const socket = connect(Number(port), hostname);
  const received = text(socket);
  socket.write(`POST /api/owner/visits HTTP/1.1\r\nHost: ${host}\r\nContent-Length: 2\r\n\r\n{`);
  await setTimeout(300);
  socket.write(`}GET /api/visits HTTP/1.1\r\nHost: ${host}\r\nConnection: close\r\n\r\n`);
  expect((await received).match(/HTTP\/1.1 \d+/g)).toEqual(["HTTP/1.1 401", "HTTP/1.1 200"]);
});

describe("media", () => {
  const random = seededRandom(2004);
  const film = Buffer.from(Array.from({ length: 1_300_000 }, () => random() * 256));
  const files = { "public/발표 1.MP4": film };
  const size = film.length;

  test("a long range gets its first 4 MB, unless it is the whole file", async () => {
    const long = Buffer.concat([film, film, film, film]);
    const site = await start({ settings: "publicFiles: public", files: { "public/a.mp4": long } });
    for (const [first, end] of [
      [0, long.length],
      [5, 5 + 4 * 1024 ** 2],
    ]) {
      const part = await site.request("/a.mp4", { headers: { range: `bytes=${first}-` } });
      expect(part.headers.get("content-range")).toBe(`bytes ${first}-${end - 1}/${long.length}`);
      expect(Buffer.from(await part.arrayBuffer()).equals(long.subarray(first, end))).toBe(true);
    }
  });

  test("is served in ranges", async () => {
    const site = await start({ settings: "publicFiles: public", files });
    const get = (headers, method) => site.request("/발표 1.MP4", { headers, method });
    for (const [range, first, last] of [
      ["0-1", 0, 1],
      ["0-", 0, size - 1],
      ["600000-1200000", 600_000, 1_200_000],
      ["-10", size - 10, size - 1],
      [`${size - 1}-${size + 99}`, size - 1, size - 1],
    ]) {
      const part = await get({ range: `bytes=${range}` });
      expect([part.status, Object.fromEntries(part.headers)]).toMatchObject([
        206,
        {
          "content-range": `bytes ${first}-${last}/${size}`,
          "content-length": `${last + 1 - first}`,
          "content-type": "video/mp4",
          "x-content-type-options": "nosniff",
        },
      ]);
      expect(Buffer.from(await part.arrayBuffer()).equals(film.subarray(first, last + 1))).toBe(
        true,
      );
    }
    const whole = await get();
    const [etag, length] = [whole.headers.get("etag"), (await whole.arrayBuffer()).byteLength];
    expect([whole.headers.get("accept-ranges"), length]).toEqual(["bytes", size]);
    const answers = [
      await get({ range: `bytes=${size}-` }),
      await get({ range: "bytes=0-1", "if-range": etag }),
      await get({ range: "bytes=0-1", "if-range": '"older"' }),
      await get({ "if-none-match": etag }),
      await get({}, "HEAD"),
      await site.request("/other.MP4"),
    ];
    expect(answers.map(({ status }) => status)).toEqual([416, 206, 200, 304, 200, 404]);
  });
});
