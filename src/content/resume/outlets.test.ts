// Content that appears only on the site, or only in the PDF.
import { readFileSync } from "node:fs";
import { join, relative } from "node:path";
import sharp from "sharp";
import { afterAll, expect, test } from "vitest";
import { basics, load, loadResume, problemsOf } from "../../../test/content";
import { filesIn, folderWith, removeFolders } from "../../../test/folders";
import { runHompy } from "../../../test/hompy";
import { pdfOf } from "../../../test/publishing";

afterAll(removeFolders);

const FULL = {
  basics: { ...basics, summary: "Weaves numbers." },
  work: [{ name: "Engine Works" }],
  education: [{ institution: "Home School" }],
  awards: [{ title: "Gold Cog" }],
  skills: [{ name: "Maths", keywords: ["Bernoulli"] }],
  languages: [{ language: "French" }],
  projects: [{ name: "Note G" }],
};

async function pdfText(resume, settings) {
  const { pages } = await pdfOf(folderWith({ "resume.json": resume, "hompy.yaml": settings }));
  return pages.join("\n");
}

test.each([
  [
    "",
    "Summary|Weaves numbers.|Experience|Engine Works|Education|Home School|Projects|Note G|Skills|Maths: Bernoulli|Languages: French|Awards|Gold Cog",
  ],
  [
    "[Projects, languages, education, projects]",
    "Projects|Note G|Languages|French|Education|Home School",
  ],
  ["[skills, accomplishments]", "Skills|Maths: Bernoulli|Recent accomplishments|• Gold Cog"],
])("the sections %j are the PDF's, in that order", async (sections, expected) => {
  const text = await pdfText(FULL, `pdf:\n  sections: ${sections}`);
  expect(text.split("\n").slice(1).join("|")).toBe(expected);
});

test("a section that the PDF leaves out is named, and stays on the site", async () => {
  const { content, diagnostics } = await loadResume(
    FULL,
    "music: off\npdf: { sections: [summary, work] }",
  );
  expect(diagnostics.map(({ message }) => message)).toEqual([
    "pdf.sections: The PDF leaves out: education, projects, skills, languages, awards.",
  ]);
  expect(content.site.resume.history).toHaveLength(3);
});

test("what is kept to the PDF is in no other file of a build, in either language", async () => {
  const secrets = [
    "555 0199",
    "5550199",
    "ada@private.test",
    "Ockham",
    "hidden-handle",
    "Referee",
    "Enigma",
  ];
  const red = sharp({ create: { width: 9, height: 9, channels: 3, background: "red" } });
  const folder = folderWith({
    "hompy.yaml": {
      languages: ["en", "ko"],
      pdfOnly: ["phone", "email", "location"],
      desktop: true,
      insights: true,
      writeUps: "projects",
      url: "https://ada.test/",
    },
    "resume.json": {
      basics: {
        ...basics,
        phone: "+1 202 555 0199",
        email: "ada@private.test",
        location: { city: "Ockham" },
        profiles: [{ network: "GitHub", username: "hidden-handle", only: "pdf" }],
      },
      work: [{ name: "Corner Cafe", only: "Site" }],
      references: [{ name: "Referee", reference: "Good.", only: "pdf" }],
      projects: [{ name: "Enigma", cover: "cover.png", only: "pdf" }, { name: "Loom" }],
    },
    "resume.ko.json": { references: [{ name: "Referee 선생님" }] },
    "cover.png": await red.png().toBuffer(),
    "projects/enigma.md": "Enigma inside. ![](../cover.png)",
    "projects/loom.md": "Weaves.",
    "projects/toy.md": "---\ntitle: Toy Robot\nonly: site\n---\nWalks.",
  });
  expect(runHompy(["build", folder, "--target", "cloudflare"])).toMatchObject({
    status: 0,
    stderr: "",
  });
  const out = join(folder, "out");
  const files = filesIn(out).filter((path) => !path.endsWith(".pdf"));
  const having = (text) =>
    files.filter((path) =>
      `${path}${readFileSync(path)}`.toLowerCase().includes(text.toLowerCase()),
    );
  expect(secrets.flatMap(having).map((path) => relative(out, path))).toEqual([]);
  expect(files.filter((path) => path.includes("static/pictures"))).toEqual([]);
  for (const shown of ["Corner Cafe", "Toy Robot"]) expect(having(shown)).not.toEqual([]);

  const text = (await pdfOf(folder)).pages.join();
  for (const fact of [...secrets.filter((one) => one !== "5550199"), "Loom"])
    expect(text).toContain(fact);
  expect(text).not.toMatch(/Corner Cafe|Toy Robot/);
});

test.each([
  [
    { "resume.json": { basics, work: [{ name: "A", only: "pfd" }] } },
    /error: work\[0\].only: Expected "site" or "pdf"/,
  ],
  [
    { "hompy.yaml": "writeUps: p", "p/a.md": "---\nonly: paper\n---\nA" },
    /a.md:2 error: only: Expected/,
  ],
  [
    { "hompy.yaml": "writeUps: p", "p/a.md": "---\nonly: pdf\n---\nA" },
    /a.md:2 error: only: .* in the resume/,
  ],
  [{ "hompy.yaml": "pdfOnly: [fone]" }, /error: pdfOnly\[0\]: Expected "phone"/],
  [{ "hompy.yaml": "pdf: { sections: [educaton] }" }, /error: .*Did you mean "education"/],
  [
    {
      "hompy.yaml": "pdfOnly: phone",
      "resume.json": {
        basics: { ...basics, phone: "+82 10-1234-5678", summary: "Ring 010.1234.5678" },
      },
    },
    /warning: basics.summary: pdfOnly keeps your phone to the PDF, but it is written here too/,
  ],
  [
    {
      "hompy.yaml": "pdfOnly: [email]\ndiary: p",
      "resume.json": { basics: { ...basics, email: "ada@a.test" } },
      "p/2020-01-01-a.md": "Write to Ada@a.test",
    },
    /warning: basics.email: .* in a post/,
  ],
  [
    { "resume.pdf": "%PDF-", "resume.json": { basics, work: [{ name: "A", only: "pdf" }] } },
    /warning: .* your own resume.pdf, so it is shown nowhere/,
  ],
  [
    {
      "hompy.yaml": "pdf: { sections: [] }",
      "resume.json": { basics, work: [{ name: "A", only: "pdf" }] },
    },
    /warning: .* leaves its section out, so it is shown nowhere/,
  ],
])("a choice that cannot hold is named: %#", async (files, problem) => {
  expect(problemsOf(await load(files))).toEqual([expect.stringMatching(problem)]);
});

test("check counts the pages of each language's PDF, and of an owner's own", async () => {
  const work = Array.from({ length: 70 }, (_, index) => ({
    name: `Job ${index}`,
    position: "Hand",
  }));
  const long = await pdfOf(folderWith({ "resume.json": { basics, work } }));
  const files = { "resume.json": { basics }, "hompy.yaml": "languages: [en, ko]" };
  expect(long.pages.length).toBeGreaterThan(2);
  expect(
    runHompy(["check", folderWith({ ...files, "resume.ko.pdf": long.bytes })]).stdout,
  ).toContain(
    `/resume.pdf has 1 page.\nThe PDF at /ko/resume.pdf has ${long.pages.length} pages.\n`,
  );
  expect(runHompy(["check", folderWith({ ...files, "resume.pdf": "%PDF-" })])).toMatchObject({
    stdout: expect.stringContaining("The PDF at /resume.pdf cannot be opened."),
    stderr: "",
  });
});
