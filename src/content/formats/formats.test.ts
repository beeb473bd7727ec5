import { afterAll, expect, test } from "vitest";
import { basics, load, problemsOf } from "../../../test/content";
import { folderWith, removeFolders } from "../../../test/folders";
import { LINKEDIN, REACTIVE, RENDER_CV, zipOf } from "../../../test/imports";
import { loadSite } from "../loadSite";

afterAll(removeFolders);

test.each([
  ["resume.json", REACTIVE, "a Reactive Resume file"],
  ["resume.yaml", RENDER_CV, "a RenderCV file"],
  ["Inès_CV.yaml", RENDER_CV, "`hompy init --from Inès_CV.yaml`"],
  ["cv.json", { basics }, "a JSON Resume under another name"],
  ["download.zip", await zipOf(LINKEDIN), "a LinkedIn data export"],
  ["Profile.csv", LINKEDIN["Profile.csv"], "a LinkedIn data export"],
  ["resume.json", { name: "Ada", meta: { format: "FRESH@0.6.0" } }, "a FRESH resume"],
  ["resume.json", { SkillsPassport: { Locale: "en" } }, "a Europass CV"],
  ["cv.xml", '\uFEFF<?xml version="1.0"?><SkillsPassport/>', "a Europass CV"],
  ["old.json", { ...REACTIVE, sections: { work: { id: "work", items: [] } } }, "Resume 3 or older"],
  ["resume.pdf", "%PDF-", "a PDF"],
  ["Ada.docx", "PK", "a Word file"],
  ["Ada.odt", "PK", "an OpenDocument file"],
  ["main.tex", "\\documentclass", "a LaTeX file"],
  ["resume.md", "# Ada", "free text"],
])("%s in a site folder is named, case %#", async (name, content, what) => {
  const result = await loadSite(
    folderWith({ [name]: content, "README.md": "", "package.json": {} }),
  );
  expect(problemsOf(result)).toEqual([expect.stringContaining(what)]);
  expect(problemsOf(result)[0]).toContain(`${name}: error:`);
});

test("a file that can be imported is named before one that cannot", async () => {
  const result = await loadSite(folderWith({ "cv.pdf": "%PDF-", "z.yaml": RENDER_CV }));
  expect(problemsOf(result)).toEqual([expect.stringMatching(/^z.yaml.*RenderCV/)]);
});

test.each([
  [{ cv: { name: "Ada" } }],
  [{ meta: { format: "FRESH" }, employment: { history: [] } }],
  [{ sections: { talks: { id: "talks", items: ["One"] } } }],
  [{ ...REACTIVE, work: [{ name: "Mill" }] }],
])("a JSON Resume with the keys %j is still one", async (more) => {
  const { content } = await load({
    "resume.json": { basics, ...more },
    "resume.pdf": "%PDF-",
    "cv.yaml": RENDER_CV,
  });
  expect(content.files.resumePdf.name).toBe("resume.pdf");
});
