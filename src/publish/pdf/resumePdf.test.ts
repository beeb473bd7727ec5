import { readFileSync } from "node:fs";
import { afterAll, expect, test } from "vitest";
import { basics } from "../../../test/content";
import { folderWith, removeFolders, SAMPLE_SITE } from "../../../test/folders";
import { pdfOf } from "../../../test/publishing";

afterAll(removeFolders);

const pdfWith = (resume, files) =>
  pdfOf(folderWith({ "resume.json": { basics, ...resume }, ...files }));
const fontsIn = ({ bytes }) =>
  Buffer.from(bytes)
    .toString("latin1")
    .match(/(?<=\/FontName \S+\+)\S+/g);

test("the sample's text is selectable and its links are live", async () => {
  const { site, pages, links, messages } = await pdfOf(SAMPLE_SITE);
  const text = pages.join(" ").replace(/\s+/g, " ");
  const projects = site.resume.projectGroups.flatMap((group) => group.projects);
  for (const phrase of [
    "Sam Sample",
    "Army Ordnance School",
    "2020 – 2021",
    ...site.resume.introduction,
    ...site.resume.skills.flatMap(({ tags }) => tags),
    ...projects.flatMap(({ title, text }) => [title, ...text]),
  ]) {
    expect(text).toContain(phrase);
  }
  expect(links).toEqual([
    "mailto:sam@example.com",
    ...site.owner.profiles.map(({ url }) => url),
    ...projects.map(({ links }) => links[0].url),
  ]);
  expect(messages).toEqual([]);
});

test("code keeps its lines in a fixed-width face, and a list its levels", async () => {
  const summary = "```\n# 세기\nelse:\n    b()\n```\n1. outer\n   - inner";
  const made = await pdfWith({ basics: { ...basics, summary } });
  const runs = Object.fromEntries(made.runs.map((run) => [run.str.trim(), run]));
  const left = (text) => runs[text].transform[4];
  expect(made.pages[0]).toContain("# 세기\nelse:\nb()\n1. outer\n– inner");
  expect(runs["else:"].width).toBeCloseTo((runs["b()"].width * 5) / 3);
  expect(left("b()") - left("else:")).toBeCloseTo((runs["b()"].width * 4) / 3);
  expect(left("inner")).toBeGreaterThan(left("outer"));
});

test("an address is written out in its own letters, and its link is ASCII", async () => {
  const { pages, links } = await pdfWith({
    basics: { ...basics, phone: "+82 10-0000-0000" },
    work: [{ name: "Lab", url: "https://example.com/%EC%97%B0%EA%B5%AC" }],
  });
  expect(pages[0]).toContain("example.com/연구");
  expect(new Set(links)).toEqual(
    new Set(["tel:+821000000000", "https://example.com/%EC%97%B0%EA%B5%AC"]),
  );
});

test("the same resume gives the same bytes", async () => {
  const [first, second] = [await pdfOf(SAMPLE_SITE), await pdfOf(SAMPLE_SITE)];
  expect(Buffer.compare(first.bytes, second.bytes)).toBe(0);
});

test("at 50 projects, no page parts a project or ends on a heading", async () => {
  const projects = Array.from({ length: 50 }, (_, index) => ({
    name: `Title-${index}.`,
    type: `Group-${Math.floor(index / 3)}`,
    description: `${"word ".repeat(10 + index)}End-${index}.`,
  }));
  const { pages } = await pdfWith({ projects });
  expect(pages.length).toBeGreaterThan(2);
  for (const index of projects.keys()) {
    expect(pages.find((text) => text.includes(`Title-${index}.`))).toContain(`End-${index}.`);
  }
  for (const [index, page] of pages.entries()) {
    const header = index === 0 ? "Ada" : `Ada · Page ${index + 1} of ${pages.length}`;
    expect(page.split("\n")[0]).toBe(header);
    expect(page).toMatch(/End-\d+\.$/);
  }
});

test("Hangul is set, and its lines break between words", async () => {
  const summary = "분산 시스템을 공부하는 Go 개발자입니다. ".repeat(12).trim();
  const { pages, messages } = await pdfWith({ basics: { name: "김하늘", summary } });
  expect(pages[0].split("\n").length).toBeGreaterThan(4);
  expect(pages[0].replace(/\s+/g, " ")).toBe(`김하늘 Summary ${summary}`);
  expect(messages).toEqual([]);
});

test("a link in prose is live, and its marks are gone", async () => {
  const summary = "**Bold** and [a link](ada.dev).";
  const { pages, links } = await pdfWith({ basics: { ...basics, summary } });
  expect(pages[0]).toContain("Bold and a link.");
  expect(links).toEqual(["https://ada.dev/"]);
});

test.each([
  ["ไทย", "cannot set ไ ท ย.", true],
  ["Ships 🚀", "cannot set 🚀.", false],
  ["سلام", "cannot set right-to-left text", true],
])("%s gets a warning", async (summary, message, isFlawed) => {
  expect(await pdfWith({ basics: { ...basics, summary } })).toMatchObject({
    messages: [expect.stringContaining(message)],
    isFlawed,
  });
});

test.each(["Galmuri9.ttf", "Galmuri9.woff2"])("the owner's font %s sets the text", async (name) => {
  const pdf = await pdfWith(
    { basics: { name: "Ada", summary: "漢字" } },
    {
      "hompy.yaml": `pdf: { font: ${name} }`,
      [name]: readFileSync(`node_modules/galmuri/dist/${name}`),
    },
  );
  expect(pdf).toMatchObject({ pages: [expect.stringContaining("漢字")], messages: [] });
  expect(fontsIn(pdf)).toEqual([expect.stringContaining("Galmuri9")]);
});

test("a file that is no font is refused by name", async () => {
  const { messages } = await pdfWith({}, { "hompy.yaml": "pdf: { font: a.ttf }", "a.ttf": "text" });
  expect(messages).toEqual([expect.stringContaining('"a.ttf" cannot be read as a font')]);
});

test("the paper can be Letter", async () => {
  const { bytes } = await pdfWith({}, { "hompy.yaml": "pdf: { paper: letter }" });
  expect(Buffer.from(bytes).includes("/MediaBox [0 0 612 792]")).toBe(true);
});
