import { afterAll, expect, test } from "vitest";
import { basics, load, loadResume, problemsOf } from "../../../test/content";
import { removeFolders } from "../../../test/folders";

afterAll(removeFolders);

const teaching = {
  title: "Teaching",
  entries: [{ name: "Looms", role: "Tutor", date: "2020-05" }],
};
const customSections = [teaching, { title: "CTFs", highlights: ["Fourth"] }];
const headingsOf = ({ pdf }) => pdf.document.sections.map(({ heading }) => heading.text);

test("a custom section keeps its title, before the references, on the site and in the PDF", async () => {
  const result = await loadResume({ references: [{ name: "Tom" }], customSections });
  expect(problemsOf(result)).toEqual([]);
  expect(result.content.site.resume.history).toMatchObject([
    { title: "Teaching", entries: [{ title: "Looms", subtitle: "Tutor", dates: "May 2020" }] },
    { title: "CTFs", text: [{ tag: "ul" }], entries: [] },
    { title: "References" },
  ]);
  expect(headingsOf(result.content)).toEqual(["Teaching", "CTFs", "References"]);
});

test("the settings name it by its first title, in every language", async () => {
  const result = await load({
    "resume.json": { basics, customSections },
    "resume.ko.json": { customSections: [{ title: "강의" }, {}] },
    "hompy.yaml":
      "languages: [en, ko]\nmobileSections: [CTFs, teaching]\npdf: { sections: [ctfs, Teaching] }",
  });
  const [korean] = result.content.translations;
  expect(problemsOf(result)).toEqual([]);
  expect(headingsOf(korean)).toEqual(["CTFs", "강의"]);
  expect(korean.site.resume.mobileSections.map(({ title }) => title)).toEqual(["CTFs", "강의"]);
});

test("one with a standard title shares that heading in the PDF", async () => {
  const { content } = await loadResume({
    work: [{ name: "Mill" }],
    customSections: [{ ...teaching, title: "Experience" }],
  });
  expect(headingsOf(content)).toEqual(["Experience"]);
  expect(content.pdf.document.sections[0].entries).toHaveLength(2);
});

test("a section or an entry can be hidden, or kept to the PDF", async () => {
  const entries = ["Shown", { name: "SECRET", hidden: true }, { name: "Paper", only: "pdf" }];
  const { content } = await loadResume({
    customSections: [
      { title: "Talks", entries },
      { title: "SECRET", private: true, entries: ["SECRET"] },
    ],
  });
  const found = (value) => [...new Set(JSON.stringify(value).match(/Shown|SECRET|Paper/g))];
  expect([found(content.site), found(content.pdf.document)]).toEqual([
    ["Shown"],
    ["Shown", "Paper"],
  ]);
});

test.each([
  [
    { customSections: [{ entries: ["Looms"] }] },
    /customSections\[0\]: This section has no "title"/,
  ],
  [{ customSections: [{ title: "Talks" }] }, /This section has no "entries"/],
  [{ teaching: ["Looms"] }, /teaching: .* or to "customSections"/],
])("%j is named", async (resume, message) => {
  expect(problemsOf(await loadResume(resume))).toEqual([expect.stringMatching(message)]);
});

test("an entry for the PDF is named if the PDF leaves its section out", async () => {
  const entries = [{ name: "Paper", only: "pdf" }];
  const result = await loadResume(
    { customSections: ["Talks", "Teaching"].map((title) => ({ title, entries })) },
    "pdf: { sections: [Talks] }",
  );
  expect(problemsOf(result)).toEqual([expect.stringMatching(/customSections\[1\].*shown nowhere/)]);
});
