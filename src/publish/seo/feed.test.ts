import { DomUtils, parseDocument } from "htmlparser2";
import { afterAll, expect, test } from "vitest";
import { publish, siteFolder } from "../../../test/building";
import { png } from "../../../test/documents";
import { removeFolders } from "../../../test/folders";

afterAll(removeFolders);

async function feedOf(settings, posts) {
  const { text } = await publish(siteFolder(`diary: posts\n${settings}`, posts), {
    showsDrafts: true,
  });
  const all = (name, within = parseDocument(text("feed.xml"), { xmlMode: true })) =>
    DomUtils.getElementsByTagName(name, within);
  return { text, all, value: (name, within) => DomUtils.textContent(all(name, within)[0]) };
}

test("an entry has its whole text, with whole addresses, and its title stays text", async () => {
  const { all, value, text } = await feedOf("url: https://example.org/me/", {
    "posts/a.md": `---\ntitle: "<b> & ]]>"\ndate: 2022-01-01 00:30 +0900\nupdated: 2023-02-03\n---\n![P](p.png) [B](b.md)[^1]\n\n${"word ".repeat(900)}END\n\n[^1]: Note`,
    "posts/2020-01-01-b.md": "`<i>`",
    "posts/p.png": await png(),
    "posts/undated.md": "",
    "posts/2020-01-01-draft.md": "---\ndraft: true\n---",
  });
  const [a, b, ...rest] = all("entry");
  expect(rest).toEqual([]);
  expect(["id", "title", "published", "updated"].map((name) => value(name, a))).toEqual([
    "https://example.org/me/portfolio/diary/a",
    "<b> & ]]>",
    "2022-01-01T00:30:00+09:00",
    "2023-02-03T00:00:00Z",
  ]);
  expect(value("content", a)).toContain("word END");
  expect(value("content", a).match(/(?<=(href|src)=")[^"]+/g)).toEqual([
    expect.stringMatching(/^https:\/\/example.org\/me\/static\/pictures\//),
    "https://example.org/me/portfolio/diary/b",
    "https://example.org/me/portfolio/diary/a#fn:1",
  ]);
  expect(value("content", b)).toBe("<p><code>&#60;i&#62;</code></p>");
  expect([value("updated"), value("name")]).toEqual(["2023-02-03T00:00:00Z", "Ada"]);
  expect(text("index.html")).toContain('type="application/atom+xml" href="/me/feed.xml"');
});

test("it holds the newest twenty, each with an id of its own, also with no url", async () => {
  const posts = Array.from({ length: 22 }, (_, n) => [`posts/2020-01-${n + 1}-p${n}.md`, ""]);
  const { all, value } = await feedOf("", Object.fromEntries(posts));
  const ids = all("entry").map((entry) => value("id", entry));
  expect(new Set(ids).size).toBe(20);
  expect(ids[0]).toMatch(/^urn:uuid:[\da-f]{8}(-[\da-f]{4}){3}-[\da-f]{12}$/);
  expect(value("title", all("entry")[0])).toBe("P21");
});
