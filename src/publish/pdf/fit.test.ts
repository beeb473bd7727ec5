import { afterAll, expect, test } from "vitest";
import { loadResume, problemsOf } from "../../../test/content";
import { folderWith, removeFolders } from "../../../test/folders";
import { runHompy } from "../../../test/hompy";
import { pdfOf } from "../../../test/publishing";

afterAll(removeFolders);

const MM = 72 / 25.4;
const bullets = (count) => Array.from({ length: count }, (_, index) => `Result ${index}.`);
const resumeOf = (count) => ({
  basics: { name: "Ada", email: "ada@mill.test" },
  work: [{ name: "Mill", position: "Engineer", highlights: bullets(count) }],
});

async function fitted(count, pdf = {}) {
  const made = await pdfOf(folderWith({ "resume.json": resumeOf(count), "hompy.yaml": { pdf } }));
  const runs = made.runs.filter(({ str }) => str.trim());
  const text = made.pages.join("\n");
  expect(bullets(count).filter((one) => !text.includes(one))).toEqual([]);
  return {
    pages: made.pages.length,
    margin: Math.round((runs.find(({ str }) => str === "Mill").transform[4] / MM) * 10) / 10,
    size: runs.find(({ str }) => str.includes("Result")).height,
    smallest: Math.min(...runs.map(({ height }) => height)),
    messages: made.messages,
  };
}

test.each([
  ["nothing", 40, { margin: 17, size: 10 }],
  ["the gaps", 53, { margin: 17, size: 10 }],
  ["then the margins", 57, { margin: 12.5, size: 10 }],
  ["then the type", 63, { margin: 12.5, size: 9, smallest: 9 }],
])("to fit one page, %s give way", async (_, count, expected) => {
  expect(await fitted(count, { pages: 1 })).toMatchObject({ pages: 1, messages: [], ...expected });
});

test.each([
  ["sans", 1, 90],
  ["serif", 2, 160],
])("%s, %i pages: the excess is exactly the lines to cut", async (style, pages, count) => {
  const tooLong = await fitted(count, { style, pages });
  expect(tooLong).toMatchObject({ size: 10, messages: [expect.stringContaining("too long")] });
  const excess = Number(/(\d+) lines/.exec(tooLong.messages[0])[1]);
  expect(await fitted(count - excess, { style, pages })).toMatchObject({ pages, messages: [] });
  expect((await fitted(count - excess + 1, { style, pages })).messages[0]).toContain("1 line too");
});

test.each([
  ["a nearly empty last page is absorbed", 56, {}, 1],
  ["a fuller one stays", 64, {}, 2],
  ["a margin and a size of the owner's are kept", 58, { margin: 17, fontSize: 10 }, 2],
  ["two pages may be asked for", 56, { pages: 2 }, 2],
])("%s", async (_, count, pdf, pages) => {
  expect(await fitted(count, pdf)).toMatchObject({ pages, messages: [] });
});

test("the margin and the type size are settings", async () => {
  expect(await fitted(3, { margin: "1in", fontSize: "11.5pt" })).toMatchObject({
    margin: 25.4,
    size: 11.5,
  });
});

test.each([
  ["margin: 0.5", "a length from 10 to 40 mm"],
  ["fontSize: 8", "a length from 9 to 14 pt"],
  ["pages: 1.5", "a whole number"],
  ["style: serf", 'Did you mean "serif"?'],
  ["sections: [wrok]", 'Did you mean "work"?'],
])("pdf: { %s } is an error", async (setting, message) => {
  const problems = problemsOf(await loadResume({}, `pdf: { ${setting} }`));
  expect(problems).toEqual([expect.stringMatching(/^hompy.yaml:1 error/)]);
  expect(problems[0]).toContain(message);
});

test("each language and paper is fitted on its own", () => {
  const settings = "languages: [en, ko]\npdf:\n  paper: { en: Letter, ko: A4 }\n  pages: 1";
  const { stdout } = runHompy([
    "check",
    folderWith({ "resume.json": resumeOf(63), "hompy.yaml": settings }),
  ]);
  expect(stdout.match(/hompy.yaml:4: warning: .*/g)).toEqual([
    expect.stringMatching(/\(en, Letter\) is \d lines too long for 1 page/),
  ]);
  expect(stdout).toContain("/resume.pdf has 2 pages.\nThe PDF at /ko/resume.pdf has 1 page.");
});
