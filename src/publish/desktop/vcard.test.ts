import { afterAll, expect, test } from "vitest";
import { siteOf } from "../../../test/content";
import { removeFolders } from "../../../test/folders";
import { vcardOf } from "./vcard";

afterAll(removeFolders);

test("a vCard keeps the owner's text as text, in lines of 75 bytes", async () => {
  const label = "그래픽스 프로그래머 ".repeat(6).trim();
  const basics = {
    name: "Kim; Ada, Jr\\",
    label,
    email: "ada@example.com",
    phone: "+82 10 1234 5678",
    url: "https://example.com/a",
  };
  const card = vcardOf(await siteOf({ basics }));
  expect(card.split("\r\n").filter((line) => Buffer.byteLength(line) > 75)).toEqual([]);
  expect(card.replaceAll("\r\n ", "").split("\r\n")).toEqual([
    "BEGIN:VCARD",
    "VERSION:3.0",
    String.raw`FN:Kim\; Ada\, Jr\\`,
    String.raw`N:;Kim\; Ada\, Jr\\;;;`,
    `TITLE:${label}`,
    "EMAIL;TYPE=INTERNET:ada@example.com",
    "TEL:+821012345678",
    "URL:https://example.com/a",
    "END:VCARD",
    "",
  ]);
});
