import { afterAll, expect, test } from "vitest";
import { publish, siteFolder } from "../../../test/building";
import { png } from "../../../test/documents";
import { removeFolders } from "../../../test/folders";
import { filesWith } from "../../../test/work";
import { shellOf } from "../../model/site/shell";

afterAll(removeFolders);

const pagesSite = (pages, settings = "", files = {}) =>
  publish(
    siteFolder(`pages: pages\n${settings}`, {
      ...Object.fromEntries(Object.entries(pages).map(([name, text]) => [`pages/${name}`, text])),
      ...files,
    }),
  );

test("pages get URLs, tabs in their order, links, and a place in the sitemap and the file tree", async () => {
  const built = await pagesSite(
    {
      "now.md": "---\ntab: true\n---\n# What I do now\n\nSee [my tools](uses.md).",
      "talks.md": "---\ntab: Stage\norder: 1\n---\nText",
      "uses.md": "A zebrawood desk",
      "later.md": "---\ndraft: true\ntab: true\n---\nSECRET",
    },
    "url: https://a.example/me\ndesktop: true",
  );
  expect([
    built.problems.filter((one) => /warning|error/.test(one)),
    filesWith(built, "SECRET"),
  ]).toEqual([[], []]);
  expect(
    shellOf(built.site)
      .tabs.slice(-2)
      .map(({ label }) => label),
  ).toEqual(["Stage", "What I do now"]);
  expect(built.text("portfolio/now/index.html")).toContain('href="/me/portfolio/uses">my tools');
  expect(built.text("sitemap.xml")).toContain("https://a.example/me/portfolio/uses");
  expect(filesWith(built, '"uses.md"')).toEqual([expect.stringContaining("files/tree.json")]);
  expect(filesWith(built, '["zebrawood"')).toHaveLength(1);
});

test.each([
  [
    { "Resume.md": "" },
    /Resume.md: error: \/portfolio\/resume is taken by one of Hompy's own tabs/,
  ],
  [{ "a.md": "---\nslug: guestbook\n---" }, /error: \/portfolio\/guestbook is taken/],
  [{ "a.md": "", "b/a.md": "" }, /b\/a.md: error: .*taken by pages\/a.md/],
  [
    Object.fromEntries(Array.from({ length: 101 }, (_, at) => [`p${at}.md`, ""])),
    /error: .*limit is 100/,
  ],
  [
    Object.fromEntries(Array.from({ length: 13 }, (_, at) => [`p${at}.md`, "---\ntab: yes\n---"])),
    /error: Only 12/,
  ],
])("a clash or too many pages is an error: %#", async (pages, problem) => {
  expect((await pagesSite(pages)).problems).toEqual([expect.stringMatching(problem)]);
});

test("a page's links keep to its language, but a public folder beside it is shared", async () => {
  const built = await pagesSite(
    { "a.md": "[b](b.md) [old](/portfolio/old)", "b.md": "B" },
    "languages: [en, ko]\npublicFiles: public",
    { "public/portfolio/old/index.html": "" },
  );
  expect(built.text("ko/portfolio/a/index.html")).toMatch(
    /"\/ko\/portfolio\/b">b<.*href="\/portfolio\/old\/"/,
  );
});

test("a page count that was meant for the PDF is only a warning", async () => {
  expect((await publish(siteFolder("pages: 1"))).problems).toEqual([
    expect.stringMatching(/warning: .*pdf: \{ pages: 1 \}/),
  ]);
});

test("a style sheet's files are published with it, and the CSP admits what it names", async () => {
  const css = `/* SECRET url(a.png) */ @import "https://fonts.googleapis.com/css?family=A";
a { background: url( 'a.png' ), url(gone.png), url(data:image/png;base64,AA==); content: "url(x) /* y */" }
@font-face { src: url(../f.woff2) }`;
  const built = await publish(
    siteFolder("css: look/my.css\nurl: https://a.example/me", {
      "look/my.css": css,
      "look/a.png": await png(),
      "f.woff2": "font",
    }),
  );
  const page = built.files.get("portfolio/index.html");
  const sheet = built.text(/rel="stylesheet" href="\/me\/([^"]+)/.exec(built.text(page.path))[1]);
  const urls = [...sheet.matchAll(/url\("\/me\/([^"]+)/g)].map(
    ([, path]) => built.files.get(path).headers["Content-Type"],
  );
  expect(urls).toEqual(["image/webp", "font/woff2"]);
  expect(sheet).toContain('url(data:image/png;base64,AA==); content: "url(x) /* y */"');
  expect(filesWith(built, "SECRET")).toEqual([]);
  expect(page.headers["Content-Security-Policy"]).toMatch(
    /style-src [^;]*'self' https:\/\/fonts.googleapis.com.*font-src [^;]*fonts.gstatic.com/,
  );
  expect(built.problems).toContainEqual(
    expect.stringMatching(/my.css:2 warning: "gone.png" is left out/),
  );
});

test.each([
  ["gone.css", /no file "gone.css"/],
  ["resume.json", /not a .css file/],
  ["big.css", /limit of 200 kB/],
])("css: %s is an error", async (name, problem) => {
  const { problems } = await publish(
    siteFolder(`css: ${name}`, { "big.css": " ".repeat(210_000) }),
  );
  expect(problems).toEqual([expect.stringMatching(problem)]);
});
