// Small blogs that the real Hugo and Jekyll build too. Each post opens with its own word: "post-NAME".
// Those named "unlisted-…" are published by their engine, and withheld by Hompy all the same.

const post = (name: string, front = "", text = "") =>
  `---\ntitle: T ${name}\n${front}\n---\npost-${name}\n\n${text}\n`;
const dated = (name: string, front = "", text = "") =>
  post(name, `date: 2021-03-04\n${front}`, text);

const JEKYLL_TEXTS = {
  comparison: "It holds when x==1 or y==2.\n\n[[Not a link]] ^abc123",
  table:
    "| North | four |\n| South | nine |\n\n| Op | Means |\n|---|---|\n| `a || b` | either | spare |",
  lists: "Ebb\n: The falling tide\n\nHTML is old.\n\n*[HTML]: Markup",
  html: '<br>\n## After\n* [one](https://example.com/)\n\n<div markdown="1">\n**Bold** inside\n</div>\n*After* it',
  attributes:
    "Mind the step\n{: .notice--info}\n\nA map {:a 1} stays.\n\n{::comment}\nGone\n{:/comment}",
  raw: "{% raw %}\n```\n{% comment %}Shown{% endcomment %} {{ a }}\n```\n{% endraw %}\n\n`{% raw %}{{ b }}{% endraw %}`",
  code: "```\nkept {% comment %}Gone{% endcomment %}\n```\n\n{% highlight c %}\nint a_b_c = *p * *q;\n{% endhighlight %}",
  variables:
    '{% assign who = "Jo" %}{% capture note %}Ask *them*{% endcapture %}{% capture spare %}Gone{% endcapture %}{{ who }} of {{ site.title }} on {{ page.title }}: {{ note }}',
  conditions:
    '{% if false %}Gone{% if true %}Gone{% endif %}Gone{% else %}Else{% endif %} {% if jekyll.environment == "development" %}Gone{% endif %} {% unless page.title %}Gone{% endunless %} {% if page.none %}Gone{% elsif page.title %}Second{% else %}Gone{% endif %}',
};

const HUGO_TEXTS = {
  comparison: "It holds when x==1 or y==2. {% raw %} [[Not a link]]\n\n#include",
  figure:
    '{{< figure src="https://example.com/a.jpg" caption="The pier" attr="Photo by Jo" attrlink="https://example.com/" >}}',
  lists: "Ebb\n: The falling tide",
  attributes: "> Mind the step\n{.note}\n\n## Heading {#own .wide}\n\nThe set {a} stays.",
  inline: 'Call {{< highlight go "hl_inline=true" >}}a_b_c(*p, *q){{< /highlight >}} once.',
  escapes: '```\n{{</* figure src="a" */>}}\n```\n\n`{{%/* b */%}}`',
  own: "Before {{< aside-note >}}Gone{{< /aside-note >}}{{< preview >}}Gone{{< /preview >}}after.",
};

const textsAs = (name: (key: string) => string, texts: object) =>
  Object.fromEntries(Object.entries(texts).map(([key, text]) => [name(key), dated(key, "", text)]));

export const SITES = {
  "Jekyll's hiding rules": {
    engine: "jekyll",
    diary: "_posts",
    files: {
      "_config.yml": `exclude: [_posts/old, "_posts/*-skip.md", _posts/2021-03-04-pre]
defaults:
  - { scope: { path: _posts/wip }, values: { published: false } }
  - { scope: { path: _posts/wip/done }, values: { published: true } }
  - { scope: { path: "_posts/*/late" }, values: { published: false } }
  - { scope: { path: "", type: pages }, values: { published: false } }`,
      "_posts/2021-03-04-a.md": post("plain"),
      "_posts/2021-3-4-b.markdown": post("unpadded"),
      "_posts/undated.md": dated("undated"),
      "_posts/2021-03-04_underscore.md": post("underscore"),
      "_posts/x-2021-03-04-c.md": dated("prefixed"),
      "_posts/2021-03-04-d.md": post("blank", "published:"),
      "_posts/2021-03-04-e.md": post("no", "published: no"),
      "_posts/2999-03-04-f.md": post("future"),
      "_posts/2021-03-04-g.md": post("futurekey", "date: 2999-01-01"),
      "_posts/old/2021-03-04-h.md": post("excluded"),
      "_posts/older/2021-03-04-i.md": post("excludedprefix"),
      "_posts/deep/2021-03-04-skip.md": post("excludedglob"),
      "_posts/2021-03-04-prefix.md": post("excludedname"),
      "_posts/wip/2021-03-04-j.md": post("default"),
      "_posts/wip/2021-03-04-k.md": post("overridden", "published: true"),
      "_posts/wip/done/2021-03-04-l.md": post("innerdefault"),
      "_posts/any/late/2021-03-04-m.md": post("globdefault"),
      "_drafts/n.md": post("draft"),
      "_posts/2021-03-04-o.md": post("unlisted-draftkey", "draft: true"),
    },
  },
  "Jekyll's default URLs": {
    engine: "jekyll",
    diary: "_posts",
    files: {
      "_config.yml": "plugins: [jekyll-redirect-from]\ntimezone: Asia/Seoul",
      "_posts/2021-03-04-My Post_é&(1).md": post("marks"),
      "_posts/sub/2021-03-04-첫 글.md": post("korean", "categories: Sea Boats"),
      "_posts/2021-03-04-one.md": post("category", "category: Web Development"),
      "_posts/2021-03-04-zone.md": post("zone", "date: 2021-03-04 23:30:00 -0700"),
      "_posts/2021-03-04-x.md": post("slug", "slug: other\ndate: 2020-01-02"),
      "_posts/2021-03-04-y.md": post(
        "stated",
        "permalink: /sea/:year/y/\nredirect_from: [/a/b, c.html]",
      ),
    },
  },
  "Jekyll's own URL pattern": {
    engine: "jekyll",
    diary: "docs/_posts",
    files: {
      "_config.yml": `source: docs
permalink: /:short_year/:i_month/:y_day/:slug/
defaults: [{ scope: { path: _posts/notes }, values: { permalink: "/n/:title" } }]`,
      "docs/_posts/2021-03-04-My_Post.md": post("pattern"),
      "docs/_posts/notes/2021-03-04-Two.md": post("default"),
    },
  },
  "Jekyll's syntax": {
    engine: "jekyll",
    diary: "_posts",
    files: {
      "_config.yml": "title: Tides",
      ...textsAs((key) => `_posts/2021-03-04-${key}.md`, JEKYLL_TEXTS),
    },
  },
  "Hugo's hiding rules": {
    engine: "hugo",
    diary: "content/posts",
    files: {
      "hugo.toml": `ignoreFiles = ['/old/', '\\.bak\\.md$']
disableLanguages = ["de"]
[languages.en]
[languages.de]
[frontmatter]
expiryDate = ["until", ":default"]
[[cascade]]
draft = true
[cascade.target]
path = "/posts/cfg/**"`,
      "content/_index.md":
        "---\ncascade:\n  - draft: true\n    target: { path: /posts/above/** }\n---\n",
      "content/posts/a.md": dated("plain"),
      "content/posts/a.de.md": dated("disabled"),
      "content/posts/b.md": dated("draft", "draft: true"),
      "content/posts/c.md": dated("future", "publishDate: 2999-01-01"),
      "content/posts/d.md": dated("expired", "unpublishdate: 2021-06-01"),
      "content/posts/e.md": dated("renamed", "until: 2021-06-01"),
      "content/posts/f.md": dated("unrendered", "build: { render: never }"),
      "content/posts/g.md": dated("unlisted-never", "build: { list: never }"),
      "content/posts/h.bak.md": dated("ignoredname"),
      "content/posts/old/i.md": dated("ignored"),
      "content/posts/cfg/j.md": dated("config"),
      "content/posts/cfg/k.md": dated("overridden", "draft: false"),
      "content/posts/above/l.md": dated("above"),
      "content/posts/wip/_index.md": "---\ncascade: [{ draft: true }]\n---\n",
      "content/posts/wip/deep/m.md": dated("cascade"),
      "content/posts/trip/index.md": dated("bundle"),
      "content/posts/trip/README.md": dated("readme"),
      "content/posts/trip/notes/day.md": dated("resource"),
      "content/posts/shut/_index.md": "---\ndraft: true\n---\n",
      "content/posts/shut/n.md": dated("unlisted-section"),
    },
  },
  "Hugo's URLs": {
    engine: "hugo",
    diary: "content",
    files: {
      "config/_default/hugo.yaml": "title: Tides",
      "config/_default/permalinks.toml":
        'dated = "/:year/:month/:title/"\nnamed = "/p/:slugorcontentbasename"',
      "content/posts/My Post_é&(1).md": dated("marks"),
      "content/posts/2021/첫 글/index.md": dated("bundle"),
      "content/posts/x.md": dated("slug", "slug: Other One\naliases: [/former/, near, ../up.html]"),
      "content/posts/y.md": dated("stated", "url: /sea/Y.html"),
      "content/dated/z.md": dated("pattern"),
      "content/named/w/index.md": dated("filename"),
    },
  },
  "Hugo's syntax": {
    engine: "hugo",
    diary: "content/posts",
    files: {
      "hugo.toml": "[markup.goldmark.parser.attribute]\nblock = true",
      "layouts/shortcodes/aside-note.html": "{{ if .Inner }}{{ end }}",
      "layouts/shortcodes/preview.html": "{{ if hugo.IsServer }}{{ .Inner }}{{ end }}",
      ...textsAs((key) => `content/posts/${key}.md`, HUGO_TEXTS),
    },
  },
};
