import fc from "fast-check";
import { afterAll, describe, expect, test } from "vitest";
import { diaryOf, png, postOf } from "../../../test/documents";
import { removeFolders } from "../../../test/folders";
import { tagSoup } from "../../../test/tagSoup";

afterAll(removeFolders);

async function expectBody(markdown, body, ...problems) {
  const post = await postOf(markdown);
  expect(post.body).toBe(body);
  expect(post.problems).toEqual(problems.map((problem) => expect.stringContaining(problem)));
}

describe("Markdown", () => {
  test.each([
    [
      "| a | b |\n|:-:|--:|\n| 1 | 2 |",
      "<table><thead><tr><th center>a</><th right>b</></></><tbody><tr><td center>1</><td right>2</></></></>",
    ],
    ["- [x] one\n- [ ] two", "<ul><li><task true/>one</><li><task false/>two</></>"],
    ["7. seven", "<ol 7><li>seven</></>"],
    ["> [!WARNING]\n> Hot", "<callout warning><p>Hot</></>"],
    ["> [!faq]- Why?\n> So.", "<callout important Why? closed><p>So.</></>"],
    [
      "A[^n]\n\n[^n]: B",
      "<p>A<sup><a fnref:1 #fn:1>[1]</></></><footnotes><ol><li fn:1><p>B<backlink #fnref:1/></></></></>",
    ],
    [
      '```py title="a.py"\nif x: pass\n```',
      "<listing a.py><token keyword>if</> x: <token keyword>pass</></>",
    ],
    ["```nasm\nmov eax, 1\n```", "<listing nasm>mov <token type>eax</>, <token number>1</></>"],
    ["```constructor\n<b>\n```", "<listing constructor><b></>"],
    ["==a== ~~b~~ setup.py", "<p><mark>a</> <del>b</> setup.py</>"],
    ["**강조(괄호)**는 1~2일, 3~4일", "<p><b>강조(괄호)</>는 1~2일, 3~4일</>"],
    ["$x^2$", "<p><math><msup><mi>x</><mn>2</></></></>"],
    ["$$\na\n=\nb\n$$", "<math block><mrow><mi>a</><mo>=</><mi>b</></></>"],
    ["$$x$$ is small\n\nNext", "<p><math><mi>x</></> is small</><p>Next</>"],
    ["$5-$10, $PATH:$HOME and $3", "<p>$5-$10, $PATH:$HOME and $3</>"],
  ])("%j", (markdown, body) => expectBody(markdown, body));

  test("TeX that cannot be read is shown as written", () =>
    expectBody(
      "a\n\n$\\nope{x}$",
      "<p>a</><p><code>\\nope{x}</></>",
      ":3 warning: This maths cannot be read",
    ));

  test("headings skip no level, and have anchors that are unique and not the page's", async () => {
    const post = await postOf("# Title\n\n### Root\n\n##### Same\n\n### Same\n\n## Own {#mine}");
    expect(post.title).toBe("Title");
    expect(post.body).toBe("<h2 root-1>Root</><h3 same>Same</><h2 same-1>Same</><h2 mine>Own</>");
    expect(post.document.contents.map(({ id }) => id)).toEqual([
      "root-1",
      "same",
      "same-1",
      "mine",
    ]);
    expect((await postOf("## One\n\n## Two")).document.contents).toEqual([]);
  });

  test("a line's end is a break for Obsidian, for velog, and where the settings say so", async () => {
    const bodyOf = async (files, settings) =>
      (await diaryOf({ "a.md": "a\nb", ...files }, settings)).posts.at(-1).body;
    expect(await bodyOf({})).toBe("<p>a\nb</>");
    expect(await bodyOf({ ".obsidian/app.json": "{}" })).toBe("<p>a<br/>b</>");
    expect(await bodyOf({ "b.md": "---\ndate: 2021-05-30T16:16:09.095Z\n---\n글" })).toBe(
      "<p>a<br/>b</>",
    );
    expect(await bodyOf({}, "diary: posts\nlineBreaks: true")).toBe("<p>a<br/>b</>");
  });
});

describe("HTML", () => {
  test.each([
    ["<kbd>K</kbd> H<sub>2</sub> &copy;<br>x", "<p><kbd>K</> H<sub>2</> ©<br/>x</>"],
    [
      "<details open><summary>S</summary>\n\n**b**\n\n</details>",
      "<details true><summary>S</><p><b>b</></></>",
    ],
    ["<table><tr><td colspan=2 onclick=x>a</table>", "<table><tbody><tr><td 2>a</></></></>"],
    ['<pre><code class="language-c">int\n</code></pre>', "<listing c><token keyword>int</></>"],
    [
      "A List<String>, and the <script> tag. More.",
      "<p>A List<String>, and the <script> tag. More.</>",
    ],
    ['<span hidden>a</span><span style="display:none">b</span>c', "<p>c</>"],
  ])("%j", (markdown, body) => expectBody(markdown, body));

  test.each([
    ["a\n\n<script>\nsteal()\n</script>", "<p>a</>", ":3 warning: <script> is left out"],
    [
      '<iframe src="//example.com/embed" title="T"></iframe>',
      "<p><a https://example.com/embed>T</></>",
      ":1 warning: <iframe> is left out, and linked",
    ],
    [
      "a\nb [c](javascript:alert(1))",
      "<p>a\nb c</>",
      ':2 warning: "javascript:alert(1)" is no http',
    ],
    ["<marquee>a</marquee>", "<p>a</>", "<marquee> is left out. Its text is kept."],
  ])("%j is named", expectBody);
});

describe("other engines' syntax", () => {
  test.each([
    [
      "{% highlight c linenos %}\nint {{ site.x }}\n{% endhighlight %}",
      "<listing c><token keyword>int</> {{ site.x }}</>",
    ],
    ["{% raw %}{{ page.x }}{% endraw %} {{ mine }}", "<p>{{ page.x }} {{ mine }}</>"],
    ["`{% if %}`\n\n    {{< a >}} %%b%%", "<p><code>{% if %}</></><listing>{{< a >}} %%b%%</>"],
    ["```\n{{</* a */>}} <!-- b -->\n```", "<listing>{{</* a */>}} <!-- b --></>"],
    ["* TOC\n{:toc}\n\na{: .left }", "<p>a</>"],
    ["> Mind\n{: .prompt-danger }", "<callout caution><p>Mind\n</></>"],
    [
      "{% embed https://example.com/a %}",
      "<p><a https://example.com/a>https://example.com/a</></>",
    ],
    ["{% details Why %}\nSo\n{% enddetails %}", "<details><summary>Why</><p>So</></>"],
    [
      "{{< vimeo 12 >}} !youtube[no]\n!youtube[ab]",
      "<p><embed video https://vimeo.com/12></> !youtube[no]\n<a https://www.youtube.com/watch?v=ab>https://www.youtube.com/watch?v=ab</></>",
    ],
    [":::tip[Try]\nThis\n:::", "<callout tip Try><p>This</></>"],
    ['```\nx\n```\n{: file="a.c" }', "<listing a.c>x</>"],
    [":::note\nNever closed", "<callout note><p>Never closed</></>"],
    [
      "{{ 'a' | safe }} <?php x() ?>\n\n<!DOCTYPE a>",
      "<p>{{ 'a' | safe }} <?php x() ?></><p><!DOCTYPE a></>",
    ],
    ["## Root\n\n[up](#root)", "<h2 root-1>Root</><p><a #root-1>up</></>"],
    ["Text ^ab12cd", "<p>Text</>"],
    [
      "| a |\n|---|\n| %% |\n\nEnd",
      "<table><thead><tr><th>a</></></><tbody><tr><td>%%</></></></><p>End</>",
    ],
  ])("%j", (markdown, body) => expectBody(markdown, body));

  test.each([
    [
      "Use %%i.\n\n## H\n\nThen %%j.",
      "<p>Use j.</>",
      ':1 warning: The comment that "%%" opens hides 5 lines',
    ],
    ['{{< alert "Careful" >}}\n\nText', "<p>Text</>", ':1 warning: {{< alert "Careful" >}} needs'],
    ["Text\n\n[^a]: Lost", "<p>Text</>", ":3 warning: Nothing refers to the footnote [^a]"],
  ])("%j is named", expectBody);

  test("what is dropped is named at its own line, and the text inside is kept", () =>
    expectBody(
      "<!--\n\n\n-->\n:::note\na\n:::\n{{< gallery >}}\nb\n{{< /gallery >}}\n\n[c](nowhere.md)",
      "<callout note><p>a</></><p>b</><p>c</>",
      ":8 warning: {{< gallery >}} needs another engine",
      ':12 warning: "nowhere.md" leads to no page',
    ));

  test("MDX loses its imports and components, and keeps their text and pictures", async () => {
    const mdx = `import { Image } from "astro:assets";\nimport pier from "./pier.png";\nexport const x = {\n\n a: 1 };\n\n{/* SECRET */} { /* SECRET */ } {\n// SECRET\n}\n<Image src={pier} alt="Pier" />\n\n<Card on={() => a > b}>\n    Inside\n</Card>`;
    const post = await postOf(mdx, { "pier.png": await png() }, "2024-01-02-a.mdx");
    expect(post.body).toBe("<p><picture Pier/></><p>Inside</>");
    expect(post.problems).toEqual([expect.stringContaining(":12 warning: <Card on=")]);
  });
});

describe("private text", () => {
  test.each([
    "a <!-- SECRET --> b",
    "a <!-- x\n\nSECRET\n\n--> b",
    "a %%SECRET%% b",
    "in 2024%%SECRET%%",
    '%%\n```c\nprintf("100%%");\n```\nSECRET\n%%',
    '%% see `printf("%%")` SECRET %%',
    "{% # SECRET %} {{/* SECRET */}} {% if false %}SECRET{% endif %}",
    "%%\nx\n\n```\nSECRET\n```\n%%",
    "%%\n```\n%%\n\n%%SECRET%%",
    "- it`s\n- %%SECRET%% `x`",
    "| a |\n|---|\n| %%SECRET%% |",
    "![a <!-- SECRET -->](https://example.com/a.png)",
    "# Title %%SECRET%%",
    "> [!note] %%SECRET%%",
    "$5 <!-- SECRET --> 6$",
    "{% comment %}SECRET{% endcomment %}",
    "{::comment}\nSECRET\n{:/comment}",
    "[//]: # (SECRET)",
    "[//]: <> (SECRET)",
    "a %% SECRET never ends",
    "<!-- SECRET never ends",
    "---\ntitle: A <!-- SECRET -->\ndescription: B %%SECRET%%\nnote: SECRET # SECRET\n---",
  ])("%j stays out of the site", async (markdown) => {
    const { draft, posts } = await diaryOf({ "2024-01-02-a.md": markdown });
    expect(posts).toHaveLength(1);
    expect(JSON.stringify(draft.site)).not.toContain("SECRET");
  });
});

describe("limits", () => {
  test.each([
    ["x".repeat(1024 * 1024 + 1), "larger than the limit of 1 MB"],
    [`${"> ".repeat(200)}x`, ":1 error: This is nested more than 40 deep"],
    [`a\n\n${"<div>".repeat(5000)}`, ":3 error: This is nested more than 40 deep"],
    [":::note\n".repeat(125_000), "nested more than 40 deep"],
    ["*a* ".repeat(50_001), "more than 50,000 elements"],
    [Buffer.from([0xb0, 0xa1, 0xb0]), "neither UTF-8 nor UTF-16"],
    ["---\ndraft: true\n\nNo end", "The front matter never ends"],
  ])("case %# is an error that names the cause", async (markdown, message) => {
    const { content, problems } = await diaryOf({ "2024-01-02-a.md": markdown });
    expect(problems).toEqual([expect.stringContaining(message)]);
    expect(content).toBeUndefined();
  });

  test("a formula past 10,000 characters is shown as written", async () => {
    const post = await postOf(`$$\n${"a+".repeat(5001)}\n$$`);
    expect(post.body).toMatch(/^<listing tex>a\+a/);
    expect(post.problems).toEqual([expect.stringContaining("more than 10,000 characters")]);
  });

  test("more than 5,000 posts are refused", async () => {
    const files = Object.fromEntries(Array.from({ length: 5001 }, (_, n) => [`${n}.md`, ""]));
    expect((await diaryOf(files)).problems).toEqual([
      expect.stringContaining("5,001 Markdown files. The limit is 5,000."),
    ]);
  });

  test("any mix of Markdown and HTML gives a site, with no script in it", async () => {
    const texts = fc.sample(tagSoup, { seed: 2004, numRuns: 400 });
    const { posts, content } = await diaryOf(
      Object.fromEntries(texts.map((text, n) => [`${n}.md`, text])),
    );
    expect(content).toBeDefined();
    expect(posts).toHaveLength(400);
    expect(JSON.stringify(posts)).not.toMatch(/"tag":"(script|div|span|img|h1)"/);
  });
});
