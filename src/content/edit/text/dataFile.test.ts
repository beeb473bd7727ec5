import fc from "fast-check";
import { parse as parseJsonc } from "jsonc-parser";
import { describe, expect, test } from "vitest";
import { parse as parseYaml } from "yaml";
import { dataFileOf, editData } from "./dataFile";
import { commonEnds, keepingBreaks } from "./lines";
import { clashesIn, mergeTexts, resolved } from "./merge";

const SEEDED = { seed: 31, numRuns: 300 };

const YAML = `# top
basics:
    name:   Ada   # c-name
    'label': 'It''s me'
    zip: 01234
    quote: "Hi"
    summary: |   # c-summary
        One

        Two
    folded: >-
        a
        b
    empty:
    x-unknown: { a: 1, b: [x, y] }

work:
# c-first
- name: One # c-one
  highlights:
    - a
    # c-b
    - b
    # c-inside

# c-second
- { name: Two, for: [a, b] } # c-two
- name: Three
tags: [
  a, # c-a
  # c-above
  b,
  c # c-c
]
# bottom
`;
const JSONC = `{
\t// c-basics
\t"basics": { "name" : "Ada", "zip": 1234, "empty": null },
\t"work": [
\t\t// c-first
\t\t{ "name": "One" }, // c-one
\t\t{
\t\t\t"name": "Two"
\t\t},
\t\t{ "name": "Three" } /* c-three */
\t]
}`;
const FRONT = `---\n${YAML}---\n\nBody: stays --- # here\n`;

const read = {
  "a.yaml": parseYaml,
  "a.json": parseJsonc,
  "a.md": (text) => parseYaml(text.split(/^---\s*$/m)[1]),
};
const FILES = [
  ["a.yaml", YAML],
  ["a.yaml", YAML.replaceAll("\n", "\r\n")],
  ["a.yaml", YAML.replace("# bottom\n", "").trimEnd()],
  ["a.json", JSONC],
  ["a.json", JSONC.replaceAll("\n", "\r\n")],
  ["a.md", FRONT],
  ["a.md", FRONT.replaceAll("\n", "\r\n")],
];

function pathsIn(value, path = []) {
  const inner = Object.entries(typeof value === "object" ? (value ?? {}) : {});
  return [
    [path, value],
    ...inner.flatMap(([key, one]) => pathsIn(one, [...path, Array.isArray(value) ? +key : key])),
  ];
}
const at = (value, path) => path.reduce((outer, key) => outer[key], value);
const commentsIn = (text) => (text.match(/\b(c-[a-z]+|top|bottom)\b/g) ?? []).sort();

const awkward = fc.constantFrom(
  ...[
    'Ranked #1: "best"',
    "null",
    "~",
    "true",
    "3.60",
    "- a",
    "a: b",
    "[x]",
    "{",
    "*a",
    "&a",
    "!a",
  ],
  ...[
    "---",
    "...",
    "'",
    '"',
    "\\",
    "#",
    " ",
    "\n",
    "\t",
    ",",
    "|",
    ">",
    "%",
    "@",
    "`",
    "안녕",
    "😀",
    "\u00a0",
    "\u0085",
    "\0",
  ],
);
const anyText = fc
  .array(fc.oneof(awkward, fc.string({ unit: "grapheme", maxLength: 5 })), { maxLength: 5 })
  .map((parts) => parts.join(""))
  .filter((text) => text.trim() !== "");

describe.each(FILES)("%s, %#", (name, text) => {
  const before = read[name](text);
  const all = pathsIn(before);
  const scalars = all.filter(([, value]) => typeof value !== "object" || !value);
  const lists = all.filter(([, value]) => Array.isArray(value));

  test("any text survives, and every byte outside its value stays", () => {
    fc.assert(
      fc.property(fc.constantFrom(...scalars), anyText, ([set], value) => {
        const edited = editData(name, text, { set, value });
        const after = read[name](edited);
        // A block scalar keeps its header, and so its last line break.
        expect([value, `${value}\n`, Number(value)]).toContain(at(after, set));
        at(after, set.slice(0, -1))[set.at(-1)] = at(before, set);
        expect(after).toEqual(before);
        expect(commentsIn(edited)).toEqual(commentsIn(text));
        const [head, tail] = commonEnds(text, edited);
        const gone = text.slice(head, text.length - tail);
        expect(gone).toMatch(/^(\S*|[^:#,]*|\|? +# c-summary\s[^:]*)$/);
        if (text.includes("\r")) expect(edited).not.toMatch(/[^\r]\n/);
      }),
      SEEDED,
    );
  });

  test("a new item or key only adds bytes, and removing it restores the file", () => {
    const value = fc.oneof(
      anyText,
      fc.record({ k: anyText, list: fc.array(anyText, { minLength: 1, maxLength: 3 }) }),
    );
    const parents = all.filter(([, one]) => typeof one === "object" && one);
    fc.assert(
      fc.property(fc.constantFrom(...parents), value, ([path, parent], value) => {
        const set = [...path, Array.isArray(parent) ? parent.length : "new"];
        const edited = editData(name, text, { set, value });
        expect(at(read[name](edited), set)).toEqual(value);
        expect(editData(name, edited, { remove: set }).trimEnd()).toBe(text.trimEnd());
      }),
      SEEDED,
    );
  });

  test("every move is undone by its reverse, and every item can be removed", () => {
    for (const [move, list] of lists) {
      for (const from of list.keys()) {
        const left = at(read[name](editData(name, text, { remove: [...move, from] })), move);
        expect(left).toEqual(list.toSpliced(from, 1));
        for (const to of list.keys()) {
          const edited = editData(name, text, { move, from, to });
          expect(at(read[name](edited), move)[to]).toEqual(list[from]);
          expect(editData(name, edited, { move, from: to, to: from })).toBe(text);
        }
      }
    }
  });
});

test("a comment moves and goes with its entry", () => {
  expect(editData("a.yaml", YAML, { move: ["work"], from: 1, to: 0 })).toContain(
    "work:\n# c-second\n- { name: Two, for: [a, b] } # c-two\n\n# c-first\n- name: One # c-one\n",
  );
  const lost = (name, text, remove) =>
    commentsIn(text).filter((one) => !commentsIn(editData(name, text, { remove })).includes(one));
  expect(lost("a.yaml", YAML, ["work", 0])).toEqual(["c-b", "c-first", "c-inside", "c-one"]);
  expect(lost("a.yaml", YAML, ["tags", 1])).toEqual(["c-above"]);
  expect(lost("a.json", JSONC, ["work", 0])).toEqual(["c-first", "c-one"]);
  expect(editData("a.json", JSONC, { remove: ["work", 2] })).toContain('"Two"\n\t\t}\n\t]');
});

test.each([
  ["a: 'x' # c", "it's", "a: 'it''s' # c"],
  ['a: "x"', "y", 'a: "y"'],
  ["a: x # c", "", "a: # c"],
  ["a: # c\nb: 1", "x", "a: x # c\nb: 1"],
  ["a: 2024-06", "2025", "a: 2025"],
  ["a: x", 'Ranked #1: "best"', 'a: "Ranked #1: \\"best\\""'],
  ["a: x # c\nb: 1", "1\n\n2", "a: |- # c\n  1\n\n  2\nb: 1"],
  ["a: x\n  # c\n", "1\n2", 'a: "1\\n2"\n  # c\n'],
  ["a: >\n   x\n", "1\n2", "a: >\n   1\n\n   2\n"],
  ["# only\n", "x", "# only\na: x\n"],
  ["---\nlayout: cv\n---\nbasics: {}\na: 1\n", "x", "---\nlayout: cv\n---\nbasics: {}\na: x\n"],
  ["```yaml\rb: 1\r```\r", "x", "```yaml\rb: 1\ra: x\r```\r"],
])("%j keeps its style", (text, value, wanted) => {
  expect(editData("a.yaml", text, { set: ["a"], value })).toBe(wanted);
});

test("a document with no front matter gets some, and JSON front matter stays JSON", () => {
  const set = (text) => editData("a.md", text, { set: ["draft"], value: true });
  expect(set("Hello\r\n")).toBe("---\r\ndraft: true\r\n---\r\nHello\r\n");
  expect(set('{\n  "title": "A"\n}\nHi')).toBe('{\n  "title": "A",\n  "draft": true\n}\nHi');
});

test.each([
  ["a.yaml", "a: 1\na: 2"],
  ["a.yaml", "a: ["],
  ["a.yaml", "- a"],
  ["a.json", '{"a": }'],
  ["a.md", '+++\ntitle = "A"\n+++\nHi'],
  ["a.md", "---\ntitle: A: b\n---\nHi"],
  ["a.md", "---\ndraft: true\nHi"],
  ["a.md", "title: Hexo\n---\nHi"],
  ["a.md", "<!-- x -->\n---\ndraft: true\n---\nHi"],
])("%s with %j is only source", (name, text) => {
  expect(dataFileOf(name, text).problem).toBeTypeOf("string");
  expect(() => editData(name, text, { set: ["b"], value: "x" })).toThrow("safely");
});

test.each([
  ["a: &x 1\nb: *x", { set: ["a"], value: "2" }],
  ["a: &x { c: 1 }\nb: *x", { set: ["b", "c"], value: "2" }],
  ["a:\n  - 1 # c\n  - 2", { set: ["a"], value: "x" }],
])("%j refuses an edit that would reach further", (text, edit) => {
  expect(() => editData("a.yaml", text, edit)).toThrow("safely");
});

test("untouched lines keep their own line breaks", () => {
  expect(keepingBreaks("a\r\nb\nc\r\nd", "a\nb\nc\nx\nd", "\r\n")).toBe("a\r\nb\nc\r\nx\r\nd");
});

test("changes to different lines merge, even next to each other, and a clash keeps both", () => {
  const base = "a: 1\nb: 1\nc: 1\n";
  const merged = mergeTexts(base, "a: 2\nb: 1\nc: 1\n", "a: 1\nb: 3\nc: 1\nd: 3\n");
  expect([clashesIn(merged), resolved(merged, "mine")]).toEqual([[], "a: 2\nb: 3\nc: 1\nd: 3\n"]);
  const clash = mergeTexts(base, "a: 2\nb: 1\nc: 1\n", "a: 3\nb: 1\nc: 3\n");
  expect(resolved(clash, "mine")).toBe("a: 2\nb: 1\nc: 3\n");
  expect(resolved(clash, "theirs")).toBe("a: 3\nb: 1\nc: 3\n");
});
