import { describe, expect, test } from "vitest";
import { comingFrom, OWNER_KEY } from "../../../test/guestbook";
import { HOSTS, startSite } from "../../../test/hosts";
import { OWNER_ROUTES } from "../../model/owner/owner";
import { MIGRATIONS } from "../migrations";
import { MAX_GUESSES } from "./guard";

const ROUTES = Object.values(OWNER_ROUTES);
const bearer = (key) => ({ authorization: `Bearer ${key}` });
/** A body that would change data on any route that accepted it. */
const BODY = { ids: [1], text: "Forged", total: 999 };
const format = MIGRATIONS.length;

function askEvery(site, headersOf, query = "") {
  return Promise.all(
    ROUTES.map(async ([method, path], index) => {
      const response = await site.request(`/api/owner${path}${query}`, {
        headers: { ...comingFrom(`8.8.8.${index}`), ...headersOf },
        body: method === "POST" ? BODY : undefined,
      });
      return { status: response.status, text: await response.text() };
    }),
  );
}
const statusesOf = (answers) => [...new Set(answers.map(({ status }) => status))];

describe.each(HOSTS)("on %s", (host) => {
  test("every route refuses all but the key in its header, and nothing changes", async () => {
    const site = await startSite(host);
    await site.sign({ message: "Private" });
    for (const [headers, query] of [
      [{}],
      [bearer("")],
      [bearer(OWNER_KEY.slice(0, -1))],
      [bearer(`${OWNER_KEY}0`)],
      [bearer(OWNER_KEY.toUpperCase())],
      [{ authorization: OWNER_KEY }],
      [{ cookie: `key=${OWNER_KEY}` }],
      [{}, `?key=${OWNER_KEY}&access_token=${OWNER_KEY}`],
    ]) {
      const answers = await askEvery(site, headers, query);
      expect(statusesOf(answers)).toEqual([401]);
      expect(JSON.stringify(answers)).not.toContain("Private");
    }
    const elsewhere = { ...bearer(OWNER_KEY), origin: "https://other.example" };
    expect(statusesOf(await askEvery(site, elsewhere))).toEqual([403]);
    expect((await site.request("/api/owner/not-yet-a-route")).status).toBe(401);
    expect((await site.request("/api/%6Fwner/guestbook")).ok).toBe(false);

    const listed = await site.ask("/guestbook");
    expect(await listed.json()).toEqual({
      entries: [expect.objectContaining({ message: "Private", status: "waiting" })],
      next: null,
    });
    expect(listed.headers.get("cache-control")).toBe("no-store");
    expect((await site.read()).totalVisits).toBe(0);
    // Proves that each row of OWNER_ROUTES is a real route.
    expect(statusesOf(await askEvery(site, bearer(OWNER_KEY)))).not.toContain(404);
    await site.kill();
    expect(site.traces().includes(OWNER_KEY)).toBe(false);
  });

  test("with no key, neither the page nor any route exists", async () => {
    const site = await startSite(host, { env: { HOMPY_OWNER_KEY: " " } });
    expect(statusesOf(await askEvery(site, bearer(OWNER_KEY)))).toEqual([404]);
    const [page, other] = [await site.request("/owner"), await site.request("/other")];
    expect([page.status, await page.text()]).toEqual([404, await other.text()]);
  });

  test("a public page at /owner is served until a key is set", async () => {
    const options = {
      settings: "publicFiles: public",
      files: { "public/owner/index.html": "Mine" },
    };
    const pageWith = async (env) =>
      (await (await startSite(host, { ...options, env })).request("/owner")).text();
    expect(await pageWith({ HOMPY_OWNER_KEY: "" })).toBe("Mine");
    expect(await pageWith({})).toContain('name="robots"');
  });

  test("wrong guesses lock out their own address, even a burst of them, and no other", async () => {
    const site = await startSite(host);
    const guess = async (key, address) =>
      site.request("/api/owner/visits", { headers: { ...bearer(key), ...comingFrom(address) } });
    // Eight /64s of the owner's own /48.
    for (let subnet = 1; subnet <= 8; subnet++) {
      const burst = Array.from({ length: 14 }, (_, at) =>
        guess("wrong", `2001:db8:0:${subnet}::${at}`),
      );
      const refused = (await Promise.all(burst)).filter(({ status }) => status === 401);
      expect(refused).toHaveLength(MAX_GUESSES);
    }
    const locked = await guess(OWNER_KEY, "2001:db8:0:1::1");
    expect([locked.status, Number(locked.headers.get("retry-after")) > 800]).toEqual([429, true]);
    const own = Array.from({ length: 30 }, () => guess(OWNER_KEY, "2001:db8:0:9::1"));
    expect(statusesOf(await Promise.all(own))).toEqual([200]);
  });

  test("the page cannot be framed, cached or indexed, under a base too", async () => {
    const settings = "url: https://example.com/me/\ncounter: off";
    const resume = { basics: { name: "</script><b>Ada" } };
    const site = await startSite(host, { settings, files: { "resume.json": resume } });
    const page = await site.request("/owner");
    expect(Object.fromEntries(page.headers)).toMatchObject({
      "cache-control": "no-store",
      "cross-origin-opener-policy": "same-origin",
      "x-robots-tag": "noindex",
      "content-security-policy": expect.stringMatching(
        /^default-src 'none'.*frame-ancestors 'none'$/,
      ),
    });
    const html = await page.text();
    expect([html.includes("<b>Ada"), html.includes(OWNER_KEY)]).toEqual([false, false]);
    expect((await site.request("/owner/")).status).toBe(200);
    expect((await site.ask("/visits")).status).toBe(200);
    const sitemap = await (await site.request("/sitemap.xml")).text();
    expect(sitemap).toContain("<loc>");
    expect(sitemap).not.toContain("owner");
  });

  test("wrong input is named, and changes nothing", async () => {
    const site = await startSite(host);
    await site.sign({});
    for (const [path, body, status, error] of [
      ["/guestbook/approve", { ids: ["1"] }, 400, "ids.0"],
      ["/guestbook/approve", { ids: [1, 2] }, 409, "There is no entry 2"],
      ["/guestbook/reply", { ids: [1], text: "a".repeat(501) }, 409, "up to 500"],
      ["/visits", { total: -1 }, 400, "total"],
      ["/visits?days=401", undefined, 400, "days"],
      ["/backup?cursor=x", undefined, 400, "cursor"],
      ['/backup?cursor=["sqlite_schema",1]', undefined, 409, "cursor"],
    ]) {
      const response = await site.ask(path, body);
      expect([response.status, (await response.json()).error]).toEqual([
        status,
        expect.stringContaining(error),
      ]);
    }
    const huge = { ...bearer(OWNER_KEY), "content-length": 2e6 };
    expect(await site.postUnfinished("/api/owner/guestbook/reply", "{", huge)).toEqual({
      status: 413,
      error: expect.stringContaining("larger than"),
    });
    const { entries } = await (await site.ask("/guestbook")).json();
    expect([entries[0].status, entries[0].reply]).toEqual(["waiting", undefined]);
  });

  test("a restore that is incomplete, overtaken or unsound leaves every row", async () => {
    const site = await startSite(host);
    await site.visit();
    await site.sign({});
    const rows = async () => (await site.ask("/backup")).json();
    const before = await rows();
    expect(before.tables.guestbook).toHaveLength(1);
    const counter = [{ id: 1, total: 7, place: null, place_visit: 0 }];
    const upload = (name, page, tables) =>
      site.ask("/restore/page", { upload: name, format, page, tables });
    const finish = async (name, pages, given = format) =>
      (await site.ask("/restore", { upload: name, format: given, pages, lastEntryId: 0 })).json();
    const day = { day: "2026-01-01", visits: 1 };

    await upload("a", 0, { counter });
    expect((await finish("a", 2)).error).toContain("Page 1 of the restore is missing");
    expect((await finish("a", 1, format + 1)).error).toContain("Use the same Hompy");
    await upload("b", 1, {});
    expect((await finish("a", 1)).error).toContain("Page 0");
    for (const [tables, error] of [
      [{ visit_days: [day] }, "lack the counter"],
      [{ counter, visit_days: [day, day] }, "do not fit"],
      [{ counter, visit_days: [{ ...day, visits: "many" }] }, "do not fit"],
      [{ counter, "counter; DROP TABLE guestbook": [] }, "does not have"],
    ]) {
      await upload("c", 0, tables);
      expect((await finish("c", 1)).error).toContain(error);
    }
    expect(await rows()).toEqual(before);
  });
});

test("Node does not start with a weak key, and does not print it", async () => {
  const starting = startSite("node", { env: { HOMPY_OWNER_KEY: "hunter2" } });
  await expect(starting).rejects.toThrow(/^(?!.*hunter2).*is weak.*hompy key/s);
});

test("Cloudflare takes no weak key, and goes on counting", async () => {
  const site = await startSite("cloudflare", { env: { HOMPY_OWNER_KEY: "hunter2" } });
  const answers = await askEvery(site, bearer("hunter2"));
  expect([statusesOf(answers), answers[0].text]).toEqual([
    [503],
    expect.stringContaining("is weak"),
  ]);
  expect((await site.visit()).status).toBe(200);
});
