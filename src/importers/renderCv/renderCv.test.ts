import { afterAll, expect, test } from "vitest";
import { removeFolders } from "../../../test/folders";
import { imported } from "../../../test/imports";

afterAll(removeFolders);

const from = (text, files) => imported("renderCv", { "a/cv.yaml": text, ...files }, "a/cv.yaml");
const withSections = (sections, more) => from({ cv: { name: "Inès", sections }, ...more });

test("the header takes lists, networks and a photo beside the file", async () => {
  const { resume, problems } = await from(
    `cv:
  name: Inès
  label: "**Baker**"
  photo: ./art/me.png
  email: [a@ines.test, b@ines.test]
  phone: [tel:+33-600-000-000, "+33 700 000 000"]
  website: [https://ines.test, https://blog.test]
  social_networks:
    - { network: Mastodon, username: "@ines@toot.test" }
    - { network: Google Scholar, username: AbC }
    - { network: WhatsApp, username: "+33800000000" }
  custom_connections:
    - { placeholder: Book a call, url: "https://cal.test/ines", fontawesome_icon: calendar }`,
    { "a/art/me.png": "picture" },
  );
  expect(resume.basics).toEqual({
    name: "Inès",
    label: "Baker",
    image: "art/me.png",
    email: "a@ines.test",
    phone: "+33-600-000-000, +33 700 000 000, WhatsApp +33800000000",
    url: "https://ines.test",
    profiles: [
      { url: "https://blog.test" },
      { network: "Mastodon", url: "https://toot.test/@ines" },
      { network: "Google Scholar", url: "https://scholar.google.com/citations?user=AbC" },
      { network: "Email", username: "b@ines.test" },
      { network: "Book a call", url: "https://cal.test/ines" },
    ],
  });
  expect(problems).toEqual([]);
});

test.each(["../me.png", "gone.png", "cv.yaml"])(
  "the photo %s is named, not copied",
  async (photo) => {
    const { resume, report } = await from({ cv: { name: "Inès", photo } }, { "me.png": "picture" });
    expect(resume.basics).toEqual({ name: "Inès" });
    expect(report).toContain(`Your photo is left out, since "${photo}"`);
  },
);

test("every type of entry finds a place", async () => {
  const { resume, report, problems } = await withSections({
    hello: ["I bake."],
    teaching: [
      { company: "[Mill](https://mill.test)", position: "Tutor", start_date: "2020-01-15" },
    ],
    volunteer_experience: [{ company: "Soup", highlights: ["Ran it - Mondays - Fridays"] }],
    studies: [{ institution: "Lycée", area: "Food", degree: "BS", location: "Lyon" }],
    writing: [{ title: "Rye", authors: ["**Inès**", "Tom"], doi: "10.1/x", journal: "Loaf" }],
    projects: [{ name: "Oven", date: "[source](https://git.test/oven)" }],
    programming_languages: [{ label: "Web", details: "JS (React, Vue), CSS" }],
    languages: [{ label: "French", details: "Native" }],
    honors: [{ bullet: "[Gold](https://gold.test/)" }],
    talks: [{ reversed_number: "Yeast" }, { reversed_number: "Salt" }],
    patents: [{ number: "Peel" }],
  });
  expect(resume).toEqual({
    basics: { name: "Inès", summary: "I bake." },
    volunteer: [{ organization: "Soup", highlights: ["Ran it\n\n  - Mondays\n  - Fridays"] }],
    education: [{ institution: "Lycée", studyType: "BS", area: "Food", summary: "Lyon" }],
    customSections: [
      {
        title: "Teaching",
        entries: [
          { name: "Mill", subtitle: "Tutor", url: "https://mill.test/", startDate: "2020-01" },
        ],
      },
      {
        title: "Writing",
        entries: [
          {
            name: "Rye",
            subtitle: "Loaf",
            url: "https://doi.org/10.1/x",
            summary: "**Inès**, Tom",
          },
        ],
      },
      { title: "Talks", summary: "2. Yeast\n1. Salt" },
      { title: "Patents", summary: "1. Peel" },
    ],
    projects: [{ name: "Oven", url: "https://git.test/oven", description: "source" }],
    skills: [{ name: "Web", keywords: ["JS (React, Vue)", "CSS"] }],
    languages: [{ language: "French", fluency: "Native" }],
    awards: [{ title: "Gold", url: "https://gold.test/" }],
  });
  expect(problems).toEqual([]);
  expect(report).toMatch(/sections of your own: "Teaching", "Writing", "Talks", "Patents"/);
});

test.each(["students_supervised", "education_of_students", "Doktorander"])(
  "the section %s borrows the education entry, and is not the owner's schooling",
  async (key) => {
    const { resume, problems } = await withSections({
      education: [{ institution: "Lycée" }],
      [key]: [{ institution: "Tom", area: "Rye", degree: "PhD" }],
    });
    expect(resume.education).toEqual([{ institution: "Lycée" }]);
    expect(resume.customSections).toMatchObject([
      { entries: [{ name: "Tom", subtitle: "PhD, Rye" }] },
    ]);
    expect(problems).toEqual([]);
  },
);

test("referees under a title of the owner's still lose their contacts", async () => {
  const { resume } = await withSections({
    teaching_references: [{ name: "Tom", summary: "tom@mill.test" }],
  });
  expect(resume).toEqual({ basics: { name: "Inès" }, references: [{ name: "Tom" }] });
});

test.each([
  [{ date: "2021-05" }, "May 2021"],
  [{ date: 2021, start_date: 2019 }, "2021"],
  [{ end_date: "2021" }, "2021"],
  [{ date: "Fall 2023" }, "Fall 2023"],
  [{ start_date: 2019, end_date: 2021 }, "2019-2021"],
  [{ start_date: 2019, end_date: "present" }, "2019 - Present"],
  [{ start_date: 2019 }, "2019 - Present"],
])("the dates %j show as %s", async (dates, shown) => {
  const { site } = await withSections({ experience: [{ company: "Mill", ...dates }] });
  expect(site.resume.history[0].entries[0].dates).toBe(shown);
});

test("a key of the owner's comes over only where a template shows it", async () => {
  const { resume, yaml, report } = await withSections(
    {
      experience: [{ company: "Mill", stack: "Stone", pay: "SECRET" }],
      other: [{ label: "Date of birth", details: "SECRET" }],
      personal_details: ["SECRET"],
    },
    { design: { templates: { experience_entry: { main_column: "COMPANY STACK" } } } },
  );
  expect(resume.work).toEqual([{ name: "Mill", summary: "Stone" }]);
  expect(yaml + report).not.toContain("SECRET");
  expect(report).toMatch(/"pay", which no template shows.*a personal detail.*"Personal details"/);
});

test("a value may start with Markdown's star, as in RenderCV", async () => {
  const { resume } = await from(
    "cv:\n  name: Inès\n  sections:\n    summary:\n      - **I** bake.",
  );
  expect(resume.basics.summary).toBe("**I** bake.");
});

const JOB = { company: "Mill", position: "Baker", location: "Lyon", summary: "Nights." };
const SCHOOL = { institution: "Lycée", area: "Food", degree: "BS", grade: "3.60" };

test.each([
  [{}, "Baker Lyon Nights. Food BS"],
  [{ templates: { experience_entry: { main_column: "COMPANY" } } }, "Lyon Food BS"],
  [{ theme: "ink", templates: { experience_entry: { main_column: "COMPANY" } } }, "Food BS"],
  [{ templates: { education_entry: { degree_column: null } } }, "Baker Lyon Nights. Food"],
  [
    { theme: "sb2nov", templates: { education_entry: { main_column: "DEGREE_WITH_AREA GRADE" } } },
    "Baker Lyon Nights. Food BS 3.60",
  ],
  [
    { entry_types: { experience_entry: { main_column_second_row_template: "HIGHLIGHTS" } } },
    "Baker Lyon Food BS",
  ],
  [{ templates: { normal_entry: { main_column: "GRADE" } } }, "Baker Lyon Nights. Food BS"],
])("the design %j prints %s", async (design, printed) => {
  const { yaml } = await withSections({ experience: [JOB], education: [SCHOOL] }, { design });
  const all = ["Baker", "Lyon", "Nights.", "Food", "BS", "3.60"];
  expect(all.filter((value) => yaml.includes(value)).join(" ")).toBe(printed);
});

test("templates in another file are named", async () => {
  const settings = { render_command: { design: "design.yaml" } };
  expect((await withSections({}, { settings })).report).toContain("Templates outside this file");
});

test("a flag hides its entry, and a flag in no entry stops the import", async () => {
  const { yaml, report } = await withSections({
    experience: [JOB, { company: "SECRET", hidden: true }, { company: "SECRET", drfat: true }],
    notes: [{ bullet: "SECRET", visible: false }],
  });
  expect(yaml + report).not.toContain("SECRET");
  expect(report).toContain("Hidden at the source: an entry (×3)");
  await expect(withSections({ experience: [JOB], hidden: true })).rejects.toThrow("in no entry");
  const { problems } = await withSections({ experience: [JOB, { hidden: true }] });
  expect(problems.join()).toMatch(/error: .*hidden: true/);
});

test("LaTeX's quotes become quotation marks, and code stays code", async () => {
  const highlights = ["``Rye'' and ``Oats\"", "A `dark' loaf", "Ran `it's` and `ls`"];
  const { resume } = await withSections({ experience: [{ company: "Mill", highlights }] });
  expect(resume.work[0].highlights).toEqual(["“Rye” and “Oats”", "A ‘dark’ loaf", highlights[2]]);
});
