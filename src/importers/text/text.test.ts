import fc from "fast-check";
import { expect, test } from "vitest";
import { parse } from "yaml";
import { blocksOf } from "../../content/text/prose";
import { plainText } from "../../model/text/richText";
import { ResumeDraft } from "../draft";
import { resumeYaml } from "../resumeYaml";
import { fromFlattened } from "./fromFlattened";
import { fromHtml } from "./fromHtml";
import { fromMarkdown } from "./fromMarkdown";
import { writeText, writeWithHighlights } from "./writeText";

test.each([
  ["<p>A <strong>bold </strong>and <em>slanted</em> word</p>", "A **bold** and *slanted* word"],
  ["<p>re<em>write</em></p>", "re<em>write</em>"],
  ['<a href="https://a.test/x_(y)">docs</a>', "[docs](https://a.test/x_%28y%29)"],
  ['<a href="https://a.test/x">https://a.test/x</a>', "https://a.test/x"],
  ['<a href="javascript:go()">go</a><script>SECRET</script><i hidden>SECRET</i>', "go"],
  ["<p>*stars* in List&lt;B&gt; &amp; C#</p>", "\\*stars\\* in List<B> & C#"],
  ["<p>one<br>two</p><h2>Three</h2>", "one\n\ntwo\n\n**Three**"],
  ['<ol start="3"><li><p>a</p><ul><li>b</li></ul></li><li>c</li></ol>', "3. a\n  - b\n4. c"],
  ["- typed\n- by hand", "- typed\n- by hand"],
])("the HTML %s is written as %s", (html, text) => {
  expect(writeText(fromHtml(html))).toBe(text);
});

test.each([
  ["wrapped\nline\n\n__bold__", "wrapped line\n\n**bold**"],
  ['#link("https://a.test/")[#underline[here]] #h(1cm)x', "[here](https://a.test/) x"],
  ["\\textbf{Led} 5\\% <!-- SECRET -->", "**Led** 5%"],
  ["$$a_1 * b_2 * c$$", "$$a_1 * b_2 * c$$"],
])("the Markdown %s is written as %s", (markdown, text) => {
  expect(writeText(fromMarkdown(markdown))).toBe(text);
});

test.each([
  ["• One.  Still one. • Two  Stack: Go", "Stack: Go", ["One. Still one.", "Two"]],
  ["I did: - Built it in 2019 - 2020 - Sold it", "I did:", ["Built it in 2019 - 2020 - Sold it"]],
  ["- Built it - Sold it. - left", undefined, ["Built it", "Sold it.", "left"]],
  ["Go • Rust • C", "Go • Rust • C", []],
  ["Tasks: • One  Wins: • Two", "Tasks:\n\n- One\n\nWins:\n\n- Two", []],
])("the flattened %s gets its lines back", (flattened, text, highlights) => {
  expect(writeWithHighlights(fromFlattened(flattened))).toEqual({ text, highlights });
});

test("HTML that is nested past the limit is refused", () => {
  expect(() => fromHtml("<b>".repeat(100_000))).toThrow("nested more than 200 deep");
});

const pieces = fc.constantFrom(
  ...[
    "*",
    "**",
    "_",
    "`",
    "```",
    "~~~",
    "[",
    "](",
    ")",
    "\\",
    "<p>",
    "</p>",
    "<b>",
    "</b>",
    "<br>",
  ],
  ...["&amp;", "&", "# ", "- ", "1. ", "2) ", "• ", " ", " ", "a", "B", "한", "7", ": ", '"', "'"],
  ...["https://a.test/_x_", "a@b.test", ".", "\u00a0"],
);
const words = fc.array(pieces, { minLength: 1, maxLength: 8 }).map((all) => all.join(""));
const marked = fc.tuple(fc.constantFrom("b", "em", "code"), words);
const node = fc.oneof(
  words,
  marked.map(([tag, text]) => ({ tag, children: [text] })),
);
const line = fc.record({
  nodes: fc.array(node, { minLength: 1, maxLength: 3 }),
  marker: fc.constantFrom(undefined, "-"),
  depth: fc.constant(0),
});

test("any text keeps its letters through the YAML and Hompy's own reading", () => {
  const letters = (blocks) => [...plainText(blocks).replace(/\s/g, "")].sort().join("");
  fc.assert(
    fc.property(fc.array(line, { minLength: 1, maxLength: 4 }), (lines) => {
      const { text, highlights } = writeWithHighlights(lines);
      const draft = new ResumeDraft();
      draft.add("work", { name: "Mill", summary: text, highlights });
      const [job] = parse(resumeYaml(draft, "a test")).work;
      expect(letters(blocksOf(job.summary, job.highlights))).toBe(
        letters(lines.map(({ nodes }) => nodes)),
      );
    }),
    { seed: 1, numRuns: 600 },
  );
});
