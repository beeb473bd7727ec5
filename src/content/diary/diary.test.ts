import { symlinkSync } from "node:fs";
import { join } from "node:path";
import { afterAll, describe, expect, test } from "vitest";
import { basics, problemsOf } from "../../../test/content";
import { diaryOf, png, postOf } from "../../../test/documents";
import { folderWith, removeFolders } from "../../../test/folders";
import { pagesOf } from "../../model/pages/pages";
import { loadSite } from "../loadSite";

afterAll(removeFolders);

const front = (yaml, body = "Text") => `---\n${yaml}\n---\n${body}`;
const siteWith = (files) =>
  folderWith({ "resume.json": { basics }, "hompy.yaml": "diary: posts", ...files });

describe("front matter", () => {
  const wanted = { title: "A: b", day: "2022-01-01", tags: ["x", "y"], body: "<p>Text</>" };
  const yaml = front('title: "A: b"\ndate: 2022-01-01\ntags: [x, y]');
  test.each([
    ["YAML", yaml],
    ["a mark and CRLF", `\ufeff${yaml.replaceAll("\n", "\r\n")}`],
    ["UTF-16", Buffer.from(`\ufeff${yaml}`, "utf16le")],
    ["a blank line first", `\n${yaml}`],
    [
      "TOML",
      "+++\ntitle = 'A: b'\ndate = 2022-01-01T00:30:00+09:00\ntags = ['x', 'y']\n[params]\ntitle = 'No'\n+++\nText",
    ],
    ["JSON", '{\n "title": "A: b",\n "date": "2022-01-01",\n "tags": ["x", "y"]\n}\nText'],
    ["JSON on a line", '{ "title": "A: b", "date": "2022-01-01", "tags": ["x", "y"] }\n\nText'],
    ["Astro's keys", front("Title: 'A: b'\npubDate: 'Jan 01 2022'\ntags: x, y")],
    ["the date command", front('title: "A: b"\ndate: Sat Jan 1 19:01:14 EST 2022\ntags: x y')],
    ["Jekyll's keys", front('title: "A: b"\ndate: 2022-1-1 23:44:26 -0700\ncategories: x y')],
    [
      "Obsidian's keys",
      front(
        'title: "A: b"\ncreated: 2023-05-05\npublished: 2022. 1. 1.\ntags: ["#x"]',
        "Text\n\n#y",
      ),
    ],
  ])("%s", async (_, text) => {
    const { posts, problems } = await diaryOf({ "a.md": text });
    const [{ title, date, tags, body }] = posts;
    expect({ title, day: date.day, tags: tags.map((tag) => tag.title), body }).toEqual(wanted);
    expect(problems).toEqual([]);
  });

  test.each([
    ["title: Docker: a start", "Docker: a start"],
    ['title: "He said "no" twice"', 'He said "no" twice'],
    ["title: [CTF] Writeup #3", "[CTF] Writeup #3"],
    ["title: Ranked #1 of 200", "Ranked #1 of 200"],
  ])("%s is read with a warning", async (line, title) => {
    const post = await postOf(front(`layout: post\n${line}\ntags:\n  - x`));
    expect(post).toMatchObject({ title, tags: [{ title: "x" }] });
    expect(post.problems).toEqual([expect.stringMatching(/a\.md:3 warning: .* line by line/)]);
  });

  test("with none, the name gives the title, the date and the address", async () => {
    const { posts } = await diaryOf({
      "2020-2-29-leap-day.md": "---\n---\n",
      [`2020-01-05 첫 글.md`.normalize("NFD")]: "",
      "posts/2019-03-04-C++ & C#/README.md": "",
    });
    expect(posts.map(({ title, path, date }) => [title, decodeURI(path), date.text])).toEqual([
      ["Leap Day", "/portfolio/diary/leap-day", "February 29, 2020"],
      ["첫 글", "/portfolio/diary/첫-글", "January 5, 2020"],
      ["C++ & C#", "/portfolio/diary/cpp-c-sharp", "March 4, 2019"],
    ]);
  });

  test.each(["publishDate", "publish_date"])(
    "a past %s is its date, not an expiry",
    async (key) => {
      const { posts } = await diaryOf({ "a.md": front(`${key}: 2020-02-03`) });
      expect(posts.map(({ date }) => date.day)).toEqual(["2020-02-03"]);
    },
  );

  test.each(["title: A", "date: 2023-02-30", "date: 01/02/2024"])(
    "%s gives no day, and a warning",
    async (yaml) => {
      const { posts, problems } = await diaryOf({ "a.md": front(yaml), "2001-01-01-b.md": "" });
      expect(posts.map(({ date }) => date?.day)).toEqual(["2001-01-01", undefined]);
      expect(problems).toEqual([expect.stringMatching(/^posts\/a\.md:\d warning: .*listed last/)]);
    },
  );
});

describe("hidden posts", () => {
  const broken = `SECRET ![](secret.png) [a](nowhere)\n\n${"> ".repeat(99)}x`;
  test.each([
    ["a.md", "draft: true"],
    ["a.md", "Draft: 'yes'"],
    ["a.md", "draft: maybe"],
    ["a.md", "title: a: b\ndraft: true # for now"],
    ["a.md", "published: false"],
    ["a.md", "created: {{date}}\npublish: false"],
    ["a.md", "status: private"],
    ["a.md", "_build: { render: never }"],
    ["a.md", "build:\nrender: never"],
    ["a.md", "date: 2020-01-01\npublishDate: 2099-01-01"],
    ["a.md", "expiryDate: 2020-01-01"],
    ["a.md", "unpublishDate: 2020-01-01"],
    ["a.md", "unpublisDate: 2020-01-01"],
    ["2099-01-01-a.md", ""],
    ["_a.md", ""],
    ["posts/_drafts/a.md", ""],
    ["posts/section/a.md", ""],
  ])("%s with %j is not published, and stops nothing", async (name, yaml) => {
    const { content, problems } = await diaryOf({
      [name]: front(yaml, broken),
      "posts/section/_index.md": front("cascade: { draft: true }"),
      "secret.png": await png(),
    });
    expect(problems).toEqual([]);
    expect(content.site.diary).toEqual([]);
    expect(content.files.pictures).toEqual([]);
  });

  test("a comment above the front matter does not publish a draft", async () => {
    expect((await diaryOf({ "a.md": `<!-- lint off -->\n${front("draft: true")}` })).posts).toEqual(
      [],
    );
  });

  test("today's post is published where it is today already", async () => {
    const folder = siteWith({
      "posts/2024-03-02-today.md": "",
      "posts/2024-03-03-tomorrow.md": "",
    });
    const { content } = await loadSite(folder, { now: new Date("2024-03-01T15:30:00Z") });
    expect(content.site.diary.map(({ title }) => title)).toEqual(["Today"]);
  });

  test("when drafts are shown they are marked, give way, and still stop nothing", async () => {
    const folder = siteWith({
      "hompy.yaml": "diary: _posts",
      "_posts/2020-01-01-a.md": "",
      "_drafts/a.md": broken,
    });
    const { content } = await loadSite(folder, { showsDrafts: true });
    expect(content.site.diary.map(({ path, isDraft }) => [path, isDraft])).toEqual([
      ["/portfolio/diary/a-2", true],
      ["/portfolio/diary/a", undefined],
    ]);
  });
});

describe("links and pictures", () => {
  const others = {
    "posts/old/2020-02-03-b.md": front("title: Bee\naliases: [/former/]", "## Part Two"),
    "hidden.md": front("draft: true", "SECRET"),
  };
  test.each([
    ["[x](old/2020-02-03-b.md#part-two)", "/b#part-two>x"],
    ["[x](/2020/02/03/b.html)", "/b>x"],
    ["[x](/former/)", "/b>x"],
    ["[x]({% post_url 2020-02-03-b %})", "/b>x"],
    ['[x]({{< relref "old/2020-02-03-b.md" >}})', "/b>x"],
    ["[[2020-02-03-b#Part Two|x]]", "/b#part-two>x"],
    ["[x](/portfolio/diary/)", ">x"],
  ])("%s leads to its page", async (markdown, end) => {
    const post = await postOf(markdown, others);
    expect(post.body).toBe(`<p><pageLink /portfolio/diary${end}</></>`);
    expect(post.problems).toEqual([]);
  });

  test.each([
    ["[x](gone.md)", "<p>x</>", '"gone.md" leads to no page'],
    ["[x](#gone)", "<p>x</>", "names a heading that is not there"],
    ["[[hidden|x]]", "<p>x</>", '"hidden" is not published'],
    ["![[hidden]]", "", '"hidden" is not published, so it is left out'],
    ["[x](../resume.json)", "<p>x</>", "is not in the folder that publicFiles names"],
    ["![x](gone.png)", "", 'There is no picture "gone.png"'],
    ["![x](../resume.json)", "", '"resume.json" is no JPEG'],
  ])("%s is named", async (markdown, body, problem) => {
    const post = await postOf(`\n${markdown}`, others);
    expect(post.body).toBe(body);
    expect(post.problems).toEqual([expect.stringMatching(/^posts\/2024-01-02-a\.md:2 warning/)]);
    expect(post.problems[0]).toContain(problem);
  });

  test.each([
    ["![](My%20Pic.PNG)", "posts/my pic.png"],
    ["![]({{ site.baseurl }}/assets/p.png?raw=true)", "assets/p.png"],
    ["![]({{ '/img/p.png' | relative_url }})", "static/img/p.png"],
    ["![](@/assets/p.png)", "src/assets/p.png"],
    ["![[p.png|300]]", "Files/deep/p.png"],
    ['{{< figure src="p.png" caption="C" >}}', "posts/p.png"],
    [front("media_subpath: /a/b", "![](p.png)"), "a/b/p.png"],
    [front("image: { path: /p.png, alt: A }"), "public/p.png"],
  ])("%j finds %s", async (markdown, file) => {
    const { content, problems } = await diaryOf({
      "2024-01-02-a.md": markdown,
      [file]: await png(),
    });
    expect(problems).toEqual([]);
    expect(content.files.pictures.map((one) => one.file.name)).toEqual([file]);
  });

  test("nothing outside the site folder is read", async () => {
    const outside = folderWith({ "p.png": await png(), "2020-01-01-b.md": "SECRET" });
    const paths = [
      join(outside, "p.png"),
      `../../${outside.split("/").at(-1)}/p.png`,
      "link.png",
      "folder/p.png",
    ];
    const folder = siteWith({
      "posts/2020-01-01-a.md": paths.map((path) => `![](${path})`).join("\n"),
    });
    symlinkSync(join(outside, "p.png"), join(folder, "posts/link.png"));
    symlinkSync(join(outside, "2020-01-01-b.md"), join(folder, "posts/b.md"));
    symlinkSync(outside, join(folder, "posts/folder"));
    const result = await loadSite(folder);
    expect(result.content.files.pictures).toEqual([]);
    expect(result.content.site.diary).toHaveLength(1);
    expect(problemsOf(result)).toHaveLength(7);

    for (const name of [outside, "../..", "posts/folder"]) {
      const other = siteWith({ "hompy.yaml": `diary: ${name}`, "posts/a.txt": "" });
      symlinkSync(outside, join(other, "posts/folder"));
      expect(problemsOf(await loadSite(other))).toEqual([
        expect.stringContaining("hompy.yaml:1 error: diary: There is no folder"),
      ]);
    }
  });
});

test("posts that share a name all build, and a newer one moves none", async () => {
  const pathsOf = async (...names) => {
    const { posts, problems } = await diaryOf(Object.fromEntries(names.map((name) => [name, ""])));
    expect(problems).toEqual([]);
    return posts.map(({ path }) => path.replace("/portfolio/diary/", ""));
  };
  const two = ["posts/z/2020-01-01-til.md", "posts/a/2021-01-01-til.md"];
  expect(await pathsOf(...two)).toEqual(["til-2021-01-01", "til"]);
  expect(await pathsOf("2022-01-01-til.md", ...two)).toEqual([
    "til-2022-01-01",
    "til-2021-01-01",
    "til",
  ]);
});

test("a folder that no setting names stays private", async () => {
  const { content } = await loadSite(
    siteWith({ "hompy.yaml": "", "posts/2020-01-01-a.md": "SECRET" }),
  );
  expect(JSON.stringify(content)).not.toContain("SECRET");
});

test("lists are paged, by tag and by month, and the newest posts are news", async () => {
  const days = [
    ...Array.from({ length: 17 }, (_, n) => `2024-02-${n + 10}`),
    "2024-02-26",
    "2023-12-31",
  ];
  const files = days.map((day, n) => [
    `${day}-p${n}.md`,
    front(`tags: [${n % 2 ? "C++" : "c++"}, ${n === 0 ? "C" : "all"}]`),
  ]);
  const { site } = (await diaryOf(Object.fromEntries(files))).content;
  const pages = new Map(
    pagesOf(site).map((page) => [page.path.replace("/portfolio/diary", ""), page.content]),
  );
  const counts = ["", "/page/2", "/tag/cpp/page/2", "/tag/c", "/2024/02/page/2", "/2023/12"].map(
    (path) => pages.get(path).posts.length,
  );
  expect(counts).toEqual([16, 3, 3, 1, 2, 1]);
  const { weekday, days: strip, older, newer } = pages.get("").calendar;
  expect([weekday, strip.length, older.title, newer]).toEqual([4, 29, "December 2023", undefined]);
  // A day with one post links to the post, and a day with two to the month's list.
  expect([strip[8], strip[9].path, strip[25].path]).toEqual([
    null,
    "/portfolio/diary/p0",
    "/portfolio/diary/2024/02",
  ]);
  expect(pages.get("/p0")).toMatchObject({ newer: { title: "P1" }, older: { title: "P18" } });
  expect(site.news.map(({ path }) => path)).toEqual([
    "/portfolio/diary/p16",
    "/portfolio/diary/p17",
  ]);
});

test("each year has a list, and a post named after a year keeps its URL", async () => {
  const { content } = await loadSite(
    siteWith({
      "posts/2018-04-02-a.md": "A",
      "posts/2018-11-30-b.md": "B",
      "posts/2019-12-31-review.md": front('slug: "2019"'),
    }),
  );
  const pages = pagesOf(content.site).filter(({ path }) => /diary\/\d{4}(\/all)?$/.test(path));
  expect(pages.map(({ path, kind, content }) => [path, kind, content.count])).toEqual([
    ["/portfolio/diary/2019/all", "diary", 1],
    ["/portfolio/diary/2018", "diary", 2],
    ["/portfolio/diary/2019", "post", undefined],
  ]);
  const { years, months } = pages[1].content.archive;
  expect(years.map(({ path }) => path)).toEqual([pages[0].path, pages[1].path]);
  expect(months.flatMap(({ name, link }) => (link ? [[name, link.path]] : []))).toEqual([
    ["Apr", "/portfolio/diary/2018/04"],
    ["Nov", "/portfolio/diary/2018/11"],
  ]);
});
