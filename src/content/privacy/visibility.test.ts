import { symlinkSync } from "node:fs";
import { join } from "node:path";
import { afterAll, describe, expect, test } from "vitest";
import { basics } from "../../../test/content";
import { blogFiles, blogOf, ENGINES, png } from "../../../test/documents";
import { folderWith, removeFolders } from "../../../test/folders";
import { runHompy } from "../../../test/hompy";
import { loadSite } from "../loadSite";

afterAll(removeFolders);

const front = (yaml, body = "Text") => `---\ndate: 2020-01-01\n${yaml}\n---\n${body}`;
const [shown, draft] = [front(""), front("draft: true", "SECRET")];
const siteWith = (files, settings) =>
  folderWith({ "resume.json": { basics }, ...blogFiles("plain", files, settings) });

test.each([
  "title: Draft: true stories",
  "description: How to keep a key private\ndrafts: 3 of them",
  "cover:\n  image: https://example.com/a.png\n  hidden: true",
  "hide: [toc]",
  "# draft: true",
  "draft: false\nprivate: no\nstatus: published",
  "comments: false\ntoc: false",
])("%j hides nothing", async (yaml) => {
  expect((await blogOf("plain", { "a.md": front(yaml) })).slugs).toEqual(["a"]);
});

test("a time with an offset is withheld until it comes", async () => {
  const folder = siteWith({ "a.md": "---\ndate: 2024-03-02T09:00:00-05:00\n---\n" });
  const countAt = async (now) =>
    (await loadSite(folder, { now: new Date(now) })).content.site.diary.length;
  expect([await countAt("2024-03-02T13:59:00Z"), await countAt("2024-03-02T14:01:00Z")]).toEqual([
    0, 1,
  ]);
});

test.each(ENGINES)("under %s, every comment form and hiding rule holds", async (engine) => {
  const comments = `<!-- SECRET --> %%SECRET%% {% comment %}SECRET{% endcomment %} {% # SECRET %} {{/* SECRET */}}
{::comment}SECRET{:/} {/* SECRET */} {% if false %}SECRET{% endif %} {{< comment >}}SECRET{{< /comment >}}
{false && <p>{"}"} SECRET</p>} {import.meta.env.DEV && <b>SECRET</b>}
{% raw %}%%SECRET%%{% endraw %} {% note a %%SECRET%% %}b{% endnote %}

End`;
  const { draft: site, posts } = await blogOf(engine, {
    "2020-01-01-a.md": comments,
    "2020-01-01-b.md": draft,
    "_2020-01-01-c.md": "SECRET",
    "drafts/2020-01-01-d.md": "SECRET",
  });
  expect(posts.map(({ body }) => body.endsWith("<p>End</>"))).toEqual([true]);
  expect(JSON.stringify(site)).not.toContain("SECRET");
});

describe("what is under a hidden thing", () => {
  test("subfolders and translations are withheld, each with its reason", async () => {
    const { slugs, withheld } = await blogOf("plain", {
      ...{ "a.md": draft, "a.ko.md": shown, "a/notes.md": shown, "ko/a.md": shown },
      ...{ "b/index.md": draft, "b/deep/c.md": shown, "d.md": shown, "d.ko.md": draft },
    });
    expect(slugs).toEqual(["d"]);
    expect(withheld).toHaveLength(7);
    expect(withheld).toContain(
      "posts/b/deep/c.md: This is not published (draft: true, in b/index.md).",
    );
  });

  test("a published post shows none of its pictures, and no link or redirect leads to it", async () => {
    const {
      draft: site,
      posts,
      problems,
    } = await blogOf("plain", {
      "a.md": front(
        "",
        "![](b/p.png) [x](b/p.png) ![](private/p.png) ![](_assets/p.png) [y](/old/)",
      ),
      "b/index.md": front("draft: true\naliases: [/old/]"),
      ...{ "b/p.png": await png(), "private/p.png": await png(), "_assets/p.png": await png() },
    });
    expect(site.files.pictures.map(({ file }) => file.name)).toEqual(["posts/_assets/p.png"]);
    expect(posts[0].body).toBe("<p> x  <picture/> y</>");
    expect(site.redirects).toEqual([]);
    expect(problems.join()).toContain('"/old/" is not published');
  });

  test("a symbolic link has its target's rules", async () => {
    const folder = siteWith({
      "./.env": "SECRET",
      "./_private/a.md": "SECRET",
      "b/index.md": draft,
      "b/n.md": "SECRET",
      "./notes/ok.md": shown,
    });
    const targets = ["../.env", "../_private/a.md", "b/index.md", "b/n.md", "../notes/ok.md"];
    for (const [n, target] of targets.entries())
      symlinkSync(target, join(folder, `posts/l${n}.md`));
    const { site } = (await loadSite(folder)).content;
    expect(site.diary.map(({ path }) => path)).toEqual(["/portfolio/diary/l4"]);
  });

  test("publicFiles leaves out what only a draft names, and hidden Markdown", async () => {
    const names = [
      "only.png",
      "my plan.pdf",
      "both.png",
      "other/only.png",
      "used.png",
      "robots.txt",
    ];
    const { content, withheld } = await blogOf(
      "plain",
      {
        "a.md": front("", "![](/both.png) ![](/other/only.png) <!-- ![](/only.png) -->"),
        "b.md": front(
          "draft: true\nimage: /only.png",
          "[a](/my%20plan.pdf) ![](/both.png) ![](/used.png) robots.txt",
        ),
        ...Object.fromEntries(names.map((name) => [`./static/${name}`, "x"])),
        "./static/page.html": '<img src="used.png"><img src="not-only.png">',
        "./static/note.md": draft,
      },
      "publicFiles: static",
    );
    expect(content.files.public.map(({ path }) => path)).toEqual([
      "both.png",
      "other/only.png",
      "page.html",
      "robots.txt",
      "used.png",
    ]);
    expect(withheld).toHaveLength(4);
  });
});

describe("notes that opt in", () => {
  const vault = {
    "in.md": front("publish: true"),
    "out.md": front("publish: false"),
    "unmarked.md": shown,
  };

  test("stop the build until the setting says what the others are", async () => {
    const { content, problems } = await blogOf("obsidian", vault);
    expect(content).toBeUndefined();
    expect(problems).toEqual([
      expect.stringMatching(/error: .*notes\/in\.md.*notes\/unmarked\.md.*unmarked: private/),
    ]);
  });

  test.each([
    ["private", ["in"]],
    ["public", ["in", "unmarked"]],
  ])("unmarked: %s", async (value, slugs) => {
    expect((await blogOf("obsidian", vault, `unmarked: ${value}`)).slugs).toEqual(slugs);
  });

  test("Jekyll's published: true is no opting in", async () => {
    const files = { "2020-01-01-a.md": front("published: true"), "2020-01-01-b.md": shown };
    expect((await blogOf("jekyll", files)).slugs).toEqual(["a", "b"]);
  });
});

test("check lists what is withheld and why, and build says how many", async () => {
  const folder = siteWith({ "a.md": shown, "b.md": front("drafr: true"), "c.md": draft });
  const { stdout } = await runHompy(["check", folder]);
  expect(stdout).toMatch(
    /^Withheld \(2\):\n.*b\.md: .*"drafr: true" may be meant to hide it.*\n.*c\.md: .*draft: true/,
  );
  expect((await runHompy(["build", folder])).stdout).toContain("Withheld 2 private items.");
});
