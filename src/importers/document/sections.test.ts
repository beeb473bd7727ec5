import { expect, test } from "vitest";
import { HEAD, importedPdf } from "../../../test/importedPdf";

test("a job's title and subheadings are no sections, though they are set like one", async () => {
  const names = ["Crumb", "Mill", "Oven"];
  const job = (name) => `# Full Stack Developer\n${name}⇥2020\n# Key Achievements\n• Baked\n`;
  const { resume } = await importedPdf(
    `${HEAD}# Experience\n${names.map(job).join("")}# Skills\nC`,
  );
  expect(resume.work).toMatchObject(names.map((name) => ({ name, highlights: ["Baked"] })));
  expect(resume.awards).toBeUndefined();
});

test("schools are found under a heading unlike the others, with a second degree", async () => {
  const { resume } = await importedPdf(`${HEAD}Education
*Harbour University⇥May 2022
*Master of Science, Physics
*Bachelor of Science, Biology
# Experience
*Engineer, Crumb⇥2023
# Skills
C, Excel and Word`);
  expect(resume.education.map((one) => [one.institution, one.studyType])).toEqual([
    ["Harbour University", "Master of Science, Physics"],
    ["Harbour University", "Bachelor of Science, Biology"],
  ]);
  expect(resume.skills).toEqual([{ keywords: ["C", "Excel", "Word"] }]);
});

test("jobs with no heading are found by their dates, and the report says so", async () => {
  const job = (name, year) => `\n\n*Engineer – ${name}\n${year} – ${year + 1}\n• Baked`;
  const { resume, report } = await importedPdf(
    `${HEAD}# Skills\nC - Go - Rust${job("Crumb", 2021)}${job("Mill", 2019)}`,
  );
  expect(resume.skills).toEqual([{ keywords: ["C", "Go", "Rust"] }]);
  expect(resume.work).toMatchObject([{ name: "Crumb" }, { name: "Mill", startDate: "2019" }]);
  expect(report).toContain("found by their dates");
});

test("a heading in the margin takes the line that it hangs below", async () => {
  const { resume } = await importedPdf([
    { text: HEAD },
    { top: 117, text: "[14] Education" },
    { top: 114, left: 160, text: "*Harbour University\nB.S. in Physics⇥2022" },
    { top: 177, text: "[14] Experience" },
    { top: 174, left: 160, text: "*Engineer, Crumb⇥2023\n• Baked" },
  ]);
  expect(resume.education).toMatchObject([{ institution: "Harbour University" }]);
  expect(resume.work).toMatchObject([{ name: "Crumb", highlights: ["Baked"] }]);
});
