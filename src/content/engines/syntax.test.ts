import fc from "fast-check";
import { afterAll, expect, test } from "vitest";
import { blogOf, ENGINES, png } from "../../../test/documents";
import { removeFolders } from "../../../test/folders";

afterAll(removeFolders);

const NAME = "2020-01-02-a.md";
const postOf = async (engine, markdown, files = {}, settings = "") => {
  const { posts, problems, draft } = await blogOf(engine, { [NAME]: markdown, ...files }, settings);
  return { ...posts.find(({ path }) => path.endsWith("/a")), problems, files: draft.files };
};

test.each([
  ["plain", "x==1 or y==2, and ==this==", "<p>x==1 or y==2, and <mark>this</></>"],
  [
    "plain",
    "A {% raw %} tag\n\n```\n{% endraw %}\n```",
    "<p>A {% raw %} tag</><listing>{% endraw %}</>",
  ],
  ["plain", 'A <b style={{color: "red"}}>bold</b> word', "<p>A <b>bold</> word</>"],
  [
    "plain",
    "| a |\n|---|\n| b | c |",
    "<table><thead><tr><th>a</><td/></></><tbody><tr><td>b</><td>c</></></></>",
  ],
  ["obsidian", "Moss ^north-side\n\n{% note %} {{< a >}}", "<p>Moss</><p>{% note %} {{< a >}}</>"],
  ["velog", "[[a]] ==b== {% c %}\n\n#d", "<p>[[a]] ==b== {% c %}</><p>#d</>"],
  [
    "hexo",
    "Do {% label not red %} or {% label info@ever %} go.",
    "<p>Do <mark>not</> or <mark>ever</> go.</>",
  ],
  [
    "hexo",
    "{% codeblock a.txt lang:none %}\n__a__ *b* {% c %}\n{% endcodeblock %}",
    "<listing a.txt>__a__ *b* {% c %}</>",
  ],
  [
    "hexo",
    "{% note warning flat %}\nHot {# SECRET #}\n{% endnote %}",
    "<callout warning><p>Hot</></>",
  ],
  [
    "hexo",
    "{% tabs t %}\n<!-- tab One -->\nA\n<!-- endtab -->\n{% endtabs %}",
    "<p><b>One</></><p>A</>",
  ],
  [
    "hexo",
    "{% link The sea https://example.com/ true %}",
    "<p><a https://example.com/>The sea</></>",
  ],
  ["hugo", "$$\n\\left\\\\{ a\\_1 \\right.\n$$", expect.stringMatching(/^<math block>.*<msub>/)],
  [
    "jekyll",
    '<details markdown="1">\n<summary>S</summary>\n```\nx\n```\n</details>',
    "<details><summary>S</><listing>x</></>",
  ],
  ["jekyll", "[a](https://example.com/b c)", "<p><a https://example.com/b%20c>a</></>"],
  [
    "devto",
    "{% link jo/tides-1 %}",
    "<p><a https://dev.to/jo/tides-1>https://dev.to/jo/tides-1</></>",
  ],
  ["hugo", "<br/>\n## Tides\n*Low*", expect.stringMatching(/<h2 tides>Tides<\/><p><em>Low/)],
  ["hexo", "- a\n| b |\n|---|\n| c |", expect.stringMatching(/^<ul><li>a<\/><\/><table>/)],
  ["jekyll", "In the <head> block: `</head>`", "<p>In the <head> block: <code></head></></>"],
  ["jekyll", "A <b hidden>SECRET `</b>`", "<p>A </>"],
  ["astro", "<ruby>海<rt>umi</rt></ruby>", "<p>海<small>umi</></>"],
  ["devto", "Done :tada: :) `:tada:`", "<p>Done 🎉 :) <code>:tada:</></>"],
  ["plain", "Done :tada:", "<p>Done :tada:</>"],
  [
    "hugo",
    'See {{< extlink \\"https://example.com/\\" >}}the *sea*{{< /extlink >}}.',
    "<p>See <a https://example.com/>the <em>sea</></>.</>",
  ],
  [
    "hugo",
    '{{< figure src="https://example.com/a.png" caption="By {{< extlink \\"https://example.com/\\" >}}Jo{{< /extlink >}}" >}}',
    expect.stringContaining("By <a https://example.com/>Jo</>"),
  ],
  ["devto", "[a](#done-tada)\n## Done :tada:", "<p><a #done->a</></><h2 done->Done 🎉</>"],
])("%s: %j", async (engine, markdown, body) => {
  expect(await postOf(engine, markdown)).toMatchObject({ body, problems: [] });
});

test("Jekyll's posts in HTML are read as HTML, and hidden as any post is", async () => {
  const html = `---
title: Old
---
<p>*One*</p><pre>a

    # b</pre><!-- SECRET -->
{% highlight text %}
<i>
{% endhighlight %}
<script src="https://gist.github.com/jo/1a.js"></script>`;
  const { posts, slugs, problems } = await blogOf("jekyll", {
    "2008-01-02-a.html": html,
    "2008-01-03-b.html": "---\npublished: false\n---\n<p>SECRET</p>",
    "2008-01-04-c.html": "<p>A demo, with no front matter</p>",
    "2008-01-01-d.md": "[Old]({% link _posts/2008-01-02-a.html %})",
  });
  expect(slugs).toEqual(["a", "d"]);
  expect(posts.map(({ body }) => body)).toEqual([
    "<p>*One*</><listing>a\n\n    # b</><listing text><i></><p><a https://gist.github.com/jo/1a>https://gist.github.com/jo/1a</></>",
    "<p><pageLink /portfolio/diary/a>Old</></>",
  ]);
  expect(problems).toEqual([
    expect.stringContaining("c.html: warning: This is left out"),
    expect.stringContaining("a.html:10 warning: <script> is left out, and linked"),
  ]);
});

test("a figure with no picture keeps its caption and its content", async () => {
  const figure = "{% figure Tides of the north pier class:wide %}\nLow\n{% endfigure %}";
  const { body, problems } = await postOf("hexo", figure);
  expect(body).toBe("<p>Tides of the north pier<br/>Low</>");
  expect(problems).toEqual([expect.stringContaining("needs another engine")]);
});

test("MDX keeps literals and maths, and names the code that it leaves out", async () => {
  const text = 'a{" "}b $x_{1}$ {secret()}\n\n<aside>\n*c*\n</aside>';
  const { posts, problems } = await blogOf("astro", { "2020-01-02-a.mdx": text });
  expect(posts[0].body).toBe("<p>a b <math><msub><mi>x</><mn>1</></></></><p><em>c</></>");
  expect(problems).toEqual([expect.stringContaining("{secret()} is code")]);
});

test.each([
  ["hexo", "{% encrypt key %}\nSECRET\n{% endencrypt %}"],
  ["hugo", "{{% private %}}\nSECRET\n{{% /private %}}"],
  ["hugo", "{% private %}\nSECRET\n{% endprivate %}"],
  ["jekyll", "{{< secret >}}SECRET{{< /secret >}}"],
  ["obsidian", "{%- encrypt key -%}\nSECRET\n{%- endencrypt -%}"],
  ["astro", ":::draft\nSECRET\n:::"],
  ["jekyll", "{% if site.show_notes %}\nSECRET\n{% endif %}"],
  ["jekyll", 'SECRET\n{: style="display: none"}'],
])("%s: %j may be private, so it is left out and named", async (engine, markdown) => {
  const { body, problems } = await postOf(engine, `${markdown}\n\nEnd`);
  expect(body).toBe("<p>End</>");
  expect(problems).toEqual([expect.stringContaining(`${NAME}:1 warning`)]);
});

test.each([
  ["hexo", "![](p.png)", "2020-01-02-a/p.png"],
  ["hexo", "{% asset_img p.png A pier %}", "2020-01-02-a/p.png"],
  ["hexo", "![](/images/p.png)", "./source/images/p.png"],
  ["hugo", "![](../../img/p.png)", "./static/img/p.png"],
  ["jekyll", "![](/my files/p.png)", "./my files/p.png"],
  ["jekyll", "---\ngallery: [{ image_path: /p.png }]\n---\n{% include gallery %}", "./p.png"],
  ["jekyll", "![](https://me.example/p.png)", "./p.png"],
  ["astro", "---\nimage: p.png\n---", "./public/images/p.png"],
  ["jekyll", "![](/p.awebp)", "./p.awebp"],
  ["obsidian", "![](p.png)", "deep/er/p.png"],
  ["obsidian", "![[p.png | 240]] [[p.png|Full size]]", "./files/p.png"],
])("%s: %j finds %s", async (engine, markdown, file) => {
  const { files, problems } = await postOf(
    engine,
    markdown,
    { [file]: await png() },
    "url: https://me.example",
  );
  expect(problems).toEqual([]);
  expect(files.pictures[0].file.name.endsWith(file.replace("./", ""))).toBe(true);
});

test.each([
  ["hugo", "[x](/blog/)", "<pageLink /portfolio/diary>x"],
  ["jekyll", "[x](/tags/go/)", "<pageLink /portfolio/diary/tag/go>x"],
  ["jekyll", "[x](https://me.example/2020/01/01/go.html)", "<pageLink /portfolio/diary/go>x"],
  ["jekyll", "[x](https://me.example/other-project/)", "<a https://me.example/other-project/>x"],
  ["jekyll", "[x](/C%23%20notes.txt)", "<a /C%23%20notes.txt>x"],
  ["jekyll", "[x](</static/C# notes.txt>)", "<a /C%23%20notes.txt>x"],
  ["hexo", "{% post_link 2020-01-01-go %}", "<pageLink /portfolio/diary/go>Going"],
])("%s: %s leads where it did", async (engine, markdown, link) => {
  const files = {
    "2020-01-01-go.md": "---\ntitle: Going\ntags: [Go]\n---\n",
    "./static/C# notes.txt": "",
  };
  const post = await postOf(
    engine,
    markdown,
    files,
    "url: https://me.example\npublicFiles: static",
  );
  expect(post).toMatchObject({ body: `<p>${link}</></>`, problems: [] });
});

test("one category is one tag", async () => {
  const { tags } = await postOf("jekyll", "---\ncategory: Web Development\ntags: a b\n---\n");
  expect(tags.map(({ title }) => title)).toEqual(["a", "b", "Web Development"]);
});

const TAG_NAMES =
  `mine label note figure img youtube details quote blockquote alert gallery link embed fold
  spoiler highlight codeblock tabs btn gist ref param toc hideinline mermaid if for capture`.split(
    /\s+/,
  );
const FORMS = [
  (name, values) => `{% ${name} ${values} %}`,
  (name, values) => `{% ${name} ${values} %}\nWORD\n{% end${name} %}`,
  (name, values) => `{% include ${name}.html ${values} %}`,
  (name, values) => `{{< ${name} ${values} >}}`,
  (name, values) => `{{% ${name} ${values} %}}WORD{{% /${name} %}}`,
  (name, values) => `:::${name}{${values}}\nWORD\n:::`,
  (name, values) => `<X${name} ${values}>WORD</X${name}>`,
  (_, values) => `| WORD |\n|---|\n| WORD | ${values} | WORD |`,
];
const values = fc.subarray([
  '"WORD WORD"',
  'title="WORD"',
  'caption="WORD WORD"',
  'src="https://example.com/WORD.png"',
]);
const marked = fc
  .tuple(
    fc.constantFrom(...FORMS),
    fc.constantFrom(...TAG_NAMES),
    values,
    fc.constantFrom(" ", "\n\n"),
  )
  .map(([form, name, given, gap]) => {
    let count = 0;
    return ["WORD", form(name, given.join(" ")), "WORD"]
      .join(gap)
      .replaceAll("WORD", () => `word${count++}x`);
  });

test.each(ENGINES)(
  "under %s, a tag's words are shown, or a warning names the file",
  async (engine) => {
    const texts = fc.sample(marked, { seed: 25 + ENGINES.indexOf(engine), numRuns: 400 });
    const nameOf = (n) => `2020-01-01-p${n}x.${engine === "astro" && n % 2 ? "mdx" : "md"}`;
    const { posts, problems } = await blogOf(
      engine,
      Object.fromEntries(texts.map((text, n) => [nameOf(n), text])),
    );
    const warnings = problems.join();
    const silent = texts.filter((text, n) => {
      const { body } = posts.find(({ path }) => path.endsWith(`/p${n}x`));
      return (
        text.match(/word\d+x/g).some((word) => !body.includes(word)) &&
        !warnings.includes(nameOf(n))
      );
    });
    expect(silent).toEqual([]);
  },
);
