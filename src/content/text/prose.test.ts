import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { outlineOfText } from "../../../test/text";
import { plainText } from "../../model/text/richText";
import { blocksOf } from "./prose";

const read = (...parts) => outlineOfText(blocksOf(...parts));

test.each([
  "Grades: A*A*A, then A*AB and B*",
  "a 4*4*4 cube, 가로*세로*높이, 2 * 3 * 4",
  "2**10 and 3**4, (a)**2 + (b)**2",
  "*nix tools and A* search",
  "src/**/*.ts, lib/**/*.js, *.css,*.html",
  "SELECT COUNT(*), SUM(*)",
  "def f(*args, **kwargs)",
  "/* one */ and /** two **/",
  "010-***-*** and 010-****-****",
  String.raw`D:\work\_tmp\*.log, out\_old, \\nas\share, logs\*.txt`,
  String.raw`/\d+\.\d+\$/ and ¯\_(ツ)_/¯`,
  "__init__, snake_case_name, _posts/_drafts_/a",
  "it`s Bob`s",
  "table[row](cell.text)",
  "<script>alert(1)</script>",
  "vector<int>, List<B>, Pair<A>, the <p> element, <li> and R&D;",
  '<a href="javascript:alert(1)">run</a> <b onclick>x</b>',
  "[run](javascript:alert(1))",
  "Node.js, ASP.NET/C#, socket.io and README.md",
  "> 90% coverage",
  "+ 30% revenue",
  "-5 °C",
  "# of users: 900",
  "# 1 in class",
  "2020. 3. 2. 입사",
  "3. 2. 입사",
  "~~~",
])("%j stays as it is", (text) => {
  expect(blocksOf(text)).toEqual([text]);
});

describe("marks", () => {
  test.each([
    ["a **b** *c* _d_ `e*f*`", "p(a b(b) em(c) em(d) code(e*f*))"],
    ["***both***, (*sic*), **.NET**", "p(em(b(both)), (em(sic)), b(.NET))"],
    ["**Note:**text, **API**s, **React**/**Vue**", "p(b(Note:)text, b(API)s, b(React)/b(Vue))"],
    ["**Grades: A*A*B**", "p(b(Grades: A*A*B))"],
    [
      "응답을 **25%**나 줄인 **캐시(LRU)**를 *직접*작성",
      "p(응답을 b(25%)나 줄인 b(캐시(LRU))를 em(직접)작성)",
    ],
    ["速度を**「二倍」**に、提高了**30%**的性能", "p(速度をb(「二倍」)に、提高了b(30%)的性能)"],
    [String.raw`\*not italic\* and A\*A\*A`, "*not italic* and A*A*A"],
    ["[home](ada.dev)", "p(a[https://ada.dev/](home))"],
    ["## Skills", "p(b(Skills))"],
    ["one<br>two <BR /> three", "p(onebr()twobr()three)"],
  ])("%j", (text, tree) => expect(read(text)).toBe(tree));
});

describe("a pasted address becomes a link, and keeps its letters", () => {
  test.each([
    ["See https://a.example/_x_/y_z?q=*1.", "https://a.example/_x_/y_z?q=*1"],
    ["(www.example.com/a_(b))", "www.example.com/a_(b)"],
    ["At github.com/ada/_kit_, mostly", "github.com/ada/_kit_"],
    ["코드는 https://a.example.com/kit에서 봅니다", "https://a.example.com/kit"],
    ["Write to ada_l@example.com!", "ada_l@example.com"],
  ])("%j", (text, address) => {
    const blocks = blocksOf(text);
    expect(plainText(blocks)).toBe(text);
    const link = blocks[0].children.find((node) => node.tag === "a");
    expect(link.children).toEqual([address]);
    expect(link.attributes.href.replace(/^(https:\/\/|mailto:)/, "")).toBe(
      address.replace("https://", ""),
    );
  });
});

describe("blocks", () => {
  test.each([
    ["one\n\ntwo\nthree", "one|two|three"],
    ["Did:\n- one\n• two\nend", "Did:|ul(li(one)li(two))|end"],
    ["- a\n  - b\n\t\t- c\n - d\n- e", "ul(li(aul(li(bul(li(c)))li(d)))li(e))"],
    [
      "1. Platz\n1. Preis\n   - in Bonn\n7) more",
      "ol(li[1](Platz)li[1](Preisul(li(in Bonn)))li[7](more))",
    ],
    ["- a\n  about a\n- b", "ul(li(ap(about a))li(b))"],
    [
      "Run:\n```sh\n# Build it\nmake  *.c\n\n  - x <b>y</b>\n```\nDone",
      "Run:|pre(# Build it\nmake  *.c\n\n  - x <b>y</b>)|Done",
    ],
    ["- step\n  ~~~\n  a\n    b\n  ~~~", "ul(li(steppre(a\n  b)))"],
    ["````\n```\n````", "pre(```)"],
  ])("%j", (text, tree) => expect(read(text)).toBe(tree));

  test("a highlight keeps its own list inside it, or adds its items", () => {
    const highlights = ["Garden\n  - Kale\n  - Leek", "- a\n- b", "- c", "2. Platz"];
    expect(read(undefined, highlights)).toBe(
      "ul(li(Gardenul(li(Kale)li(Leek)))li(a)li(b)li(c)li(2. Platz))",
    );
  });

  test("lines that an editor wrapped in mid-sentence are one paragraph", () => {
    const lines = [
      "I write small programs that do one thing well, and I have done so since",
      "the first year of school.",
    ];
    expect(blocksOf(lines.join("\n"))).toEqual([lines.join(" ")]);
  });
});

describe("common tags give the same tree as Markdown", () => {
  test.each([
    [
      "<p>Led <strong>Q&amp;A</strong>\nfor <I>two</I></p><p class='x'>&lt;3</p>",
      "Led **Q&A** for *two*\n<3",
    ],
    [
      "<ul>\n<li><p>a</p><ol><li>b</li><li>c</li></ol></li><li>d</li></ul>",
      "- a\n  1. b\n  2. c\n- d",
    ],
    [
      '<a target=_blank href="https://a.example/?b=1&amp;c">site</a>',
      "[site](https://a.example/?b=1&c)",
    ],
    ["<b>x <em>y</em></b>", "**x *y***"],
  ])("%j", (html, markdown) => expect(blocksOf(html)).toEqual(blocksOf(markdown)));

  test("but not in code", () => {
    expect(read("`<p>a</p> &amp;`")).toBe("p(code(<p>a</p> &amp;))");
  });
});

test("whatever marks surround them, words survive in their order, in a shallow tree", () => {
  const marks = [
    "*",
    "**",
    "_",
    "`",
    "\\",
    "[",
    "]",
    "(",
    ")",
    "<b>",
    "</b>",
    "<p>",
    "</p>",
    "<li>",
    "</li>",
    "<ul>",
    "</ul>",
    "\n",
    "\n  - ",
    "\n# ",
    "\n```\n",
    " ",
  ];
  const depthOf = (node) => 1 + Math.max(0, ...(node.children ?? []).map(depthOf));
  const wordsIn = (text) => text.match(/W\d+;/g);
  fc.assert(
    fc.property(fc.array(fc.option(fc.constantFrom(...marks)), { size: "large" }), (parts) => {
      const text = parts.map((part, index) => part ?? `W${index};`).join("");
      const blocks = blocksOf(text);
      expect(wordsIn(plainText(blocks))).toEqual(wordsIn(text));
      expect(depthOf({ children: blocks })).toBeLessThan(22);
    }),
    { seed: 2004, numRuns: 300 },
  );
});
