import { expect, test } from "vitest";
import { importedDocument, zipOf } from "../../../../test/imports";

const run = (text, properties = "") => `<w:r><w:rPr>${properties}</w:rPr><w:t>${text}</w:t></w:r>`;
const bold = (text) => run(text, "<w:b/>");
const paragraph = (runs, style = "Normal") =>
  `<w:p><w:pPr><w:pStyle w:val="${style}"/></w:pPr>${runs.startsWith("<") ? runs : run(runs)}</w:p>`;
const table = (...cells) =>
  `<w:tbl><w:tr>${cells.map((cell) => `<w:tc>${cell}</w:tc>`).join("")}</w:tr></w:tbl>`;
const row = (...cells) => table(...cells.map((cell) => paragraph(cell)));
const style = (id, inside) => `<w:style w:styleId="${id}">${inside}</w:style>`;

const wordFile = (body, parts = {}) =>
  zipOf({
    "word/document.xml": `<w:document><w:body>${body}</w:body></w:document>`,
    "word/styles.xml": `<w:styles>${[
      style("Base", '<w:rPr><w:b/><w:sz w:val="28"/></w:rPr>'),
      style("Heading", '<w:basedOn w:val="Base"/>'),
      style("Title", '<w:rPr><w:sz w:val="48"/></w:rPr>'),
      style("Bullet", '<w:pPr><w:numPr><w:numId w:val="1"/></w:numPr></w:pPr>'),
    ].join("")}</w:styles>`,
    "word/numbering.xml":
      '<w:numbering><w:abstractNum w:abstractNumId="0"><w:lvl/></w:abstractNum><w:num w:numId="1"><w:abstractNumId w:val="0"/></w:num></w:numbering>',
    ...parts,
  });
const read = async (...file) => importedDocument(await wordFile(...file));

const NAME = paragraph("Inès Marsh", "Title");
const EXPERIENCE = paragraph("Experience", "Heading");
const JOB = {
  name: "Crumb",
  position: "Engineer",
  startDate: "2020",
  endDate: "2021",
  highlights: ["Baked"],
};

test.each([
  ["a tab", paragraph(`${bold("Engineer, Crumb")}<w:r><w:tab/></w:r>${run("2020 – 2021")}`)],
  ["spaces in several runs", paragraph(bold("Engineer, Crumb  ") + run("  ") + run("2020 – 2021"))],
  ["a line break", paragraph(`${bold("Crumb")}<w:r><w:br/></w:r>${run("Engineer | 2020 – 2021")}`)],
  ["a table", table(paragraph("2020 – 2021"), paragraph(bold("Engineer")) + paragraph("Crumb"))],
])("a job whose dates are set off by %s", async (_, head) => {
  const { resume } = await read(NAME + EXPERIENCE + head + paragraph("Baked", "Bullet"));
  expect(resume.work).toEqual([JOB]);
});

test("contacts are read from a header, a text box and links of both kinds", async () => {
  const box = `<w:txbxContent>${paragraph("+1 503 555 0142")}</w:txbxContent>`;
  const field = `<w:r><w:fldChar w:fldCharType="begin"/><w:instrText>HYPERLINK "https://ines.test/"</w:instrText><w:fldChar w:fldCharType="separate"/></w:r>${run("Website")}<w:r><w:fldChar w:fldCharType="end"/></w:r>`;
  const { resume, draft } = await read(
    NAME +
      paragraph(
        `<w:r><mc:Choice>${box}</mc:Choice><mc:Fallback>${box.replace("0142", "9999")}</mc:Fallback></w:r>${field}`,
      ),
    {
      "word/header1.xml": `<w:hdr>${paragraph(`${run("ines@marsh.test | ")}<w:hyperlink r:id="a">${run("GitHub")}</w:hyperlink>`)}</w:hdr>`,
      "word/_rels/header1.xml.rels":
        '<Relationships><Relationship Id="a" Target="https://github.com/ines"/></Relationships>',
      "word/footer1.xml": `<w:ftr>${paragraph("Page 1 of 2")}</w:ftr>`,
    },
  );
  expect(resume.basics).toEqual({
    ...{ name: "Inès Marsh", email: "ines@marsh.test", phone: "+1 503 555 0142" },
    ...{ url: "https://ines.test/", profiles: [{ url: "https://github.com/ines" }] },
  });
  expect(draft.unplaced).toEqual([]);
});

test("a sidebar that is a table's cell is read apart from the main text", async () => {
  const side = [
    paragraph("Skills", "Heading"),
    ...["C", "Rust", "SQL"].map((one) => paragraph(one, "Bullet")),
  ];
  const main = [
    EXPERIENCE,
    paragraph(bold("Engineer, Crumb (2020 – 2021)")),
    paragraph("Baked", "Bullet"),
  ];
  const { resume } = await read(NAME + table(side.join(""), main.join("")));
  expect(resume).toMatchObject({ work: [JOB], skills: [{ keywords: ["C", "Rust", "SQL"] }] });
});

test("a Korean form's labels are read although their letters are spread", async () => {
  const { resume, yaml } = await read(
    paragraph("이 력 서", "Title") +
      row("성     명", "한가람", "이 메 일", "garam@han.test") +
      row("주     소", "비밀마을 파란 대문"),
  );
  expect(resume.basics).toEqual({ name: "한가람", email: "garam@han.test" });
  expect(yaml).not.toContain("비밀");
});

test("a Korean form's military record and tick boxes are withheld, and dates are no phone", async () => {
  const { resume, yaml } = await read(
    row("한글", "한 가 람", "이메일", "garam@han.test") +
      row("성명", "한자", "보훈대상자", "대상 □", "비밀") +
      row("2019.02.28 – 2024.02.16", "바다대학교") +
      paragraph("학력", "Heading") +
      row("2015.03 ~ 2018.02", "물결고등학교", "졸업") +
      row("병역구분", "비 밀", "계 급", "비 밀") +
      row("역", "군 번", "19-비밀", "병 과", "비밀병") +
      row("복무기간", "1987.11.25 - 1988.06.09"),
  );
  expect(resume.basics).toMatchObject({ name: "한가람", email: "garam@han.test" });
  expect(resume.basics.phone).toBeUndefined();
  expect(yaml).not.toMatch(/비 ?밀|대상|1987/);
});

test("a Korean form's table gives a school for each row, and keeps training apart", async () => {
  const { resume } = await read(
    paragraph("한가람", "Title") +
      paragraph("학력사항", "Heading") +
      row("재학기간", "학교명 및 전공", "구분") +
      row("2018.03", "2024.02", "바다대학교 컴퓨터공학과", "졸업") +
      row("2015.03 ~ 2018.02", "물결고등학교", "졸업") +
      paragraph("교육", "Heading") +
      row("2024.03 ~ 2024.09", "백엔드 과정", "파도학원"),
  );
  expect(resume.education).toMatchObject([
    {
      institution: "바다대학교",
      studyType: "컴퓨터공학과",
      startDate: "2018-03",
      endDate: "2024-02",
    },
    { institution: "물결고등학교", startDate: "2015-03" },
  ]);
  expect(JSON.stringify(resume.customSections)).toContain("백엔드 과정");
});

test("a bullet that a converter cut into paragraphs is whole", async () => {
  const halves = [
    "Rewrote the oven scheduler, so that the night shift starts an hour",
    "later now",
  ];
  const job = paragraph(bold("Engineer, Crumb (2020 – 2021)")) + paragraph(halves[0], "Bullet");
  const { resume } = await read(NAME + EXPERIENCE + job + paragraph(halves[1]));
  expect(resume.work).toEqual([{ ...JOB, highlights: [halves.join(" ")] }]);
});

test("hidden text, deleted text and comments are not read", async () => {
  const text = `${run("I bake.")}${run(" SECRET", "<w:vanish/>")}<w:del>${run(" SECRET")}</w:del><w:ins>${run(" Daily.")}</w:ins>`;
  const comments = { "word/comments.xml": `<w:comments>${paragraph("SECRET")}</w:comments>` };
  const { resume, yaml, report } = await read(
    NAME + paragraph("Summary", "Heading") + paragraph(text),
    comments,
  );
  expect(resume.basics.summary).toBe("I bake. Daily.");
  expect(report).toContain("Hidden at the source: hidden text");
  expect(yaml + report).not.toContain("SECRET");
});

test.each([
  ["only a picture", await wordFile(paragraph("<w:r><w:drawing/></w:r>")), "that is a scan"],
  ["a password", Buffer.from("d0cf11e0a1b11ae1", "hex"), "has a password, or the old .doc format"],
  ["a cut zip", (await wordFile(NAME)).subarray(0, 100), "damaged or cut short"],
  ["a zip bomb", await wordFile(" ".repeat(11 * 2 ** 20)), "limit of 10 MB unpacked"],
  ["endless nesting", await wordFile("<w:sdt>".repeat(50_000)), "nested too deeply"],
])("a file with %s is refused with its cause", async (_, bytes, cause) => {
  await expect(importedDocument(bytes)).rejects.toThrow(cause);
});
