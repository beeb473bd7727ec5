import fc from "fast-check";
import { expect, test } from "vitest";
import { HEAD, importedPdf } from "../../../test/importedPdf";
import { STACKED_RESUME } from "../../../test/resumeDocuments";
import { blocksOf } from "../../content/text/prose";
import { plainText } from "../../model/text/richText";
import { guessesIn } from "../resumeYaml";

test("a resume in the usual LaTeX layout comes over whole", async () => {
  const { resume, draft } = await importedPdf(STACKED_RESUME);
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

test("an employer in larger type than the name is not the name", async () => {
  const job = "[14] _Crumb Labs\n*Data Analyst⇥Mar 2020 – Nov 2021\n• Counted the loaves";
  const { resume } = await importedPdf(`*Inès Marsh\nines@marsh.test\n\n*EXPERIENCE\n${job}`);
  expect(resume.basics.name).toBe("Inès Marsh");
  expect(resume.work).toMatchObject([{ name: "Crumb Labs", position: "Data Analyst" }]);
});

test("the name that the email address spells wins over a larger text", async () => {
  const { resume } = await importedPdf(
    "[12] Inès Marsh\nmarsh@mill.test\n[14] Familiar With\n# Skills\nC",
  );
  expect(resume.basics.name).toBe("Inès Marsh");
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
  const { resume, draft, report } = await importedPdf([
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
  const { resume, yaml, draft, report } = await importedPdf(`## 한가람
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

test("a line that no field takes is in the report and in a comment, and is not published", async () => {
  const { yaml, resume, report } = await importedPdf(
    `${HEAD}Engineer\nsecond@marsh.test\n# Skills\nC`,
  );
  expect(report).toContain("in a comment at the end of resume.yaml: second@marsh.test");
  expect(yaml).toMatch(/\n# +second@marsh.test\n$/);
  expect(JSON.stringify(resume)).not.toContain("second");
});

test("what only its order decided is marked as a guess, on its entry", async () => {
  const { yaml, report } = await importedPdf(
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
  const { resume } = await importedPdf(text, { info: { Producer } });
  expect(resume.basics.summary).toContain(`made the ${joined}`);
});

test("markup and flags in a PDF stay text", async () => {
  const bullets = ["Wrote <b>tags</b> and **stars** and [a](b)", "hidden: true", "Left <!-- open"];
  const { resume, draft } = await importedPdf(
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
      const { yaml } = await importedPdf(HEAD + text.replace(/@/g, nextWord));
      expect(new Set(yaml.match(/Zq\w+/g))).toEqual(new Set(words));
    },
  );
  await fc.assert(isWhole, { seed: 1, numRuns: 150 });
});
