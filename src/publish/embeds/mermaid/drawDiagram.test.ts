import { readFileSync } from "node:fs";
import fc from "fast-check";
import { afterAll, expect, test } from "vitest";
import { publish, siteFolder } from "../../../../test/building";
import { removeFolders } from "../../../../test/folders";
import { SKINS } from "../../../model/site/skins";
import { flawOf, textOfSvg } from "./checkDrawing";
import { drawDiagram } from "./drawDiagram";

afterAll(removeFolders);

const font = readFileSync("dist/fonts/Pretendard-Regular.otf");
const draw = (source) => drawDiagram(source, SKINS.sky, font);
const textsOf = ({ svg }) =>
  svg.match(/<text[\s\S]*?<\/text>/g).map((one) => textOfSvg(one).replace(/\s+/g, " ").trim());

test.each([
  ["graph TD;A-->B;B-->C[Late label];", 2, ["A", "B", "Late label"]],
  [
    'flowchart\n 가 & 나 -- 예 --> c["a[0] | (b)"] ~~~ d',
    2,
    ["가", "나", "예", "예", "a[0] | (b)", "d"],
  ],
  [
    "graph LR\nsubgraph 앞\na\nend\nsubgraph 뒤\nb\nend\n앞 ---->|x; y| b",
    1,
    ["앞", "뒤", "a", "b", "x; y"],
  ],
  ["graph LR\nA[#quot;q#quot; &amp; <T>] <-.-> B[/x/]", 1, ['"q" & <T>', "x"]],
  [
    "sequenceDiagram\nautonumber\nNote over parser: First\nparser->>android: Hi\nactivate android",
    1,
    ["First", "parser", "android", "1. Hi"],
  ],
  ["stateDiagram-v2\n[*] --> A\nA : Waiting\nAlone", 1, ["Waiting", "Alone"]],
  [
    "classDiagram\nA<|--B\nA : -id : int\n<<interface>> A",
    1,
    ["A", "B", "- id : int", "<<interface>>"],
  ],
  [
    'erDiagram\nA }o--|| "B c" : has\nA {\nint id PK "Key"\n}',
    1,
    ["A", "B c", "has", "id (Key)", "int", "PK"],
  ],
])("%j is drawn whole", async (source, arrows, texts) => {
  const drawn = await draw(source);
  expect(textsOf(drawn).sort()).toEqual(texts.sort());
  expect(drawn.svg.match(/class="(edge|message|\w+-relationship)"/g)).toHaveLength(arrows);
});

test.each([
  ["pie\n1", 'starts with "pie"'],
  ["graph TD", "empty"],
  ["graph TD\nA --> B\nA --x C", '"A --x C" cannot be drawn'],
  ["graph TD\nA --> B\nA -> C", '"A -> C" cannot be drawn'],
  ['graph TD\nA --> B\nclick A "https://a.example"', "click A"],
  ["graph TD\nsubgraph A\nB", 'no "end"'],
  ['graph TD\nA\nstyle A fill:"/><script>', "style A"],
  ["sequenceDiagram\nA->>B: x\nB-xA: y", "B-xA"],
  ["stateDiagram\nA --> B\nnote right of A: x", "note right"],
  ["classDiagram\nA .. B", "A .. B"],
  [`graph TD\n${"A-->B\n".repeat(151)}`, "limit of 150 arrows"],
  [`graph TD\n${"A".repeat(10_000)}`, "limit of 10,000 characters"],
])("%j is refused", (source, why) => expect(draw(source)).rejects.toThrow(why));

const positionOf = ({ svg }, text) =>
  Number(new RegExp(`<text x="[^"]+" y="([^"]+)"[^>]*>[^<]*${text}`).exec(svg)[1]);

test.each([
  "graph TD\nFirst --> Second\nSecond -->|no| First\nSecond --> Last",
  "stateDiagram\n[*] --> First\nFirst --> Second\nSecond --> First",
])("a loop keeps the reading order, and its arrow points back: %j", async (source) => {
  const drawn = await draw(source);
  expect(positionOf(drawn, "First")).toBeLessThan(positionOf(drawn, "Second"));
  expect(drawn.svg.match(/marker-(start|end)=/g).sort()).toEqual([
    "marker-end=",
    "marker-end=",
    "marker-start=",
  ]);
});

test("a note stays in its own branch", async () => {
  const drawn = await draw(
    "sequenceDiagram\nalt good\nA->>B: yes\nelse bad\nNote over B: logged\nend\nNote over A: done",
  );
  const [, top, height] =
    /class="block">\s*<rect x="[^"]+" y="([^"]+)" width="[^"]+" height="([^"]+)"/
      .exec(drawn.svg)
      .map(Number);
  const order = [
    ...["yes", "bad", "logged"].map((text) => positionOf(drawn, text)),
    top + height,
    positionOf(drawn, "done"),
  ];
  expect(order).toEqual(order.toSorted((a, b) => a - b));
});

test("a default class and rgb() apply, and a dark fill gets light text", async () => {
  const { svg } = await draw(
    "graph TD\nA --> B\nclassDef default fill:rgb(255, 200, 200)\nstyle B fill:#222",
  );
  expect(svg).toMatch(/fill="#ffc8c8".*>A<.*fill="#222".*fill="#fff"[^>]*>B</s);
});

test("a drawing that lacks a word or an arrow, or has a stray one, is found out", () => {
  const box = (id, x) =>
    `<g class="node" data-id="${id}"><rect x="${x}" y="0" width="40" height="40"/><text>`;
  const arrow = (points) =>
    `${box("a", 0)}${box("b", 100)}${box("c", 200)}<polyline class="edge" data-from="a" data-to="c" points="${points}"/>`;
  const around = arrow("20,40 20,60 220,60 220,40");
  expect([
    flawOf(around, "x x", { labels: ["x", "x"], edges: 1 }),
    flawOf(around, "x", { labels: ["x", "x"], edges: 1 }),
    flawOf(around, "", { labels: [], edges: 2 }),
    flawOf(arrow("20,40 20,60"), "", { labels: [], edges: 1 }),
    flawOf(arrow("40,20 200,20"), "", { labels: [], edges: 1 }),
  ]).toEqual([
    undefined,
    ...[/lack "x"/, /lack an arrow/, /wrong place/, /wrong place/].map((one) =>
      expect.stringMatching(one),
    ),
  ]);
});

test("any quoted label is drawn as written", async () => {
  const label = fc
    .stringMatching(/^[a-c가[\](){}|<>&*~:;/=-]{1,12}$/)
    .filter((one) => !/<b>|<a\b|&\w|\*\*/.test(one));
  await fc.assert(
    fc.asyncProperty(label, label, async (node, edge) => {
      const drawn = await draw(`graph LR\nA["${node}"] -->|"${edge}"| Z`);
      expect(textsOf(drawn).sort()).toEqual([node, edge, "Z"].sort());
    }),
    { seed: 29, numRuns: 40 },
  );
});

test("a post's diagram is a picture in the skin's colours, and one that is refused stays code", async () => {
  const fence = (source) => `\`\`\`mermaid\n${source}\n\`\`\`\n`;
  const post = `${fence("graph TD; A-->B %% SECRET")}\n${fence("gantt")}\n<div class="mermaid">graph LR; C</div>`;
  const built = await publish(
    siteFolder("diary: posts\nskin: honey", { "posts/2024-01-01-a.md": post }),
  );
  const page = built.text("portfolio/diary/a/index.html");
  const paths = [...page.matchAll(/<img[^>]* src="\/(static\/embeds\/[^"]+)"/g)].map(
    ([, path]) => path,
  );
  expect([paths.length, page.includes("SECRET")]).toEqual([2, false]);
  expect(page).toContain('alt="graph TD; A--&gt;B"');
  expect(page).toMatch(/<code>(<[^>]+>)?gantt/);
  expect(built.text(paths[0])).toContain(SKINS.honey.accent);
  expect(built.text(paths[0]).match(/https?:[^"']+/g)).toEqual(["http://www.w3.org/2000/svg"]);
  expect(built.problems).toEqual([
    expect.stringMatching(/:5 warning: .*shown as its code.*"gantt"/),
  ]);
});
