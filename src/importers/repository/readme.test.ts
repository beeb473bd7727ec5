import sharp from "sharp";
import { afterAll, expect, test } from "vitest";
import { load, problemsOf } from "../../../test/content";
import { removeFolders } from "../../../test/folders";
import { media } from "../../../test/work";
import { readReadme } from "./readme";
import { webUrlOf } from "./remote";
import { NotFoundError, type Repository } from "./repository";
import { frontMatterOf, writeUpText } from "./writeUp";

afterAll(removeFolders);

const png = (width: number, height: number) =>
  sharp({ create: { width, height, channels: 3, background: "red" } })
    .png()
    .toBuffer();
const FILES = new Map([
  ["shot.png", await png(800, 500)],
  ["docs/my shot.png", await png(800, 500)],
  ["logo.png", await png(800, 500)],
  ["tall.png", await png(500, 2000)],
  ["really.jpg", await png(9, 9)],
  ["demo.webm", media("screen.webm")],
  ["page.png", Buffer.from("<html><svg></svg></html>")],
  ["lfs.png", Buffer.from("version https://git-lfs.github.com/spec/v1\n")],
]);
const BLOB = "https://github.com/ada/tiny-app/blob/HEAD";

async function imported(text: string | Buffer, path = "README.md", own: Partial<Repository> = {}) {
  const bytes = Buffer.from(text);
  const repository: Repository = {
    ...{ name: "tiny-app", url: "https://github.com/ada/tiny-app", isPublic: true, topics: [] },
    readme: async () => ({ path, bytes, size: bytes.length }),
    read: async (name) => FILES.get(name) ?? Promise.reject(new NotFoundError("missing")),
    ...own,
  };
  const readme = await readReadme(repository, "app");
  const loaded = await load({
    "hompy.yaml": "writeUps: p",
    "p/app.md": writeUpText(frontMatterOf(repository, readme), readme.text),
    ...Object.fromEntries(readme.files.map(({ name, bytes }) => [`p/${name}`, bytes])),
  });
  // Whatever the README, it is published, has no problems and loads nothing from elsewhere.
  expect(problemsOf(loaded)).toEqual([]);
  expect(loaded.content?.site.origins).toEqual([]);
  expect(Object.keys(loaded.content?.site.writeUps ?? {})).toEqual(["/portfolio/project/app"]);
  return { ...readme, site: loaded.content?.site };
}

test.each([
  ['[a](docs/a.md#b "T") [b](/LICENSE)', `[a](${BLOB}/docs/a.md#b "T") [b](${BLOB}/LICENSE)`],
  ["[bugs](../../issues)", "[bugs](https://github.com/ada/tiny-app/issues)"],
  ["<a href='a b.md'>x</a>", `<a href="${BLOB}/a%20b.md">x</a>`],
  [
    "![A][s] [guide] [x][y]\n\n[s]: shot.png\n[Guide]: g.md",
    `![A](app/shot.png) [guide](${BLOB}/g.md) [x][y]`,
  ],
  ["![](<docs/my shot.png>) ![](really.jpg)", "![](app/my-shot.png) ![](app/really.png)"],
  ["![](https://github.com/Ada/tiny-app/blob/main/shot.png?raw=true)", "![](app/shot.png)"],
  [
    "![](https://raw.githubusercontent.com/ada/tiny-app/refs/heads/main/shot.png)",
    "![](app/shot.png)",
  ],
  [
    '<picture><source srcset="https://a.example/d.png"><img\n src=shot.png width=500></picture>',
    '<img src="app/shot.png" width="500" alt="">',
  ],
  ["![](logo.png#gh-dark-mode-only)![](shot.png#gh-light-mode-only)", "![](app/shot.png)"],
  [
    '<video poster="shot.png"><source src="demo.webm"></video>',
    '<video src="app/demo.webm" poster="app/shot.png"></video>',
  ],
  ["[![Demo](shot.png)](demo.webm)", "[![Demo](app/shot.png)](app/demo.webm)"],
  ["Look!![Cat](https://a.example/c.png)", "Look&#33;[Cat](https://a.example/c.png)"],
  ["[![Talk](https://a.example/t.jpg)](https://b.example)", "[Talk](https://b.example)"],
  ['A <iframe src="https://www.youtube.com/embed/a1B2c3D4e5F"></iframe>', "A"],
  [
    "[![CI][i]][l] ![](https://img.shields.io/x)\nText\n\n[i]: ../../workflows/ci/badge.svg\n[l]: a",
    "Text",
  ],
  ['<p>\n  <a href="a"><img src="https://badgen.net/x"></a>\n</p>\n\nText', "Text"],
  ["## Built with\n\n* ![](https://img.shields.io/x)\n\n## Use\n\nIt", "## Use\n\nIt"],
  ["A <!-- ![](shot.png) --> B", "A  B"],
  [
    "# Tiny App\n\n[Top](#tiny-app) [Use](#user-content-use)\n\n## Use",
    "Top [Use](#use)\n\n## Use",
  ],
  ["[Go](#rocket-go)\n\n## :rocket: Go", "[Go](#rocket-go)\n\n## 🚀 Go {#rocket-go}"],
  ['<h1><img src="logo.png"> tiny-app</h1>', '<p><img src="app/logo.png" alt=""></p>'],
  [
    "Use %%time, {% if %} and [[x]]. $a^{{2}}$",
    "Use &#37;%time, &#123;% if %} and &#91;[x]]. $a^{{2}}$",
  ],
  ["---\ndraft: true\ntitle: Other\n---\nText", "Text"],
])("%j becomes %j", async (readme, expected) => {
  expect((await imported(readme)).text).toBe(expected);
});

test.each([
  "`![a](shot.png)` and ``[b](c) ` <!--``",
  "```md\n![a](shot.png)\n\n\n\n[x]: y\n```",
  "- Item\n\n      <img src=shot.png>",
  "\\[not](a link) and a note[^1]\n\n[^1]: Here",
  "Status: draft\n\n# Another title",
])("%j stays as it is", async (readme) => {
  expect(await imported(readme)).toMatchObject({ text: readme, files: [] });
});

test("links resolve from the README's folder", async () => {
  const { text } = await imported(
    "![](my%20shot.png) ![](/shot.png) [a](../b.md)",
    "docs/README.md",
  );
  expect(text).toBe(`![](app/my-shot.png) ![](app/shot.png) [a](${BLOB}/b.md)`);
});

test("without a web page, a relative link is its text", async () => {
  const { text } = await imported("[a](b.md) ![](shot.png)", "README.md", { url: undefined });
  expect(text).toBe("a ![](app/shot.png)");
});

test("the cover is the first picture that suits a card", async () => {
  const readme = await imported(
    "# Tiny App\n![](logo.png) ![](tall.png) ![](really.jpg) ![](shot.png)",
  );
  expect(readme).toMatchObject({ title: "Tiny App", cover: "app/shot.png" });
});

test("what is no picture is reported, and not copied", async () => {
  expect(await imported("![a](lfs.png) ![b](page.png) ![c](gone.png)")).toMatchObject({
    text: `[a](${BLOB}/lfs.png) [b](${BLOB}/page.png)`,
    files: [],
    notes: [
      "lfs.png was not copied: it is only a Git LFS pointer.",
      "page.png was not copied: it is no picture or video.",
      "gone.png was not copied: missing.",
    ],
  });
});

test.each([
  ["too unusual", '<p>`<img src="https://a.example/a.png">`</p>'],
  ["neither UTF-8 nor UTF-16", Buffer.from("caf\xe9", "latin1")],
  ["empty", ""],
  ["larger than 0.5 MB", "a".repeat(600_000)],
])("a README that is %s gives no text, and a note", async (why, readme) => {
  expect(await imported(readme)).toMatchObject({ text: "", notes: [expect.stringContaining(why)] });
});

test("other formats", async () => {
  const rst =
    "tiny-app\n========\n\n.. image:: shot.png\n   :alt: x\n\nUse\n---\n\nSee `this <a.md>`_::\n\n  make\n";
  expect((await imported(rst, "README.rst")).text).toBe(
    `![](app/shot.png)\n\n## Use\n\nSee [this](${BLOB}/a.md):\n\n\`\`\`\nmake\n\`\`\``,
  );
  const utf16 = Buffer.from("\uFEFFA  <b>\r\n```\r\n", "utf16le");
  expect((await imported(utf16, "README")).text).toBe("````\nA  <b>\n```\n````");
});

test("a description stays text", async () => {
  const description = 'draft: true # "a" *b* <!-- c';
  const { site } = await imported("", "README.md", {
    description: `:zap: ${description} 👩🏽‍💻`,
    topics: ["no", "1.0"],
  });
  expect(site?.resume.projectGroups[0]?.projects[0]).toMatchObject({
    text: [description],
    tags: ["no", "1.0"],
  });
});

test.each([
  ["https://ada:secret@github.com/ada/app.git?token=secret", "https://github.com/ada/app"],
  ["git@github.com:ada/app.git", "https://github.com/ada/app"],
  ["git@github.com-work:ada/app", "https://github.com/ada/app"],
  ["ssh://ada:secret@gitlab.com:2222/a/b/app.git/", "https://gitlab.com/a/b/app"],
  ...[
    "https://ada.me:12/secret@github.com/a/b",
    "/srv/app.git",
    "../app",
    "C:\\app",
    "file:///app",
  ].map((one) => [one, undefined]),
  ...["git@10.0.0.2:a/b", "http://[::1]/a/b", "git@nas:a/b", "https://git.corp.internal/a/b"].map(
    (one) => [one, undefined],
  ),
])("the remote %s has the page %s", (remote = "", page) => {
  expect(webUrlOf(remote)).toBe(page);
});
