// Reads the files back with the programs that employers' software is built on.
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { afterAll, describe, expect, test } from "vitest";
import { folderWith, removeFolders } from "../../../test/folders";
import { runHompy } from "../../../test/hompy";
import { findProgram } from "../../../test/programs";
import { pdfOf, wordPart } from "../../../test/publishing";

afterAll(removeFolders);

const [poppler, office] = ["pdftotext", "soffice"].map(findProgram);

/** Short texts leave the dates in a column of their own, which is what misleads a reader. */
const jobs = (more) =>
  [2011, 2013, 2015].map((year, at) => ({
    name: `Mill${at}`,
    position: `Engineer${at}`,
    location: `Town${at}`,
    startDate: `${year}-03`,
    endDate: `${year + 1}-04`,
    ...more(at),
  }));
const projects = ["Graphics", "Compilers"].map((type) => ({ name: `${type[0]}-Loom`, type }));
const folderOf = (work, style) =>
  folderWith({
    "resume.json": { basics: { name: "Ada", summary: "Weaves." }, work, projects },
    "hompy.yaml": { pdf: { style } },
  });

describe.each(["sans", "serif"])("the %s PDF", (style) => {
  const datesOf = (at) => `Mar ${2011 + 2 * at} – Apr ${2012 + 2 * at}`;
  const layouts = [
    [
      "of one line",
      (at) => ({ highlights: [`Did${at}`] }),
      (at) => [[`Mill${at}`, `Engineer${at}`, `Town${at}`, datesOf(at)], [`• Did${at}`]],
    ],
    [
      "of two lines",
      () => ({}),
      (at) => [
        [`Mill${at}`, datesOf(at)],
        [`Engineer${at}`, `Town${at}`],
      ],
    ],
  ];
  const linesOf = (job) => [
    ...[["Ada"], ["Summary"], ["Weaves."], ["Experience"]],
    ...[0, 1, 2].flatMap(job),
    ...[["Projects"], ["G-Loom", "Graphics"], ["C-Loom", "Compilers"]],
  ];

  test.each(layouts)("in pdf.js has jobs %s, in order and in fields", async (_, more, job) => {
    const { runs } = await pdfOf(folderOf(jobs(more), style));
    const fields = runs.map(({ str }) => str.trim()).filter(Boolean);
    expect(fields.join("|").replaceAll("•|", "• ")).toBe(linesOf(job).flat().join("|"));
  });

  test.runIf(poppler).each(layouts)(
    "in poppler has jobs %s, with their dates",
    async (_, more, job) => {
      const { bytes: input } = await pdfOf(folderOf(jobs(more), style));
      const text = execFileSync(poppler, ["-", "-"], { input, encoding: "utf8" });
      expect(text.trim().split(/\n+/)).toEqual(linesOf(job).map((line) => line.join(" | ")));
    },
  );
});

test("the serif sets Latin, italics and Hangul in faces of its own", async () => {
  const basics = { name: "Ada", summary: "*Wove* 실" };
  const { bytes } = await pdfOf(
    folderWith({ "resume.json": { basics }, "hompy.yaml": "pdf: { style: serif }" }),
  );
  const fonts = Buffer.from(bytes)
    .toString("latin1")
    .match(/(?<=\/FontName \S+\+)\S+/g);
  expect(fonts.join()).toMatch(/SourceSerif4-SemiBold.*SourceSerif4-Italic.*NanumMyeongjo/);
});

const MARKED = {
  basics: {
    name: "Ada <b>&",
    summary: "3. Third\n2. Second\n\nSee [the loom](https://loom.test/).",
  },
  work: jobs(() => ({ highlights: ["Wove\n- silk"] })).slice(0, 1),
};

function written(name) {
  const cwd = folderWith({ "resume.json": MARKED });
  expect(runHompy(["resume", name], { cwd })).toMatchObject({ status: 0, stderr: "" });
  return { cwd, bytes: readFileSync(join(cwd, name)) };
}

test("the Word file has real headings, lists and links", async () => {
  const xml = await wordPart(written("a.docx").bytes);
  const outline = xml.match(/<w:p>.*?<\/w:p>/g).map((paragraph) => {
    const [style, level] = [/pStyle w:val="(\w+)/, /ilvl w:val="(\d)/].map(
      (one) => one.exec(paragraph)?.[1],
    );
    return level === undefined ? (style ?? "text") : `item${level}`;
  });
  expect(outline.join(" ")).toBe("Title Heading1 item0 item0 text Heading1 Heading2 item0 item1");
  expect(xml).toContain("<w:hyperlink");
});

test.runIf(office)(
  "LibreOffice opens the Word file, and numbers its list as written",
  () => {
    const { cwd } = written("a.docx");
    const profile = `-env:UserInstallation=${pathToFileURL(folderWith())}`;
    execFileSync(
      office,
      [profile, "--headless", "--convert-to", "txt:Text (encoded):UTF8", "a.docx"],
      { cwd, stdio: "ignore" },
    );
    expect(readFileSync(join(cwd, "a.txt"), "utf8").replace(/\s+/g, " ").trim()).toBe(
      "Ada <b>& Summary 3. Third 2. Second See the loom. Experience Mill0 | Engineer0 | Town0 Mar 2011 – Apr 2012 • Wove ◦ silk",
    );
  },
  60_000,
);

test("plain text spells out a link, and keeps numbers and nesting", () => {
  expect(String(written("a.txt").bytes)).toBe(`Ada <b>&

Summary
-------
3. Third
2. Second
See the loom (https://loom.test/).

Experience
----------
Mill0 | Engineer0 | Town0 | Mar 2011 – Apr 2012
- Wove
  - silk
`);
});

test("Markdown escapes the owner's text, and is not renumbered", () => {
  expect(String(written("a.md").bytes)).toMatch(/^# Ada \\<b>&\n.*\n3\. Third\n\n2\) Second\n/s);
});
