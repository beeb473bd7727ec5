import fc from "fast-check";
import { afterAll, expect, test } from "vitest";
import { publish, siteFolder } from "../../../test/building";
import { blogFiles, ENGINES } from "../../../test/documents";
import { removeFolders } from "../../../test/folders";

afterAll(removeFolders);

const FLAGS = [
  ...[
    ["draft", "true"],
    ["private", "true"],
    ["hidden", "yes"],
    ["unlisted", "true"],
  ],
  ...[
    ["published", "false"],
    ["publish", "no"],
    ["status", "draft"],
    ["visibility", "private"],
  ],
  ...[
    ["date", "2999-01-02"],
    ["password", "hunter2"],
  ],
];

const swap = (word, at) => word.slice(0, at) + word[at + 1] + word[at] + word.slice(at + 2);
const inside = (word, n) => 1 + (n % (word.length - 2));
/** Typo generators. Each takes a post's parts, and a number that picks the variant. */
const SLIPS = {
  indented: (post, n) => ({ ...post, indent: [" ", "  ", "\t", "\u00a0", "\u3000"][n % 5] }),
  separator: (post, n) => ({
    ...post,
    colon: [":", " : ", "：", ":\t", " = ", "; ", ":: ", ":\u00a0"][n % 8],
  }),
  keyCase: (post, n) => ({
    ...post,
    key: n % 2 ? post.key.toUpperCase() : post.key[0].toUpperCase() + post.key.slice(1),
  }),
  valueCase: (post) => ({ ...post, value: post.value.toUpperCase() }),
  quoted: (post, n) => ({ ...post, quotes: ['""', "''", "“”"][n % 3] }),
  trailing: (post, n) => ({ ...post, end: [" ", ",", ";", " # for now"][n % 4] }),
  keyTypo: (post, n) => {
    const at = inside(post.key, n);
    const typos = [
      swap(post.key, at),
      post.key.slice(0, at) + post.key.slice(at + 1),
      post.key.slice(0, at + 1) + post.key.slice(at),
    ];
    return { ...post, key: post.key.length < 5 ? typos[0] : typos[n % 3] };
  },
  opening: (post, n) => ({
    ...post,
    opening: ["----", "--", "--- ", "\n---", "—", " ---", ""][n % 7],
  }),
  closing: (post, n) => ({ ...post, closing: ["----", "--", "--- ", " ---"][n % 4] }),
  brokenAbove: (post, n) => ({
    ...post,
    above: ["title: A: b", 'title: "open', "tags: [a, b", "tags:\n  - a", "summary: >\n  Long"][
      n % 5
    ],
  }),
  repeated: (post) => ({
    ...post,
    below: `${post.key}: ${/^(true|yes)$/i.test(post.value) ? "false" : "true"}`,
  }),
  windows: (post) => ({ ...post, isWindows: true }),
};

const hiddenPost = fc
  .tuple(
    fc.constantFrom(...FLAGS),
    fc.shuffledSubarray(Object.keys(SLIPS), { minLength: 1, maxLength: 3 }),
    fc.nat(),
  )
  .map(([[key, value], slips, n]) => {
    const start = {
      key,
      value,
      indent: "",
      colon: ": ",
      quotes: "",
      end: "",
      opening: "---",
      closing: "---",
      above: "title: A post",
    };
    const post = slips.reduce((parts, slip, at) => SLIPS[slip](parts, n + at), start);
    const [open = "", close = ""] = post.quotes;
    const flag = `${post.indent}${post.key}${post.colon}${open}${post.value}${close}${post.end}`;
    const text = [post.opening, post.above, flag, post.below ?? [], post.closing, ""]
      .flat()
      .join("\n");
    return post.isWindows ? `\ufeff${text.replaceAll("\n", "\r\n")}` : text;
  });

test.each(ENGINES)("under %s, no typing slip publishes a hidden post", async (engine) => {
  const texts = fc.sample(hiddenPost, { seed: 25 + ENGINES.indexOf(engine), numRuns: 500 });
  const posts = texts.map((text, n) => [`2020-01-01-p${n}.md`, `${text}SECRET-${n}-`]);
  const shown = { "2020-01-01-ok.md": "---\ntitle: Rust: a tour\n---\nShown" };
  const { "hompy.yaml": settings, ...files } = blogFiles(
    engine,
    { ...shown, ...Object.fromEntries(posts) },
    "unmarked: public",
  );
  const published = await publish(siteFolder(settings, files));

  const output = [...published.files.keys()].map(published.text).join("");
  const leaked = new Set([...output.matchAll(/SECRET-(\d+)-/g)].map(([, n]) => texts[n]));
  expect([...leaked]).toEqual([]);
  expect(published.text("portfolio/diary/ok/index.html")).toContain("Rust: a tour");
});
