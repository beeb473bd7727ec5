import { expect, test } from "vitest";
import { toLink, toWebUrl } from "./links";

test.each([
  ["https://example.com/a b", "https://example.com/a%20b"],
  ["example.com/me", "https://example.com/me"],
  ["example.com:8080", "https://example.com:8080/"],
  ["mailto:me@example.com", "mailto:me@example.com"],
  ["javascript:alert(1)", undefined],
  ["java\nscript:alert(1)", undefined],
  ["data:text/html,hi", undefined],
  ["//example.com", undefined],
])("%j links to %s", (written, link) => {
  expect(toLink(written)).toBe(link);
});

test("a host that would mean something in a policy is no web address", () => {
  expect(toWebUrl("https://*.example.com/a.png")).toBeUndefined();
  expect(toWebUrl("https://a;script-src/a.png")).toBeUndefined();
  expect(toWebUrl("https://서울.example/a.png")?.hostname).toMatch(/^xn--/);
});

test.each([
  ["https://example.com/%ED%95%9C%EA%B8%80?q=caf%C3%A9", "https://example.com/한글?q=café"],
  ["https://xn--bcher-kva.example/", "https://bücher.example/"],
  ["https://서울.example/길", "https://서울.example/길"],
  ["https://пример.рф/", "https://пример.рф/"],
  // A slash, a space, a bidi override, a blank letter and broken UTF-8 stay encoded.
  [
    "https://example.com/%2F%20/%E2%80%AE/%E3%85%A4/%EA%B9",
    "https://example.com/%2F%20/%E2%80%AE/%E3%85%A4/%EA%B9",
  ],
  ["https://ex\u0430mple.com/", "https://xn--exmple-4nf.com/"],
  ["https://\u0441\u043e\u0440.com/", "https://xn--n1aeb.com/"],
])("%j prints as %s, and leads to the same place", (written, link) => {
  expect(toLink(written)).toBe(link);
  expect(new URL(link).href).toBe(new URL(written).href);
});
