import { afterAll, expect, test } from "vitest";
import { removeFolders } from "../../../test/folders";
import { imported } from "../../../test/imports";

afterAll(removeFolders);

const from = (source) => imported("reactiveResume", { "cv.json": source }, "cv.json");
const shown = (...items) => ({ visible: true, items });

test("version 4 brings what its pages show, and names the rest", async () => {
  const { resume, yaml, report, problems } = await from({
    basics: {
      name: "Inès",
      phone: "555 0100",
      url: { label: "", href: "https://ines.test" },
      picture: { url: "https://SECRET.test/me.jpg", effects: { hidden: true } },
      customFields: [
        { name: "Licence", value: "B" },
        { name: "Date of birth", value: "SECRET" },
        { icon: "cake", value: "SECRET" },
        { name: "Mobile", value: "+33 6 00 00 00 00" },
      ],
    },
    sections: {
      summary: { visible: false, content: "<p>SECRET</p>" },
      experience: shown(
        { company: "Crumb", date: "May 2020", summary: "<p>Nights.</p><ul><li>Miche</li></ul>" },
        { visible: false, company: "SECRET" },
      ),
      awards: shown({ title: "SECRET" }),
      certifications: shown({ name: "HACCP", date: "2020 - 2025", summary: "<p>Hygiene</p>" }),
      skills: shown({ name: "Rye", level: 4 }, { name: "Oats", description: "Good", level: 0 }),
      publications: { ...shown({ name: "Chess" }), name: "Hobbies" },
      references: shown({ name: "Tom", summary: "<p>Punctual.</p><p>SECRET@mill.test</p>" }),
      custom: {
        a: { ...shown({ name: "On yeast", description: "Expo", date: "2022" }), name: "Talks" },
        b: { ...shown({ name: "SECRET" }), name: "SECRET" },
      },
    },
    metadata: {
      notes: "<p>SECRET</p>",
      layout: [
        [["summary", "experience", "custom.a"], ["skills"]],
        [["certifications", "publications", "references"], []],
      ],
    },
  });
  expect(resume).toEqual({
    basics: {
      name: "Inès",
      phone: "555 0100, Mobile +33 6 00 00 00 00",
      url: "https://ines.test",
      profiles: [{ network: "Licence", username: "B" }],
    },
    work: [{ name: "Crumb", endDate: "2020-05", summary: "Nights.", highlights: ["Miche"] }],
    customSections: [
      { title: "Talks", entries: [{ name: "On yeast", endDate: "2022", summary: "Expo" }] },
    ],
    skills: [
      { name: "Rye", level: "4/5" },
      { name: "Oats", level: "Good" },
    ],
    certificates: [{ name: "HACCP", date: "2020" }],
    interests: [{ name: "Chess" }],
    references: [{ name: "Tom", reference: "Punctual." }],
  });
  expect(problems).toEqual([]);
  expect(yaml + report).not.toContain("SECRET");
  for (const named of [
    ...["the picture", "the section summary", "an item of experience", "your notes"],
    ...["awards, which is on no page", "a personal detail (×2)", "a referee's contacts"],
    ...["the description in certificates", 'your own: "Talks"', "pdfOnly: [phone]"],
  ]) {
    expect(report).toContain(named);
  }
});

test("version 5 brings roles and typed custom sections, and no cover letter", async () => {
  const roles = [
    { position: "Head", period: "2021 - Present", description: "<p>Led.</p>" },
    { position: "Baker", period: "2019 - 2021" },
  ];
  const { resume, yaml, report, problems } = await from({
    picture: { hidden: false, url: "https://storage.test/me.jpg" },
    basics: { name: "Inès", customFields: [{ text: "Shop", link: "https://shop.test/" }] },
    summary: { hidden: false, content: "<p>I bake.</p>" },
    sections: {
      experience: { items: [{ company: "Crumb", description: "SECRET", roles }] },
      skills: { items: [{ name: "Passport.js", level: 3, keywords: ["OAuth"] }] },
      references: { items: [{ name: "Tom", phone: "SECRET", website: { url: "SECRET.test" } }] },
      awards: { items: [{ title: "SECRET" }] },
      interests: { hidden: true, items: [{ name: "SECRET" }] },
    },
    customSections: [
      { id: "a", type: "awards", title: "Prizes", items: [{ title: "Gold", date: "2018 - 2019" }] },
      { id: "c", type: "education", title: "Pupils", items: [{ school: "Ann", degree: "CAP" }] },
      { id: "b", type: "cover-letter", title: "SECRET", items: [{ content: "SECRET" }] },
    ],
    metadata: {
      design: { level: { type: "hidden" } },
      layout: {
        pages: [
          { main: ["summary", "experience", "a", "b", "c"], sidebar: ["skills", "interests"] },
          { fullWidth: true, main: ["references"], sidebar: ["awards"] },
        ],
      },
    },
  });
  expect(resume).toEqual({
    basics: {
      name: "Inès",
      summary: "I bake.",
      profiles: [{ network: "Shop", url: "https://shop.test/" }],
    },
    work: [
      { name: "Crumb", position: "Head", startDate: "2021", summary: "Led." },
      { name: "Crumb", position: "Baker", startDate: "2019", endDate: "2021" },
    ],
    skills: [{ name: "Passport.js", keywords: ["OAuth"] }],
    awards: [{ title: "Gold", summary: "2018 – 2019" }],
    customSections: [{ title: "Pupils", entries: [{ name: "Ann", subtitle: "CAP" }] }],
    references: [{ name: "Tom" }],
  });
  expect(problems).toEqual([]);
  expect(yaml + report).not.toContain("SECRET");
  expect(report).toMatch(/load it from another site.*https:\/\/storage.test\/me.jpg/);
});

test("a picture inside the file becomes a file, also in the API's wrapping", async () => {
  const picture = { url: "data:image/png;base64,AAAA" };
  const { resume, problems } = await from({ data: { picture, basics: { name: "Inès" } } });
  expect([resume.basics.image, problems]).toEqual(["photo.png", []]);
});

const version6 = (sections, basics) =>
  from({ picture: {}, basics: { name: "Inès", ...basics }, sections, customSections: [] });

test("from version 5, what has no title is not printed, and so is left out", async () => {
  const roles = [{ description: "SECRET" }, { position: "SECRET", hidden: true }];
  const website = { url: "https://SECRET.test", hidden: true };
  const { resume, yaml, report } = await version6(
    {
      experience: {
        items: [{ position: "SECRET" }, { company: "Mill", description: "Led.", roles, website }],
      },
      profiles: { items: [{ network: "", username: "SECRET" }] },
    },
    { customFields: [{ text: "SECRET", hidden: true }] },
  );
  expect(resume.work).toEqual([{ name: "Mill", summary: "Led." }]);
  expect(yaml + report).not.toContain("SECRET");
  expect(report).toMatch(/experience with no company.*a role with no position/);
});

test.each([
  [
    { period: "mars 2022 – Nuvarande", dates: { start: "2022-03", present: true } },
    "Mar 2022 - Present",
  ],
  [{ period: "?", dates: { start: "2023", end: "2027-05", expected: true } }, "2023 - May 2027"],
  [{ period: "maj 2020", dates: { start: "2020-05", end: null, present: false } }, "May 2020"],
  [{ period: "Höst 2020", dates: { start: "2020-09", raw: "Höst 2020" } }, "Höst 2020"],
  [{ period: "Sep 2023 – Expected May 2027" }, "Sep 2023 - May 2027"],
  [{ period: "Expected May 2027" }, "May 2027"],
  [{ period: "Expected next fall, 2027" }, "Expected next fall, 2027"],
])("the dates %j show as %s", async (dates, shown) => {
  const { site, report } = await version6({ education: { items: [{ school: "KTH", ...dates }] } });
  expect(site.resume.history[0].entries[0].dates).toBe(shown);
  expect(report.includes('the word "Expected"')).toBe(shown.endsWith("May 2027"));
});

test("text that looks like a comment was shown at the source, and stays", async () => {
  const items = [{ company: "Mill", description: "<p>Parsed &lt;!-- and %% marks</p>" }];
  const { site } = await version6({ experience: { items } });
  expect(JSON.stringify(site.resume.history)).toContain("Parsed <!-- and %% marks");
});
