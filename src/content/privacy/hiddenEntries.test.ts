import sharp from "sharp";
import { afterAll, describe, expect, test } from "vitest";
import { publish } from "../../../test/building";
import { basics, load, problemsOf } from "../../../test/content";
import { folderWith, removeFolders } from "../../../test/folders";
import { pdfOf } from "../../../test/publishing";
import { seededIntegers } from "../../../test/random";

afterAll(removeFolders);

const HEAD = "basics: { name: Ada }\n";
const job = (lines) => load({ "resume.yaml": `${HEAD}work:\n  - name: SECRET\n    ${lines}` });
const withheld = ({ diagnostics }) =>
  diagnostics.filter((one) => one.isWithheld).map((one) => `${one.file}: ${one.message}`);
/** The site and the PDF's resume, in every edition. */
const published = ({ content }) => JSON.stringify(content);

test.each([
  "hidden: true",
  "Draft: yes",
  'private: "true"',
  "visible: false",
  "is_published: no",
  "display: none",
  "visibility: private",
  "hidden: true\n    visible: true\n    only: pdf",
])("%j hides an entry, and check says so", async (lines) => {
  const result = await job(lines);
  expect(problemsOf(result)).toEqual([]);
  expect(published(result)).not.toContain("SECRET");
  expect(withheld(result)).toEqual([expect.stringContaining("work[0] has ")]);
});

test.each([
  ["hiden: true", /:4 error: work\[0\].hiden: This may be meant to hide.*"hidden: true"/],
  ["hidden: ture", /may be meant to hide/],
  ["hidden:", /may be meant to hide/],
  ["hide: [endDate]", /may be meant to hide/],
  ["archived: true", /may be meant to hide/],
  ["status: draft", /may be meant to hide/],
  ["onyl: pdf", /:4 error: .*Write "only: site" or "only: pdf"/],
  ["pdfOnly: true", /Write "only: site"/],
  ["hide: site", /Write "only: site"/],
  ["only: pfd", /error: .*Did you mean "pdf"/],
  ["summary: >\n      Wove.\n      hidden: true", /"hidden: true" is read as part of this text/],
  ["summary: Wove.\n      only:pdf", /"only: pdf" is read as part/],
  ["highlights:\n      - Wove\n      - draft: true", /:6 error: .*is read as part/],
  ["\n  - hidden: true", /:5 error: .*only a flag/],
  ["\n  - { name: Mill, hidden:true }", /:5 error: .*may be meant to hide/],
  ["\nhidden: true", /:5 error: hidden: Only a whole entry/],
  ["\npdfOnly: [phone]", /error: pdfOnly: .*in hompy.yaml/],
  ["position: { en: Clerk, hidden: true }", /error: work\[0\].position.hidden: Only a whole/],
  ["\n  - { en: { name: A, draft: true }, ko: { name: B } }", /hidden in one language/],
  ["summary: Wove <!-- for", /:4 error: .*A comment starts here/],
  ["\n  - <!-- name: Mill\n    position: Clerk -->", /:5 error: .*A comment starts here/],
])("%j stops the build", async (lines, problem) => {
  const result = await job(lines);
  expect(result.content).toBeUndefined();
  expect(problemsOf(result).join("\n")).toMatch(problem);
});

test.each([
  "hidden: false",
  "visible: true",
  "status: Patent pending",
  "state: NY",
  "format: pdf",
  "private: { salary: 1 }",
  "summary: 'Draft: the second chapter'",
  "summary: 'Added `draft: true`'",
  'summary: "Fixed display: none"',
  "summary: Exports only PDF",
  "summary: 100%% sure of `<!--`",
  "highlights:\n      - Status: Draft\n      - Private: beta for 200 users",
  "\nmeta: { private: true }\nhidden:\n  - { name: Mill, draft: true }",
])("%j is published", async (lines) => {
  const result = await job(lines);
  expect(published(result)).toContain("SECRET");
  expect(withheld(result)).toEqual([]);
});

test("comments are left out of the resume and the settings, each with a note", async () => {
  const result = await load({
    "resume.json": {
      basics: { ...basics, label: "Analyst %%SECRET%%", summary: ["A <!-- SECRET", "--> loom."] },
      work: [{ name: "Mill", highlights: ["{/* SECRET */}", "Wove"] }],
    },
    "hompy.yaml": 'news:\n- "<!-- SECRET -->"\naccomplishments:\n- Won <!-- todo: SECRET -->',
  });
  expect(problemsOf(result)).toEqual([]);
  expect(published(result)).not.toContain("SECRET");
  expect(published(result)).toMatch(/"Analyst".*"A loom."/);
  expect(result.diagnostics.filter((one) => /comment is left/.test(one.message))).toHaveLength(5);
});

test.each([
  "pdfOnyl: [phone]",
  "pdfOnly: [phoen]",
  "pdfOnly: true",
  "pdfOnly:[phone]",
  "pdfOnly：[phone]",
  "private: [phone]",
  "pdf:\n  pdfOnly: [phone]",
  "quote: >\n  Weave.\n  pdfOnly: [phone]",
  "news:\n  - { text: Back, hidden: true }",
])("the settings %j stop the build", async (settings) => {
  expect((await load({ "hompy.yaml": settings })).content).toBeUndefined();
});

test("a hidden project takes its write-ups, translations, pictures and links with it", async () => {
  const create = { width: 40, height: 30, channels: 3, background: "teal" };
  const folder = folderWith({
    "resume.json": {
      basics: { ...basics, profiles: [{ network: "GitHub", username: "SECRET", hidden: true }] },
      projects: [
        { name: "Cipher", description: "SECRET", cover: "a.png", draft: true },
        { name: "Loom", description: "Weaves." },
      ],
    },
    "resume.ko.yaml": "projects: [{ name: Cipher, description: SECRET }, { name: 베틀 }]",
    "hompy.yaml": "languages: [en, ko]\nwriteUps: projects\ndiary: posts",
    "a.png": await sharp({ create }).png().toBuffer(),
    "projects/cipher.md": "SECRET ![](../a.png)",
    "projects/cipher.ko.md": "SECRET",
    "posts/2020-01-01-a.md": "[One](../projects/cipher.md), [two](/portfolio/project/cipher)",
  });
  const { files, text } = await publish(folder);
  const paths = [...files.keys()];
  expect(paths.filter((path) => /secret|cipher/i.test(path + text(path)))).toEqual([]);
  expect(paths.some((path) => text(path).includes("베틀"))).toBe(true);
  expect((await pdfOf(folder)).pages.join()).toMatch(/^Ada\nProjects\nLoom\nWeaves.$/);
});

test("publicFiles leaves out the pictures that only a hidden project names", async () => {
  const create = { width: 4, height: 3, channels: 3, background: "teal" };
  const png = await sharp({ create }).png().toBuffer();
  const { content } = await load({
    "resume.json": {
      basics,
      projects: [
        { name: "Cipher", cover: "/a.png", pictures: ["static/b.png", "/c.png"], hidden: true },
        { name: "Loom", cover: "/c.png" },
      ],
    },
    "hompy.yaml": "publicFiles: static",
    ...Object.fromEntries([..."abcd"].map((name) => [`static/${name}.png`, png])),
  });
  expect(content.files.public.map(({ path }) => path)).toEqual(["c.png", "d.png"]);
});

describe("a translation's file", () => {
  const work = [
    { name: "Mill", startDate: "2019" },
    { name: "Lab", position: "SECRET", startDate: "2021", hidden: true },
  ];
  const translated = (own, base = work) =>
    load({
      "resume.json": { basics, work: base },
      "resume.ko.json": { work: own },
      "hompy.yaml": "languages: [en, ko]",
    });

  test.each([
    [[{ name: "SECRET", startDate: "2021", hidden: false }, { name: "방앗간" }]],
    [[{ name: "방앗간" }, { name: "SECRET", draft: true }]],
    [[{ name: "방앗간" }, {}]],
    [[{ name: "방앗간" }, { name: "Lab", position: "SECRET" }, "stray"]],
    [[{ name: "방앗간", startDate: "2019" }]],
  ])("%j keeps the entry hidden", async (own) => {
    const result = await translated(own);
    expect(published(result)).toContain("방앗간");
    expect(published(result)).not.toContain("SECRET");
  });

  test.each([
    [[{ name: "SECRET" }], work],
    [[{ name: "SECRET" }, { name: "방앗간" }], work],
    [[{ name: "Mill" }, { name: "SECRET", startDate: "2022" }], work],
    [[{ name: "Lab", position: "SECRET" }], [{ name: "Lab" }, work[1]]],
  ])("%j may translate it, and stops the build", async (own, base) => {
    expect(problemsOf(await translated(own, base)).join()).toMatch(
      /resume.ko.json:\d+ error: .*may be the translation of work\[1\]/,
    );
  });

  test("hides an entry in its own language", async () => {
    const { content } = await translated([{ name: "Mill", hidden: true }], [work[0]]);
    expect(content.site.resume.history).toHaveLength(1);
    expect(content.translations[0].site.resume.history).toEqual([]);
  });
});

test("no slip in typing a flag publishes its entry", async () => {
  const next = seededIntegers(25);
  const pick = (list) => list[next() % list.length];
  const typo = (word) => {
    const at = next() % (word.length - 1);
    const [head, one, two, tail] = [word.slice(0, at), word[at], word[at + 1], word.slice(at + 2)];
    return head + pick([two + one, two, one + one + two, `x${two}`]) + tail;
  };
  const quote = (word) => pick([`"${word}"`, `'${word}'`, `“${word}”`]);
  const SLIPS = [
    () => ({ indent: pick([0, 1, 2, 3, 5, 6, 8]) }),
    () => ({ colon: pick([":", " : ", " :", "：", "： ", " = ", "=", "; ", " ", ":: ", ":\t"]) }),
    ({ key }) => ({ key: pick([key.toUpperCase(), key[0].toUpperCase() + key.slice(1)]) }),
    ({ value }) => ({ value: value.toUpperCase() }),
    ({ key }) => ({ key: quote(key) }),
    ({ value }) => ({ value: quote(value) }),
    () => ({ before: pick(["- ", "-", "\u200b", "\u00a0"]) }),
    () => ({ after: pick([",", ";", ".", " # for now", " "]) }),
  ];
  const TYPOS = [({ key }) => ({ key: typo(key) }), ({ value }) => ({ value: typo(value) })];
  const ABOVE = [
    "position: Clerk",
    "summary: |\n      Wove.",
    "summary: >-\n      Wove.",
    "highlights:\n      - Wove",
    "highlights:\n    - Wove",
    "position:\n      en: Clerk",
    "position:",
  ];
  const FLAGS = "hidden:true draft:true private:true visible:false published:false only:pdf";

  const outcomes = { stopped: 0, withheld: 0 };
  const leaks = [];
  for (let run = 0; run < 500; run++) {
    const [key, value] = pick(FLAGS.split(" ")).split(":");
    let flag = { key, value, indent: 4, colon: ": ", before: "", after: "" };
    for (const slip of [pick([...SLIPS, ...TYPOS]), pick(SLIPS)]) flag = { ...flag, ...slip(flag) };
    const line = flag.before + flag.key + flag.colon + flag.value + flag.after;
    const entry =
      next() % 4 === 0
        ? `{ name: SECRET, ${line} }`
        : `name: SECRET\n    ${pick(ABOVE)}\n${" ".repeat(flag.indent)}${line}`;
    const yaml = `${HEAD}work:\n  - ${entry}\n${pick(["", "  - name: Mill\n"])}`;
    const { content } = await load({ "resume.yaml": yaml });
    outcomes[content ? "withheld" : "stopped"]++;
    const output = key === "only" ? content?.site : content;
    if (JSON.stringify(output)?.includes("SECRET")) leaks.push(entry);
  }
  expect(leaks).toEqual([]);
  expect(Math.min(outcomes.stopped, outcomes.withheld)).toBeGreaterThan(50);
});
