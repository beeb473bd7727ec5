import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { importedDocument } from "../../../test/imports";
import { pdfOf, STACKED_RESUME } from "../../../test/resumeDocuments";
import { blocksOf } from "../../content/text/prose";
import { plainText } from "../../model/text/richText";
import { guessesIn } from "../resumeYaml";

const read = async (columns, options = undefined) =>
  importedDocument(await pdfOf(typeof columns === "string" ? { text: columns } : columns, options));
const HEAD = "## Inès Marsh\nines@marsh.test\n";
const jobsOf = async (text) => (await read(`${HEAD}# Experience\n${text}`)).resume.work;

test("a resume in the usual LaTeX layout comes over whole", async () => {
  const { resume, draft } = await read(STACKED_RESUME);
  expect(resume).toEqual({
    basics: {
      ...{ name: "Inès Marsh", email: "ines@marsh.test", phone: "+1 503 555 0142" },
      ...{ location: { city: "Portland, OR" }, profiles: [{ url: "https://github.com/ines" }] },
    },
    education: [
      {
        ...{ institution: "Harbour University", studyType: "B.S.", area: "Computer Science" },
        ...{ score: "3.8/4.0", startDate: "2018-08", endDate: "2022-05", summary: "Portland, OR" },
      },
    ],
    work: [
      {
        ...{ name: "Crumb Labs", position: "Software Engineer", location: "Seattle, WA" },
        startDate: "2022-06",
        highlights: [
          expect.stringMatching(/^Rewrote the oven .* out on time$/),
          "Cut the waste by a third",
        ],
      },
      {
        ...{ name: "Tidewater", position: "Backend Intern", location: "Remote" },
        ...{ startDate: "2021-06", endDate: "2021-08", highlights: ["Measured the tides"] },
      },
    ],
    projects: [
      {
        ...{ name: "Gauge", url: "https://github.com/ines/gauge", endDate: "2021" },
        ...{ keywords: ["Rust", "WebGPU"], highlights: ["Draws the tide"] },
      },
    ],
    skills: [
      { name: "Languages", keywords: ["C", "Rust", "SQL (Postgres, SQLite)"] },
      { name: "Tools", keywords: ["Git", "Docker"] },
    ],
  });
  expect([draft.unplaced, draft.guesses.size]).toEqual([[], 0]);
});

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

test("an employer in larger type than the name is not the name", async () => {
  const job = "[14] _Crumb Labs\n*Data Analyst⇥Mar 2020 – Nov 2021\n• Counted the loaves";
  const { resume } = await read(`*Inès Marsh\nines@marsh.test\n\n*EXPERIENCE\n${job}`);
  expect(resume.basics.name).toBe("Inès Marsh");
  expect(resume.work).toMatchObject([{ name: "Crumb Labs", position: "Data Analyst" }]);
});

test("the name that the email address spells wins over a larger text", async () => {
  const { resume } = await read(
    "[12] Inès Marsh\nmarsh@mill.test\n[14] Familiar With\n# Skills\nC",
  );
  expect(resume.basics.name).toBe("Inès Marsh");
});

test("a job's title and subheadings are no sections, though they are set like one", async () => {
  const names = ["Crumb", "Mill", "Oven"];
  const job = (name) => `# Full Stack Developer\n${name}⇥2020\n# Key Achievements\n• Baked\n`;
  const { resume } = await read(`${HEAD}# Experience\n${names.map(job).join("")}# Skills\nC`);
  expect(resume.work).toMatchObject(names.map((name) => ({ name, highlights: ["Baked"] })));
  expect(resume.awards).toBeUndefined();
});

test("schools are found under a heading unlike the others, with a second degree", async () => {
  const { resume } = await read(`${HEAD}Education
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

test("jobs with no heading are found by their dates, and the report says so", async () => {
  const job = (name, year) => `\n\n*Engineer – ${name}\n${year} – ${year + 1}\n• Baked`;
  const { resume, report } = await read(
    `${HEAD}# Skills\nC - Go - Rust${job("Crumb", 2021)}${job("Mill", 2019)}`,
  );
  expect(resume.skills).toEqual([{ keywords: ["C", "Go", "Rust"] }]);
  expect(resume.work).toMatchObject([{ name: "Crumb" }, { name: "Mill", startDate: "2019" }]);
  expect(report).toContain("found by their dates");
});

test("a birth date beside a name that is set like a heading is withheld", async () => {
  const rest =
    "\ngaram@han.test\n# 학력\n바다대학교\n# 기술\nTypeScript, Python, Kotlin, PostgreSQL, Kubernetes";
  const { resume, yaml } = await read(`# 한 가 람 (1987.01.12)${rest}`);
  expect(resume.basics.name).toBe("한가람");
  expect(yaml + (await read(`## 한가람\n개발자\n# 비고 (1987.01.12)${rest}`)).yaml).not.toContain(
    "1987",
  );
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
  const { resume } = await read(`${HEAD}# Education\n${head}`);
  expect(resume.education).toMatchObject([
    { institution, studyType: "Bachelor of Arts", area: "Computer Science" },
  ]);
});

test.each([
  ["1. Gauge\n• Draws\n2. Buoy\n• Floats", {}],
  ["*Gauge\n• Draws\n*Buoy (https://buoy.test)\nIt is a small one for the bay.\n• Floats", {}],
  ["*Gauge\n• Draws\n*Buoy, Lead Developer\n• Floats", { roles: ["Lead Developer"] }],
])("two projects as %j", async (text, second) => {
  const { resume } = await read(`${HEAD}# Project Summary\n${text}\n# Technology Summary\nC, Go`);
  expect(resume.projects).toMatchObject([
    { name: "Gauge", highlights: ["Draws"] },
    { name: "Buoy", highlights: ["Floats"], ...second },
  ]);
  expect(resume.skills).toEqual([{ keywords: ["C", "Go"] }]);
});

test("a heading in the margin takes the line that it hangs below", async () => {
  const { resume } = await read([
    { text: HEAD },
    { top: 117, text: "[14] Education" },
    { top: 114, left: 160, text: "*Harbour University\nB.S. in Physics⇥2022" },
    { top: 177, text: "[14] Experience" },
    { top: 174, left: 160, text: "*Engineer, Crumb⇥2023\n• Baked" },
  ]);
  expect(resume.education).toMatchObject([{ institution: "Harbour University" }]);
  expect(resume.work).toMatchObject([{ name: "Crumb", highlights: ["Baked"] }]);
});

test("a table's cell of two lines is read whole beside centred ones", async () => {
  const { resume } = await read([
    { text: `${HEAD}# Education` },
    { top: 140, left: 150, text: "Harbour Public⇥Completed\nSchool" },
    { top: 146, right: 400, text: "Class XII⇥2019" },
  ]);
  expect(resume.education).toMatchObject([
    { institution: "Harbour Public School", studyType: "Class XII", endDate: "2019" },
  ]);
});

test("dates in a narrow column at the left are read over their two lines", async () => {
  const { resume } = await read([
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

test("LinkedIn's layout: a sidebar, two roles at one employer, and page numbers", async () => {
  const side =
    "# Contact\nines@marsh.test\nwww.linkedin.com/in/ines-\nmarsh (LinkedIn)\n# Top Skills\nRust\n\nSourdough";
  const main = `## Inès Marsh
[12] Engineer at Crumb
[12] Lyon, France
# Experience
[12] Crumb
2 years 1 month
[11.5] Senior Engineer
May 2023 - Present (1 year 1 month)
Lyon, France

[11.5] Engineer
May 2022 - May 2023 (1 year)
---
[12] Mill
[11.5] Helper
2019 - 2020 (1 year)
# Education
[12] Harbour University
Bachelor of Science - BS, Physics · (2015 - 2019)`;
  const { resume, draft, report } = await read([
    { left: 220, text: main },
    { left: 22, right: 180, top: 44, text: side },
    { left: 380, top: 810, text: "Page 1 of 2" },
  ]);
  expect(resume.basics).toMatchObject({
    ...{ name: "Inès Marsh", label: "Engineer at Crumb", location: { city: "Lyon, France" } },
    profiles: [{ url: "https://www.linkedin.com/in/ines-marsh" }],
  });
  expect(resume.work).toEqual([
    { name: "Crumb", position: "Senior Engineer", location: "Lyon, France", startDate: "2023-05" },
    { name: "Crumb", position: "Engineer", startDate: "2022-05", endDate: "2023-05" },
    { name: "Mill", position: "Helper", startDate: "2019", endDate: "2020" },
  ]);
  expect(resume.education).toEqual([
    {
      institution: "Harbour University",
      studyType: "Bachelor of Science - BS, Physics",
      startDate: "2015",
      endDate: "2019",
    },
  ]);
  expect(resume.skills).toEqual([{ keywords: ["Rust", "Sourdough"] }]);
  expect([draft.unplaced, report]).toEqual([[], expect.stringContaining("page numbers")]);
});

test("a Korean resume makes a Korean site, without its birth date and address", async () => {
  const { resume, yaml, draft, report } = await read(`## 한가람
백엔드 개발자
이메일: garam@han.test | 연락처: 010-1234-5678
생년월일: 1999.03.02 | 주소: 서울특별시 마포구 비밀로 12, 301호
# 경력 사항
*(주)물결 | 서버 개발 인턴⇥2023.07 ~ 현재
• 조위 측정 서버를 만들었습니다.
# 학력
*바다대학교⇥2018년 3월 ~ 2024년 2월
컴퓨터공학과 학사`);
  expect(resume).toMatchObject({
    basics: {
      name: "한가람",
      label: "백엔드 개발자",
      email: "garam@han.test",
      phone: "010-1234-5678",
    },
    work: [{ name: "(주)물결", position: "서버 개발 인턴", startDate: "2023-07" }],
    education: [
      {
        institution: "바다대학교",
        studyType: "컴퓨터공학과 학사",
        startDate: "2018-03",
        endDate: "2024-02",
      },
    ],
  });
  expect([draft.language, draft.unplaced]).toEqual(["ko", []]);
  expect(report).toContain("Private: a birth date; a street address");
  expect(yaml + report).not.toMatch(/1999|비밀로|301/);
});

describe("private details are reported by their kind, and written nowhere", () => {
  test.each([
    ["Born on 3 March 1987", "a birth date"],
    ["03/03/1987", "a birth date"],
    ["DOB⇥3 March 1987", "a birth date"],
    ["1987 Secret Ave, Apt 4, Portland, OR 97201", "a street address"],
    ["Flat 1987, Secret Colony, Pune, India", "a street address"],
    ["Address: Secret House, Little Wallop", "a street address"],
    ["Secretstraße 1987 | 10115 Berlin", "a postcode; a street address"],
    ["87, vil. secret, near the old mill, block north, M.P. 461000", "a street address"],
    ["Secretgatan 1987", "a line with a number, which may be an address"],
    ["Marital status: Secret", "a personal detail"],
    ["Sex F | Nationality Secret", "a personal detail"],
    ["Civil Status: Secret", "a personal detail"],
    ["# Interests\nBlood group: Secret\nAadhaar No: 1987", "a personal detail"],
    ["Portland, OR 19870", "a postcode"],
    ["Emergency contact: 503 555 1987", "a personal detail"],
    ["비상연락처⇥010-5555-1987 (모)", "a personal detail"],
    ["# Interests\n• Date of Birth - 22-August-1987", "a birth date"],
    ["# Interests\nFather Name – Secret", "a personal detail"],
    ["# Personnel Details\nBlood group Secret", 'the section "Personnel Details"'],
    ["Map{https://maps.example.com/?q=Secret+1987}", "a link to a map"],
    [
      "# Summary\nI was born on March 3, 1987 and live at 87 Secret Lane, by the sea.",
      "a birth date; a street address",
    ],
    ["# Personal Details\nFather: Secret\nBlood group 1987", 'the section "Personal Details"'],
    ["# References\nDr. Secret\nsecret@mill.test", 'the section "References"'],
  ])("%j", async (lines, kind) => {
    const { yaml, report, resume } = await read(`${HEAD}${lines}\n# Skills\nC, Rust`);
    expect(report).toContain(`Private: ${kind}`);
    expect(yaml + report).not.toMatch(/secret|1987/i);
    expect(resume.skills).toEqual([{ keywords: ["C", "Rust"] }]);
  });

  test("but words that only look like them stay", async () => {
    const bullets = [
      "Won the 2020 Wall Street Hackathon",
      "Gender bias in hiring was the subject",
      "Fixed 3 bugs, address (IPv6) parsing among them",
    ];
    const [job] = await jobsOf(`*Engineer, Crumb⇥2020\n• ${bullets.join("\n• ")}`);
    expect(job.highlights).toEqual(bullets);
  });
});

test("a line that no field takes is in the report and in a comment, and is not published", async () => {
  const { yaml, resume, report } = await read(`${HEAD}Engineer\nsecond@marsh.test\n# Skills\nC`);
  expect(report).toContain("in a comment at the end of resume.yaml: second@marsh.test");
  expect(yaml).toMatch(/\n# +second@marsh.test\n$/);
  expect(JSON.stringify(resume)).not.toContain("second");
});

test("what only its order decided is marked as a guess, on its entry", async () => {
  const { yaml, report } = await read(
    `${HEAD}# Experience\n*Crumb⇥2020\nNight Baker\n\n*Mill⇥2019\nIntern`,
  );
  const message = "Guessed which is the employer, and which the title.";
  const [guess, other] = guessesIn(yaml);
  expect([guess.message, yaml.split("\n")[guess.line - 1], other]).toEqual([
    message,
    "  - name: Crumb",
    undefined,
  ]);
  expect(report).toContain(`"Crumb": ${message}`);
});

test.each([
  ["pdfTeX", "sched-", "uler", "scheduler"],
  ["pdfTeX", "real-", "time ovens", "real-time ovens"],
  ["Word", "event-", "driven ovens", "event-driven ovens"],
])("under %s, a line that ends in %s goes on with %s", async (Producer, end, start, joined) => {
  const text = `${HEAD}# Summary\n${"I bake and I write. ".repeat(5)}I made the ${end}\n${start}`;
  const { resume } = await read(text, { info: { Producer } });
  expect(resume.basics.summary).toContain(`made the ${joined}`);
});

test("markup and flags in a PDF stay text", async () => {
  const bullets = ["Wrote <b>tags</b> and **stars** and [a](b)", "hidden: true", "Left <!-- open"];
  const { resume, draft } = await read(
    `${HEAD}# Experience\n*Engineer, Crumb⇥2020\n• ${bullets.join("\n• ")}`,
  );
  expect(resume.work[0].highlights.map((text) => plainText(blocksOf(text)))).toEqual(bullets);
  expect(draft.unplaced).toEqual([]);
});

test("in any layout, every word is in resume.yaml, and none is there that the source lacks", async () => {
  const shapes = [
    ...["*@ @⇥2020 – 2021", "_@ Engineer⇥@", "• @ @ @", "    • @: @, @", "@ | @ | @", "*@", ""],
    ...["@ University, @⇥May 2019", "@ and the @ of a @ were made by us in a week.", "@: @, @"],
  ];
  const headings = [
    "Experience",
    "Education",
    "Projects",
    "Skills",
    "Awards",
    "Certificates",
    "Languages",
    "Talks",
  ];
  const section = fc.tuple(
    fc.constantFrom(...headings),
    fc.array(fc.constantFrom(...shapes), { minLength: 1, maxLength: 7 }),
  );
  const isWhole = fc.asyncProperty(
    fc.array(section, { minLength: 1, maxLength: 4 }),
    async (sections) => {
      const words = [];
      const nextWord = () =>
        words[
          words.push(`Zq${[...`${words.length}`].map((digit) => "bcdfghjklm"[digit]).join("")}o`) -
            1
        ];
      const text = sections
        .map(([heading, lines]) => `# ${heading}\n${lines.join("\n")}`)
        .join("\n");
      const { yaml } = await read(HEAD + text.replace(/@/g, nextWord));
      expect(new Set(yaml.match(/Zq\w+/g))).toEqual(new Set(words));
    },
  );
  await fc.assert(isWhole, { seed: 1, numRuns: 150 });
});
