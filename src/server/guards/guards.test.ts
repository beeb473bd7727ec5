import { describe, expect, test } from "vitest";
import { parseIp, rateLimitKey } from "../../api/guards/address";
import { isCrossSite } from "../../api/guards/ownPages";
import { MAX_TRACKED_KEYS, rateLimit } from "../../api/guards/rateLimit";
import { visitorLimit } from "../../api/guards/visitorLimit";
import { parseTrust } from "../../cli/serve/serverSettings";
import { visitorReader } from "./visitor";

const from = (headers) => (name) => headers[name];

describe("the visitor's address", () => {
  const xff = (hops) => ({ "x-forwarded-for": hops });

  test.each([
    ["", "127.0.0.1", xff("8.8.8.8"), "127.0.0.1"],
    ["loopback", "9.9.9.9", xff("8.8.8.8"), "9.9.9.9"],
    ["loopback", "::ffff:127.0.0.1", xff("6.6.6.6, 8.8.8.8"), "8.8.8.8"],
    ["Loopback, 10.0.0.0/8", "::1", xff("6.6.6.6,8.8.8.8 , 10.1.2.3"), "8.8.8.8"],
    ["10.0.0.0/8", "10.0.0.1", xff("10.0.0.3, 10.0.0.2"), "10.0.0.3"],
    ["loopback", "127.0.0.1", xff("8.8.8.8:4711"), "8.8.8.8"],
    ["loopback", "127.0.0.1", xff("[2606:4700::1]:443"), "2606:4700::1"],
    ["loopback", "127.0.0.1", xff("6.6.6.6, ../admin"), undefined],
    ["loopback", "127.0.0.1", xff(`fe80::1%${"1".repeat(9000)}`), undefined],
    ["loopback", "127.0.0.1", xff(`8.8.8.8${", 127.0.0.2".repeat(1000)}`), "127.0.0.2"],
    ["loopback", "127.0.0.1", { "x-real-ip": "8.8.8.8" }, "8.8.8.8"],
    ["loopback", "127.0.0.1", { "cf-connecting-ip": "6.6.6.6", ...xff("8.8.8.8") }, "8.8.8.8"],
    ["cloudflare", "9.9.9.9", { "cf-connecting-ip": "8.8.8.8", ...xff("6.6.6.6") }, "8.8.8.8"],
    ["cloudflare loopback", "9.9.9.9", { "cf-connecting-ip": "6.6.6.6" }, "9.9.9.9"],
    ["cloudfront", "9.9.9.9", { "cloudfront-viewer-address": "2606:4700::1:443" }, "2606:4700::1"],
    ["vercel", "9.9.9.9", { "x-vercel-forwarded-for": "8.8.8.8" }, "8.8.8.8"],
  ])("trusting %j, from %s with %j, is %s", (trust, peer, headers, address) => {
    const visitor = visitorReader(parseTrust(trust), () => {})(peer, from(headers));
    expect(visitor.address?.toString()).toBe(address);
  });

  test("untrusted forwarding headers get one warning, which names no address", () => {
    const log = [];
    const read = visitorReader(parseTrust(""), (line) => log.push(line));
    read("9.9.9.9", from({}));
    expect(log).toEqual([]);
    for (const _ of [1, 2]) read("9.9.9.9", from(xff("8.8.8.8")));
    expect(log).toEqual([expect.stringMatching(/^\D*HOMPY_TRUST_PROXY\D*$/)]);
  });

  test.each(["true", "10.0.0.0/33", "10", "010.0.0.0/8", "::ffff:010.0.0.1", "cloudflare,vercel"])(
    "%j is no trust setting",
    (text) => {
      expect(() => parseTrust(text)).toThrow("HOMPY_TRUST_PROXY takes");
    },
  );
});

describe("the limit", () => {
  test("takes a /64 as one visitor", () => {
    const [one, same, other] = ["2001:db8:0:1::1", "2001:db8::1:ffff:0:0:9", "2001:db8:0:2::1"].map(
      (text) => rateLimitKey(parseIp(text)),
    );
    expect([one === same, one === other]).toEqual([true, false]);
  });

  test("one visitor's refused requests do not use up their network's limit", () => {
    const { take } = visitorLimit(1, 60_000);
    const takeFrom = (subnet) => take(parseIp(`2001:db8:0:${subnet}::1`))?.isForNetwork;
    expect([1, 1, 1, 1, 1].map(takeFrom)).toEqual([undefined, false, false, false, false]);
    expect([2, 3, 4, 5].map(takeFrom)).toEqual([undefined, undefined, undefined, true]);
  });

  test("says how long to wait, and then lets the visitor in again", () => {
    let time = 0;
    const { take } = rateLimit(2, 60_000, () => time);
    expect([take("a"), take("a"), take("a"), take("b")]).toEqual([
      undefined,
      undefined,
      60,
      undefined,
    ]);
    time = 59_500;
    expect(take("a")).toBe(1);
    time = 60_000;
    expect(take("a")).toBeUndefined();
  });

  test("remembers a bounded number of visitors, and the busy ones longest", () => {
    const { take } = rateLimit(1, 60_000, () => 0);
    for (const key of ["quiet", "busy"]) take(key);
    for (let other = 0; other < MAX_TRACKED_KEYS; other++) take(other % 1000 ? `${other}` : "busy");
    for (let other = 0; other < 100; other++) take(`more ${other}`);
    expect([take("busy"), take("quiet")]).toEqual([60, undefined]);
  });
});

test.each([
  [{}, false],
  [{ "sec-fetch-site": "same-origin", origin: "https://proxied.example" }, false],
  [{ "sec-fetch-site": "same-site" }, true],
  [{ "sec-fetch-site": "cross-site" }, true],
  [{ origin: "http://192.168.0.2:3000", host: "192.168.0.2:3000" }, false],
  [{ origin: "https://example.com", host: "127.0.0.1:3000" }, false],
  [{ origin: "https://example.co", host: "example.com" }, true],
  [{ origin: `http://${"a".repeat(300)}`, host: "a".repeat(300) }, true],
  [{ origin: "null", host: "example.com" }, true],
])("%j is from another site: %s", (headers, verdict) => {
  expect(isCrossSite(from(headers), "https://example.com/me/")).toBe(verdict);
});
