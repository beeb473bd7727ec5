import { expect, test } from "vitest";
import { HEAD, importedPdf, jobsOf } from "../../../../test/importedPdf";

test.each([
  "*Data Analyst⇥03/2020 - 11/2021\n_Crumb",
  "*Crumb⇥March 2020 to Nov. 2021\nData Analyst",
  "*Data Analyst at Crumb⇥Mar ’20 – Nov ’21",
  "*Crumb | Data Analyst | 2020.03 ~ 2021.11",
  "*Data Analyst, Crumb – Portland, OR⇥Mar 2020 – Nov 2021",
  "*Crumb — Data Analyst (Mar 2020 - Nov 2021)",
  "Mar 2020 – Nov 2021\n*Data Analyst\nCrumb, Portland, OR",
  "*Crumb, Portland, OR: Data Analyst⇥03 2020 - 11 2021",
  "*Data Analyst, Crumb, Salem, Oregon⇥Mar 2020 – Nov 2021",
  "*Data Analyst⇥Mar 2020 – Nov 2021\nCrumb, Kathmandu 44600, Nepal",
  "*Crumb⇥Mar 2020 – Nov 2021\nPosition held – Data Analyst",
  "2020, March – 2021, November\n*Data Analyst\nCrumb",
  "*Data Analyst, Crumb⇥Mar’ 20 – Nov’ 21\n[Demo: https://crumb.test/loaves]",
  "• Crumb⇥Portland, OR\n  _Data Analyst⇥Mar 2020 – Nov 2021",
])("two jobs headed as %j", async (head) => {
  const bullet = "\n     • Counted the loaves\n\n";
  const jobs = await jobsOf(head + bullet + head.replace("Crumb", "Mill") + bullet);
  const job = {
    position: "Data Analyst",
    startDate: "2020-03",
    endDate: "2021-11",
    highlights: ["Counted the loaves"],
  };
  expect(jobs).toMatchObject([
    { name: "Crumb", ...job },
    { name: "Mill", ...job },
  ]);
});

test.each([
  ["*Founder of Crumb⇥2020, May – July", { position: "Founder", endDate: "2020-07" }],
  ["*Engineer at Crumb⇥05/2020 - current time", {}],
])("a job headed as %j", async (head, wanted) => {
  const [job] = await jobsOf(head);
  expect(job).toEqual({ name: "Crumb", position: "Engineer", startDate: "2020-05", ...wanted });
});

test.each([
  ["2019-03", { endDate: "2019-03" }],
  ["2019-23", { startDate: "2019", endDate: "2023" }],
  ["Aug 2019-23", { startDate: "2019-08", endDate: "2023" }],
  ["Winter 2010-11", { startDate: "Winter 2010", endDate: "2011" }],
  ["2019.03 - 08", { startDate: "2019-03", endDate: "2019-08" }],
  ["2019 03 - 08", { startDate: "2019-03", endDate: "2019-08" }],
  ["March 2019 present", { startDate: "2019-03" }],
  ["Q3 2019 – Q1 2020", { startDate: "Q3 2019", endDate: "Q1 2020" }],
])("a job dated %j", async (date, wanted) => {
  const [job] = await jobsOf(`*Engineer, Crumb⇥${date}`);
  expect(job).toEqual({ name: "Crumb", position: "Engineer", ...wanted });
});

test.each([
  "*Crumb\nIt bakes the bread for most of the coast.\n_Engineer⇥2019 – 2021\n• Baked",
  "*Crumb⇥2019 – 2021\nIt bakes the bread for most of the coast.\n\n*Engineer\n• Baked",
])("a sentence about the employer may precede the title in %j", async (text) => {
  const summary = "It bakes the bread for most of the coast.";
  expect(await jobsOf(text)).toMatchObject([
    { name: "Crumb", position: "Engineer", startDate: "2019", endDate: "2021", summary },
  ]);
});

test("dates on a line of their own belong to the head below them", async () => {
  const jobs = await jobsOf(
    "*Engineer, Crumb⇥2021 – 2022\n• Baked\n⇥2019 – 2020\n*Intern, Mill\n• Ground",
  );
  expect(jobs).toMatchObject([
    { name: "Crumb", highlights: ["Baked"] },
    { name: "Mill", startDate: "2019", highlights: ["Ground"] },
  ]);
});

test.each([
  ["*Harbour University⇥2022\n_Bachelor of Arts\nComputer Science", "Harbour University"],
  ["*Harbour University⇥2022\nBachelor of Arts | Major: Computer Science", "Harbour University"],
  [
    "*Harbour University: Tide Institute⇥2022\n_Bachelor of Arts in Computer Science\nAdvisors",
    "Harbour University: Tide Institute",
  ],
])("a school headed as %j", async (head, institution) => {
  const { resume } = await importedPdf(`${HEAD}# Education\n${head}`);
  expect(resume.education).toMatchObject([
    { institution, studyType: "Bachelor of Arts", area: "Computer Science" },
  ]);
});

test.each([
  ["1. Gauge\n• Draws\n2. Buoy\n• Floats", {}],
  ["*Gauge\n• Draws\n*Buoy (https://buoy.test)\nIt is a small one for the bay.\n• Floats", {}],
  ["*Gauge\n• Draws\n*Buoy, Lead Developer\n• Floats", { roles: ["Lead Developer"] }],
])("two projects as %j", async (text, second) => {
  const { resume } = await importedPdf(
    `${HEAD}# Project Summary\n${text}\n# Technology Summary\nC, Go`,
  );
  expect(resume.projects).toMatchObject([
    { name: "Gauge", highlights: ["Draws"] },
    { name: "Buoy", highlights: ["Floats"], ...second },
  ]);
  expect(resume.skills).toEqual([{ keywords: ["C", "Go"] }]);
});

test("a table's cell of two lines is read whole beside centred ones", async () => {
  const { resume } = await importedPdf([
    { text: `${HEAD}# Education` },
    { top: 140, left: 150, text: "Harbour Public⇥Completed\nSchool" },
    { top: 146, right: 400, text: "Class XII⇥2019" },
  ]);
  expect(resume.education).toMatchObject([
    { institution: "Harbour Public School", studyType: "Class XII", endDate: "2019" },
  ]);
});

test("dates in a narrow column at the left are read over their two lines", async () => {
  const { resume } = await importedPdf([
    { left: 140, text: `${HEAD}# Experience\n*Baker's Assistant, Crumb\n• Kneaded` },
    { top: 128, text: "Mar 2020 –\nNov 2021" },
  ]);
  expect(resume.work).toEqual([
    {
      name: "Crumb",
      position: "Baker's Assistant",
      startDate: "2020-03",
      endDate: "2021-11",
      highlights: ["Kneaded"],
    },
  ]);
});
