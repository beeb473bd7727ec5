// Hugo and Jekyll are compared with the real ones in realEngines.test.ts.
import { afterAll, describe, expect, test } from "vitest";
import { blogOf } from "../../../test/documents";
import { removeFolders } from "../../../test/folders";

afterAll(removeFolders);

const front = (yaml = "") => `---\ndate: 2020-03-04\n${yaml}\n---\nText`;
const quartz = (inside) => ({ "./quartz.config.ts": `export default { ${inside} }` });
const collection = (inside) => ({
  "./src/content.config.ts": `const blog = defineCollection({ ${inside} })`,
});
const route = (filter) => ({
  "./src/pages/blog/[...slug].astro": `const posts = await getCollection("blog"${filter});\nrender(post)`,
});

describe("what a configuration withholds", () => {
  test.each([
    ["hexo", "skip_render", { "./_config.yml": "skip_render: _posts/x/**", "x/b.md": front() }],
    [
      "hexo",
      "a hiding key",
      { "./_config.yml": "hide_posts: { filter: sage }", "b.md": front("sage: true") },
    ],
    [
      "hexo",
      "an encrypted tag",
      {
        "./_config.yml": "encrypt:\n  tags: [{ name: diary, password: x }]",
        "b.md": front("tags: [diary]"),
      },
    ],
    [
      "devto",
      "dev-to-git's list",
      { "./dev-to-git.json": [{ relativePathToArticle: "./posts/a.md" }], "b.md": front() },
    ],
    [
      "hexo",
      "a future date as `date` prints it",
      { "b.md": "date: Tue Dec 8 19:01:14 EST 2099\n---\n" },
    ],
    ["hexo", "no opening fence", { "b.md": "title: B\npassword: x\n---\nText" }],
    [
      "obsidian",
      "ignorePatterns",
      {
        ...quartz('ignorePatterns: ["**/*.wip.md" /* soon */, "work"]'),
        "work/b.md": front(),
        "c.wip.md": front(),
      },
    ],
    [
      "obsidian",
      "Quartz's YAML",
      { "./quartz.config.yaml": "configuration: { ignorePatterns: [work] }", "work/b.md": front() },
    ],
    [
      "obsidian",
      ".gitignore",
      { ...quartz(""), "./.gitignore": "journal/", "journal/b.md": front() },
    ],
    [
      "obsidian",
      "Publish's folders",
      { "./.obsidian/publish.json": { excluded: ["notes/work"] }, "work/b.md": front() },
    ],
    [
      "astro",
      "a glob",
      {
        ...collection(
          'loader: glob({ base: "./src/content/blog", pattern: ["**/*.md", "!old/**"] })',
        ),
        "old/b.md": front(),
      },
    ],
    [
      "astro",
      "a filter",
      { ...route(", ({ data }) => !data.retired"), "b.md": front("retired: true") },
    ],
    [
      "astro",
      "a chained filter",
      { ...route(').filter((p) => p.data.stage !== "idea"'), "b.md": front("stage: idea") },
    ],
    [
      "hugo",
      "mounts",
      {
        "./hugo.toml":
          '[[module.mounts]]\nsource = "content"\ntarget = "content"\nexcludeFiles = "posts/x/*"',
        "x/b.md": front(),
      },
    ],
  ])("%s: %s", async (engine, _, files) => {
    const { slugs, withheld, problems } = await blogOf(engine, { "a.md": front(), ...files });
    expect({ slugs, problems }).toEqual({ slugs: ["a"], problems: [] });
    expect(withheld).not.toEqual([]);
  });

  test.each([
    ["obsidian", quartz("filters: [Plugin.ExplicitPublish()]"), "publish: true"],
    ["astro", collection("schema: z.object({ draft: z.boolean().default(true) })"), "draft: false"],
  ])("%s may withhold all that does not say otherwise", async (engine, files, flag) => {
    expect(
      (await blogOf(engine, { "a.md": front(flag), "b.md": front(), ...files })).slugs,
    ).toEqual(["a"]);
  });

  test.each([
    ["obsidian", quartz("ignorePatterns: [...mine]"), "quartz.config.ts"],
    ["obsidian", quartz("filters: [Plugin.RemoveDrafts(), Mine()]"), "quartz.config.ts"],
    [
      "astro",
      collection('loader: glob({ base: "src/content/blog", pattern: mine })'),
      "content.config.ts",
    ],
    ["astro", route(", ({ data }) => data.level > 2"), "[...slug].astro"],
    [
      "jekyll",
      { "./_config.yml": "", "./_plugins/a.rb": "site.posts.docs.reject! { |p| p.wip }" },
      "a.rb",
    ],
    ["jekyll", { "./_config.yml": "title: A\nexclude: [a, b" }, "_config.yml"],
    ["hugo", { "./hugo.toml": "ignoreFiles = ['(?P<a>x)']" }, "ignoreFiles"],
  ])("%s stops at a rule that cannot be evaluated: %j", async (engine, files, named) => {
    const { content, problems } = await blogOf(engine, { "2020-01-01-a.md": front(), ...files });
    expect(content).toBeUndefined();
    expect(problems).toEqual([expect.stringMatching(/error: .*may hide posts/)]);
    expect(problems[0]).toContain(named);
  });
});

test.each([
  ["hexo", { "x/My Post.md": front() }, ["/2020/03/04/x/My Post/"]],
  [
    "hexo",
    { "./_config.yml": "permalink: p/:abbrlink.html", "a.md": front("abbrlink: 1f2e") },
    ["/p/1f2e.html"],
  ],
  ["astro", { ...route(""), "2020/My Post/index.md": front() }, ["/blog/2020/my-post/"]],
  [
    "obsidian",
    { ...quartz(""), "Sea/Q & A.md": front("aliases: [Ask]") },
    ["/Sea/Q--and--A", "/Ask"],
  ],
  [
    "jekyll",
    { "./_config.yml": "baseurl: /me\npermalink: /:title/", "2020-03-04-a.md": "" },
    ["/a/", "/me/a/"],
  ],
  [
    "plain",
    { "a.md": front("aliases: [Another name, /old/]\nurl: https://example.com/") },
    ["/old/"],
  ],
])("%s's old URLs: %j", async (engine, files, urls) => {
  expect((await blogOf(engine, files)).content.redirects.map(({ from }) => from)).toEqual(urls);
});

test("the setting chooses the engine, in place of its signs", async () => {
  const bodyWith = async (settings) =>
    (await blogOf("jekyll", { "2020-01-01-a.md": "==a==" }, settings)).posts[0].body;
  expect([await bodyWith(""), await bodyWith("blog: obsidian")]).toEqual([
    "<p>==a==</>",
    "<p><mark>a</></>",
  ]);
});
