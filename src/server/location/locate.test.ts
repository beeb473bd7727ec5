import { join } from "node:path";
import { afterAll, afterEach, beforeEach, describe, expect, test } from "vitest";
import { folderWith, removeFolders } from "../../../test/folders";
import { FLAT_MMDB, mmdbFile } from "../../../test/mmdb";
import { geoStandIn } from "../../../test/standIns";
import { parseTrust } from "../../cli/serve/serverSettings";
import { visitorReader } from "../guards/visitor";
import { createLocator } from "./locate";
import { openPlaceFiles } from "./placeFiles";
import { MAX_PENDING, placeService } from "./service";

afterAll(removeFolders);

let geo: Awaited<ReturnType<typeof geoStandIn>>;
beforeEach(async () => {
  geo = await geoStandIn();
});
afterEach(() => geo.close());

const NESTED_MMDB = mmdbFile({
  type: "GeoLite2-City",
  ipVersion: 6,
  range: "2a00::/16",
  record: { city: { names: { en: "Köln" } }, country: { iso_code: "DE" } },
});
const filesOf = (files) => {
  const folder = folderWith(files);
  return openPlaceFiles(Object.keys(files).map((name) => join(folder, name)));
};

describe("the sources, in order", () => {
  const SERVICE = "Seoul, South Korea";
  const cloudflare = (city, country) => ({
    "cf-ipcity": Buffer.from(city).toString("latin1"),
    "cf-ipcountry": country,
  });

  test.each([
    ["cloudflare", "38.6.1.1", cloudflare("서울", "KR"), "서울, South Korea"],
    [
      "vercel",
      "38.6.1.1",
      { "x-vercel-ip-city": "S%C3%A3o%20Paulo", "x-vercel-ip-country": "BR" },
      "São Paulo, Brazil",
    ],
    [
      "cloudfront",
      "8.8.8.8",
      { "cloudfront-viewer-city": "%1B%E2%80%AEOslo", "cloudfront-viewer-country": "NO" },
      "Oslo, Norway",
    ],
    ["vercel", "10.0.0.1", { "x-vercel-ip-city": "%E0%", "x-vercel-ip-country": "NO" }, "Norway"],
    ["cloudflare", "8.8.8.8", cloudflare("Nowhere", "XX"), SERVICE],
    ["cloudflare", "38.6.1.1", cloudflare("", "T1"), "São Paulo, Brazil"],
    ["", "8.8.8.8", cloudflare("Forged", "KR"), SERVICE],
    ["", "::ffff:38.6.1.1", {}, "São Paulo, Brazil"],
    ["", "2a00::1", {}, "Köln, Germany"],
    // The first 32 bits of this IPv6 address equal 38.6.0.0.
    ["", "2606:4700::1", {}, SERVICE],
    ["", "192.168.0.7", {}, "Unknown"],
    ["", "fd00::1", {}, "Unknown"],
    ["", "127.0.0.1", {}, "Unknown"],
  ])("trusting %j, %s with %j is in %s", async (trust, peer, headers, place) => {
    const locate = createLocator({
      files: await filesOf({ "v4.mmdb": FLAT_MMDB, "v6.mmdb": NESTED_MMDB }),
      service: placeService(`${geo.url}/geo/?key=k`, () => {}),
    });
    const visitor = visitorReader(parseTrust(trust), () => {})(peer, (name) => headers[name]);
    expect(await locate(visitor)).toBe(place);
    expect(geo.paths).toEqual(place === SERVICE ? [`/geo/${peer}/json/?key=k`] : []);
  });

  test("a named service is asked about this machine, but not about a proxy on it", async () => {
    const locate = createLocator({
      service: placeService(geo.url, () => {}),
      looksUpLoopback: true,
    });
    const visitorWith = (headers) =>
      visitorReader(parseTrust(""), () => {})("::1", (name) => headers[name]);
    expect(await locate(visitorWith({ forwarded: "for=8.8.8.8" }))).toBe("Unknown");
    expect([await locate(visitorWith({})), geo.paths]).toEqual([SERVICE, ["/json/"]]);
  });
});

test("a file brings its maker's credit, and a wrong one is refused by name", async () => {
  expect((await filesOf({ "a.mmdb": FLAT_MMDB })).credit.url).toBe("https://db-ip.com/");
  expect((await filesOf({ "a.mmdb": NESTED_MMDB })).credit.text).toContain("MaxMind");
  expect((await filesOf({ "geolite2-city-ipv4.mmdb": FLAT_MMDB })).credit.text).toContain(
    "MaxMind",
  );
  await expect(filesOf({ "a.mmdb": "text" })).rejects.toThrow(/a.mmdb, which cannot be read/);
});

describe("the service", () => {
  function setUp(timeoutMs) {
    const [log, clock] = [[], { time: 0 }];
    const ask = placeService(geo.url, (line) => log.push(line), {
      timeoutMs,
      now: () => clock.time,
    });
    return { ask, log, clock };
  }

  test("gives 'city, country name' on one capped line", async () => {
    geo.reply = { body: { city: " 서울\n\u001b", country_name: "x".repeat(500) } };
    expect(await setUp().ask("8.8.8.8")).toBe(`서울, ${"x".repeat(40)}`);
  });

  test.each([null, "", undefined])("gives the country when the city is %j", async (city) => {
    const { ask, log } = setUp();
    geo.reply = { body: { city, country_name: "Iceland" } };
    expect([await ask("8.8.8.8"), log]).toEqual(["Iceland", []]);
  });

  test.each([
    ["answered 500", { status: 500, body: "8.8.8.8" }],
    ["answered with an error", { body: { error: true, reason: "8.8.8.8 is reserved" } }],
    ["named no country", { body: { city: null, country_name: null } }],
    ["named no country", { body: "null" }],
    ["cannot be read", { body: "8.8.8.8 <html>" }],
    ["too long", { body: " ".repeat(100_000) }],
    ["did not answer in time", new Promise(() => {}), 50],
  ])("logs a failure without the address: %s", async (cause, reply, timeoutMs = undefined) => {
    const { ask, log } = setUp(timeoutMs);
    geo.reply = reply;
    expect(await ask("8.8.8.8")).toBeUndefined();
    expect(log).toEqual([expect.stringMatching(`^Failed to get visitor location: .*${cause}`)]);
    expect(log[0]).not.toContain("8.8.8.8");
  });

  test("is asked once a day about an address", async () => {
    const { ask, clock } = setUp();
    await Promise.all([ask("8.8.8.8"), ask("8.8.8.8")]);
    expect([await ask("8.8.8.8"), geo.paths.length]).toEqual(["Seoul, South Korea", 1]);
    clock.time = 24 * 3_600_000;
    await ask("8.8.8.8");
    expect(geo.paths).toHaveLength(2);
  });

  test("is left alone after a 429, for longer each time or as long as it asks", async () => {
    const { ask, clock } = setUp();
    const askedAt = async (time) => {
      clock.time = time;
      const before = geo.paths.length;
      await ask("8.8.8.8");
      return geo.paths.length > before;
    };
    geo.reply = { status: 429, body: "" };
    const asked = [await askedAt(0), await askedAt(999), await askedAt(1000), await askedAt(2499)];
    geo.reply = { status: 429, body: "", headers: { "retry-after": "600" } };
    asked.push(await askedAt(2500), await askedAt(602_499), await askedAt(602_500));
    expect(asked).toEqual([true, false, true, false, true, false, true]);
  });

  test("has a bounded number of look-ups waiting on it", async () => {
    const { ask, log } = setUp();
    geo.reply = new Promise(() => {});
    for (let host = 0; host < MAX_PENDING; host++) void ask(`8.8.8.${host}`);
    expect(await ask("9.9.9.9")).toBeUndefined();
    expect(log).toEqual([expect.stringContaining("too many look-ups")]);
  });
});
