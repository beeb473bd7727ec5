import { buffer } from "node:stream/consumers";
import PDFDocument from "pdfkit";
import sharp from "sharp";
import { expect, test } from "vitest";
import { importedDocument } from "../../../../test/imports";
import { pdfOf, STACKED_RESUME } from "../../../../test/resumeDocuments";
import { repaired, withoutIcons } from "./glyphs";

const PNG = await sharp({ create: { width: 8, height: 8, channels: 3, background: "gray" } })
  .png()
  .toBuffer();
const whole = await pdfOf({ text: STACKED_RESUME });

function drawn(draw) {
  const pdf = new PDFDocument();
  draw(pdf);
  return buffer(pdf.end() ?? pdf);
}
const withText = (pdf) =>
  pdf.fontSize(24).text("Inès Marsh").fontSize(10).text("ines@marsh.test, a baker in the making");

test.each([
  ["a scan", await drawn((pdf) => pdf.image(PNG).text("CamScanner")), "This PDF is a scan"],
  ["a password", await pdfOf({ text: STACKED_RESUME }, { userPassword: "x" }), "needs a password"],
  ["a cut file", whole.subarray(0, 200), "damaged or cut short"],
  [
    "21 pages",
    await pdfOf({ text: "Page\n---\n".repeat(20) }),
    "21 pages, and the limit for a resume is 20",
  ],
  [
    "too much text",
    await pdfOf({ text: `${`[1] ${"word ".repeat(160)}\n`.repeat(200)}` }),
    "150,000 characters",
  ],
  [
    "a letter",
    await pdfOf({ text: "Dear Tom\nThe loaves came on Monday, and they were good." }),
    "No resume was found",
  ],
])("%s is refused with its cause", async (_, bytes, cause) => {
  await expect(importedDocument(bytes)).rejects.toThrow(cause);
});

test("a scanned page among others is named", async () => {
  const { report } = await importedDocument(
    await drawn((pdf) => withText(pdf).addPage().image(PNG)),
  );
  expect(report).toContain("Page 2 has no text. If it is a scan");
});

test("bullets that are drawn as shapes, as browsers do, make a list", async () => {
  const bytes = await drawn((pdf) => {
    withText(pdf)
      .fontSize(14)
      .text("Experience", 72, 130)
      .fontSize(10)
      .text("Engineer, Crumb (2020)");
    for (const [y, text] of [
      [170, "Baked"],
      [184, "Swept"],
    ])
      pdf
        .circle(76, y + 4, 1.5)
        .fill()
        .text(text, 84, y);
  });
  expect((await importedDocument(bytes)).resume.work[0].highlights).toEqual(["Baked", "Swept"]);
});

test("Korean text in a font that is not embedded is read through its CMap", async () => {
  const show = (size, y, text) =>
    `BT /F ${size} Tf 50 ${y} Td <${Buffer.from(text, "utf16le").swap16().toString("hex")}> Tj ET`;
  const content = [
    show(24, 780, "한가람"),
    show(14, 740, "자기소개"),
    show(10, 720, "물결을 재는 프로그램을 만듭니다. ".repeat(2)),
  ].join("\n");
  const descriptor = "<</Type/FontDescriptor/FontName/Batang/Flags 6>>";
  const cidFont = `<</Type/Font/Subtype/CIDFontType2/BaseFont/Batang/FontDescriptor${descriptor}/CIDSystemInfo<</Registry(Adobe)/Ordering(Korea1)/Supplement 1>>>>`;
  const objects = [
    "<</Type/Catalog/Pages 2 0 R>>",
    "<</Type/Pages/Kids[3 0 R]/Count 1>>",
    "<</Type/Page/Parent 2 0 R/MediaBox[0 0 595 842]/Contents 4 0 R/Resources<</Font<</F 5 0 R>>>>>>",
    `<</Length ${content.length}>>stream\n${content}\nendstream`,
    `<</Type/Font/Subtype/Type0/BaseFont/Batang/Encoding/UniKS-UCS2-H/DescendantFonts[${cidFont}]>>`,
  ];
  const body = objects.map((object, index) => `${index + 1} 0 obj\n${object}\nendobj\n`).join("");
  const { resume } = await importedDocument(
    Buffer.from(`%PDF-1.4\n${body}trailer<</Root 1 0 R>>\n%%EOF`),
  );
  expect(resume.basics).toMatchObject({
    name: "한가람",
    summary: expect.stringContaining("물결을 재는"),
  });
});

test.each([
  ["CMR10", "Bo˘gazi¸ci, S¸ahin, T ¨UB˙ITAK", "Boğaziçi, Şahin, TÜBİTAK"],
  ["SourceSansPro", "SOFTWARE ENGiNEER, iOS", "SOFTWARE ENGINEER, iOS"],
  ["Lato-Regular", "wriħen producধon code", "written production code"],
  ["Calibri", "Ɵme for informaƟon", "time for information"],
  ["Carlito", "Apr ŵųŴż", "Apr 2019"],
  ["Carlito", "Łódź, 2019", "Łódź, 2019"],
  ["Roboto", "S K I L L S", "SKILLS"],
  ["Pretendard", "in C\ue001\ue001", "in C\ufffd\ufffd"],
  ["FontAwesome", "ï", ""],
])("in %s, %j reads as %j", (font, text, wanted) => {
  const [run] = withoutIcons([{ font, text, size: 10, x: 0, y: 0, width: 10 }]);
  expect(repaired([run])[0].text).toBe(wanted);
});
