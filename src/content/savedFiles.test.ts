import { readFileSync } from "node:fs";
import { join } from "node:path";
import { afterAll, describe, expect, test } from "vitest";
import { stringify } from "yaml";
import { basics, load, problemsOf } from "../../test/content";
import { removeFolders, SAMPLE_SITE } from "../../test/folders";
import { listOf } from "../model/text/richText";
import { loadSite } from "./loadSite";

afterAll(removeFolders);

const clean = await loadSite(SAMPLE_SITE);
const resume = readFileSync(join(SAMPLE_SITE, "resume.json"), "utf8");
const settings = readFileSync(join(SAMPLE_SITE, "hompy.yaml"), "utf8");

test("the sample has no problems", () => {
  expect(problemsOf(clean)).toEqual([]);
  expect(clean.content.site.bootDelayMs).toBe(15_000);
});

describe("gives the same site as the clean file:", () => {
  test.each([
    ["a byte-order mark", (text) => `\uFEFF${text}`],
    ["a Markdown fence", (text) => `\`\`\`text\n${text}\`\`\`\n`],
    ["no-break spaces", (text) => text.replace(/(?<=^ *|^ *[\w"]+:) /gm, "\u00a0")],
    ["CRLF", (text) => text.replaceAll("\n", "\r\n")],
    ["UTF-16", (text) => Buffer.from(`\uFEFF${text}`, "utf16le")],
    ["big-endian UTF-16 with no mark", (text) => Buffer.from(text, "utf16le").swap16()],
    ["keys in capitals", (text) => text.replace(/^ *"?\w+"?:/gm, (key) => key.toUpperCase())],
    ["keys in snake case", (text) => text.replace(/([a-z])([A-Z][a-z]+"?:)/g, "$1_$2")],
    ["stray spaces", (text) => text.replace(/"(\w+)": "([^"]*)"/g, '" $1 ": "  $2 "')],
    [
      "network names in lower case",
      (text) => text.replace(/"(GitHub|LinkedIn)"/g, (n) => n.toLowerCase()),
    ],
  ])("%s", async (_, save) => {
    expect(save(resume)).not.toBe(resume);
    const result = await load({ "resume.json": save(resume), "hompy.yaml": save(settings) });
    expect(problemsOf(result)).toEqual([]);
    expect(result.content.site).toEqual(clean.content.site);
  });

  test("comments, and file names in another letter case", async () => {
    const result = await load({ "Resume.JSON": `// mine\n${resume}`, "HOMPY.yaml": settings });
    expect(problemsOf(result)).toEqual([]);
    expect(result.content.site).toEqual(clean.content.site);
  });

  test("YAML, with front matter before it", async () => {
    const yaml = `---\nlayout: cv\n---\n${stringify(JSON.parse(resume))}`;
    const result = await load({ "resume.yml": yaml, "hompy.yaml": settings });
    expect(result.content.site).toEqual(clean.content.site);
  });
});

test("a trailing comma builds, with a warning that gives its line", async () => {
  const result = await load({ "resume.json": '{"basics": {\n"name": "Ada",\n}}' });
  expect(result.content.site.owner.name).toBe("Ada");
  expect(problemsOf(result)).toEqual([expect.stringMatching(/^resume.json:2 warning: .*comma/)]);
});

test("text keeps its spelling", async () => {
  const yaml =
    "basics: { name: NO }\neducation: [{ institution: 007, score: 3.60, endDate: 2020-01-01 }]";
  const { site } = (await load({ "resume.yaml": yaml })).content;
  expect(site.owner.name).toBe("NO");
  expect(site.resume.history[0].entries).toMatchObject([
    { title: "007", subtitle: "GPA 3.60", dates: "Jan 2020" },
  ]);
});

test("Hangul that macOS has taken apart is whole again", async () => {
  const { content } = await load({
    "resume.json": { basics: { name: "김하늘".normalize("NFD") } },
  });
  expect(content.site.owner.name).toBe("김하늘");
});

test("a named file is found in another letter case, and by a Windows path", async () => {
  const { content } = await load({
    "resume.json": { basics: { ...basics, image: "Pictures\\Me.JPG" } },
    "pictures/me.jpg": "photo",
  });
  expect(String(content.files.photo.bytes)).toBe("photo");
});

test("YAML's anchors and merges are followed", async () => {
  const yaml = `basics: { name: Ada }
projects:
  - &first { name: One, type: Games }
  - { <<: *first, name: Two }`;
  const { site } = (await load({ "resume.yaml": yaml })).content;
  expect(site.resume.projectGroups).toMatchObject([
    { name: "Games", projects: [{ title: "One" }, { title: "Two" }] },
  ]);
});

test("a YAML list item with a colon in it stays a sentence", async () => {
  const yaml =
    "basics: { name: Ada }\nwork:\n- name: Lab\n  highlights:\n  - Kernel: wrote a driver";
  const { site } = (await load({ "resume.yaml": yaml })).content;
  expect(site.resume.history[0].entries[0].text).toEqual([listOf(["Kernel: wrote a driver"])]);
});

test("a key that is also a language's code stays the owner's word", async () => {
  const result = await load({
    "resume.yaml": `basics: { name: Ada }
work: [{ name: Lab, highlights: [ML: trained a model] }, { to: 2020 }]
skills: [OS: Linux]`,
  });
  expect(result.content.site.resume.history[0].entries).toMatchObject([
    { text: [listOf(["ML: trained a model"])] },
    { dates: "2020" },
  ]);
  expect(problemsOf(result)).toEqual([expect.stringContaining("skills[0].OS: JSON Resume has no")]);
});
