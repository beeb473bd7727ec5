import { afterAll, describe, expect, test } from "vitest";
import { load, problemsOf } from "../../../test/content";
import { removeFolders } from "../../../test/folders";
import { resumeText } from "../../publish/resume/plainText";
import { namerOf } from "./items";
import { listApplications, readApplication } from "./readApplications";

afterAll(removeFolders);

const RESUME = `
basics: { name: Ada, label: Weaver, summary: General. }
work:
  - name: Mill
    highlights:
      - Always
      - { text: Fuzzed, for: [Security] }
      - { text: Served, for: "backend, ops" }
      - Text: a sentence
  - { name: Bank, for: backend }
skills:
  - { name: Ghidra, for: [security] }
  - Git
projects:
  - { name: Lantern, for: [graphics], highlights: [{ text: Shaded, for: graphics }] }
  - { name: Pebble }
  - { name: Vault, hidden: true }
customSections:
  - { title: CTFs, entries: [{ name: Finals, for: security }] }
`;
const FACTS = /Always|Fuzzed|Served|Bank|Ghidra|Git|Lantern|Shaded|Pebble|Vault|CTFs/g;

async function apply(application, files = {}) {
  const result = await load({
    "resume.yaml": RESUME,
    "applications/acme.yaml": application,
    ...files,
  });
  const report = (one) => result.diagnostics.push(one);
  const [file] = listApplications(result.loaded, report);
  const read = file && readApplication(file, result.loaded, report);
  const text = read ? resumeText(read.resume.document) : "";
  return {
    ...result,
    ...read,
    text,
    facts: text.match(FACTS)?.join(" "),
    problems: problemsOf(result),
  };
}

test.each([
  ["", "Always Fuzzed Served Bank Lantern Shaded Pebble Ghidra Git CTFs"],
  ["focus: security", "Always Fuzzed Pebble Ghidra Git CTFs"],
  ["focus: [OPS, graphics]", "Always Served Lantern Shaded Pebble Git"],
  ["{ focus: backend, projects: [pebble, Lantern] }", "Always Served Bank Pebble Lantern Git"],
  ["projects: Pebble, Lantern\npdf: { sections: projects }", "Pebble Lantern Shaded"],
  ["{ projects: [], pdf: { sections: [skills, projects] } }", "Ghidra Git"],
])("the application %j selects %s", async (application, facts) => {
  expect(await apply(application)).toMatchObject({ facts, problems: [] });
});

test.each(["[art, games]", "art, games"])(
  "a write-up with `for: %s` is selected by it",
  async (tags) => {
    const files = {
      "hompy.yaml": "writeUps: work",
      "work/loom.md": `---\nfor: ${tags}\n---\n# Loom`,
    };
    expect((await apply("focus: games", files)).text).toContain("Loom");
    expect((await apply("focus: security", files)).text).not.toContain("Loom");
  },
);

test("the site and its PDF show everything, and no tag", async () => {
  const { content, text } = await apply("label: Tester\nsummary: Tailored.\nfocus: ops");
  expect(text).toMatch(/^Ada\nTester\n.*Tailored\./s);
  for (const shown of [content.site, content.pdf.document].map((one) => JSON.stringify(one))) {
    expect(shown).toMatch(/Weaver.*General.*Fuzzed.*Served.*Text: a sentence.*Bank/s);
    expect(shown).not.toMatch(/"ops"|backend|Tailored|Tester/);
  }
});

test.each([
  ["focus: [secruity]", /:1 warning: focus: Nothing .* "secruity". The nearest is "Security"/],
  ["projects:\n- Pebble\n- Lamp", /:3 warning: projects\[1\]: .* The nearest is "Lantern"/],
  ["projects: [Vault]", /"Vault" is hidden or has "only: site"/],
  ["focs: [ops]", /error: focs: .* Did you mean "focus"/],
  ["language: ko", /error: language: The site is not in "ko", only in en/],
  ["pdf: { sections: [CTF] }", /error: pdf.sections\[0\]: .* Did you mean "CTFs"/],
  ["{ summary: Mine, pdf: { sections: [work] } }", /warning: summary: pdf.sections has no/],
  ["letter: acme.md", /error: letter: A file cannot be named here/],
  ["letter: Dear <!-- ask", /error: letter: A comment starts here/],
])("%j is named", async (application, message) => {
  const { problems, text } = await apply(application);
  expect(problems).toEqual([expect.stringMatching(message)]);
  expect(text).not.toContain("Vault");
});

test.each(["Wove, for: [a]", "{ Wove, for: [a] }", "{ name: Wove, for: a }", "for: [a]", "for: a"])(
  "the highlight %j is named, with the right form",
  async (highlight) => {
    const resume = `basics: { name: Ada }\nwork:\n- name: Mill\n  highlights:\n  - ${highlight}`;
    expect(problemsOf(await load({ "resume.yaml": resume }))).toContainEqual(
      expect.stringMatching(/^resume.yaml:5 warning: .*\{ text: …, for: \[tag\] \}/),
    );
  },
);

test("two files with one tag are refused", async () => {
  const { problems } = await apply("", { "applications/Acme.json": "{}" });
  expect(problems).toEqual([expect.stringContaining("has the same tag")]);
});

test("a letter has the header, the company and its closing on adjacent lines", async () => {
  const { letter } = await apply("company: Acme\nletter: |\n  Dear all,\n\n  Yours,\n  Ada");
  expect(resumeText(letter.document)).toMatch(
    /^Ada\nWeaver\n\n\w+ \d+, \d{4}\nAcme\n\nDear all,\n\nYours,\nAda\n$/,
  );
});

describe("a translation", () => {
  const inKorean = (files) =>
    apply("language: ko\nfocus: security", { "hompy.yaml": "languages: [en, ko]", ...files });
  const withHighlights = (list) => ({
    "resume.ko.yaml": `work:\n- { name: Mill, highlights: ${list} }\n- { name: 은행 }`,
  });
  const inline = (work) => ({ "resume.yaml": `basics: { name: Ada }\nwork: ${work}` });
  const koreanOf = ({ text }) => text.match(/늘|퍼징|서버|은행/g).join(" ");

  test.each([
    ["as many highlights", withHighlights("[늘, 퍼징, 서버, 문장]")],
    [
      "tags of its own, in another order",
      withHighlights("[{ text: 서버, for: [backend, ops] }, 늘, { text: 퍼징, for: security }]"),
    ],
    [
      "a list for each language",
      inline(
        "{ en: [{ name: A, highlights: [a, { text: b, for: security }] }, { name: B, for: x }], ko: [{ name: A, highlights: [늘, 퍼징] }, { name: 은행 }] }",
      ),
    ],
    [
      "a text for each language",
      inline(
        "[{ highlights: [{ en: a, ko: 늘 }, { text: { en: b, ko: 퍼징 }, for: security }, { en: { text: c, for: x }, ko: 서버 }] }]",
      ),
    ],
  ])("with %s keeps the tags", async (_, files) => {
    const result = await inKorean(files);
    expect([koreanOf(result), result.problems]).toEqual(["늘 퍼징", []]);
  });

  test.each([
    ["[늘, 퍼징]", "Security, backend, ops"],
    ["[{ text: 퍼징, for: security }, 늘, 서버, 문장]", "backend, ops"],
  ])("%s is named for losing %s", async (list, tags) => {
    expect((await inKorean(withHighlights(list))).problems).toEqual([
      expect.stringContaining(
        `resume.ko.yaml:2 warning: work[0].highlights: This translation loses the original's "for" tags (${tags})`,
      ),
    ]);
  });
});

describe("omit and include", () => {
  const ALL = "Always Fuzzed Served Bank Lantern Shaded Pebble Ghidra Git CTFs";
  test.each([
    ["omit: [Always, bank, Git, Finals]", "Fuzzed Served Lantern Shaded Pebble Ghidra"],
    [
      "focus: graphics\ninclude: [Fuzzed, Bank]\nomit: Shaded",
      "Always Fuzzed Bank Lantern Pebble Git",
    ],
    [
      "projects: [Pebble]\ninclude: Lantern\nomit: [Mill, Ghidra]",
      "Bank Pebble Lantern Shaded Git CTFs",
    ],
    ["omit: [Bank]\ninclude: [Bank]", ALL.replace("Bank ", "")],
  ])("%j", async (application, facts) => {
    expect(await apply(application)).toMatchObject({ facts, problems: [] });
  });

  test("a name that finds nothing is a warning, and a hidden entry cannot be put in", async () => {
    const { facts, problems } = await apply("include: [Vault]");
    expect([facts, problems]).toEqual([
      ALL,
      [expect.stringContaining('No entry or highlight is "Vault"')],
    ]);
  });

  test("a name that is nearly an item's still finds it, and says so", async () => {
    const { facts, problems } = await apply("omit: [Ghydra]");
    expect([facts, problems]).toEqual([
      ALL.replace("Ghidra ", ""),
      [expect.stringContaining('taken for "Ghidra"')],
    ]);
  });

  test("tell twins apart, and hold in a translation", async () => {
    const { text, choices } = await apply(
      'language: ko\nomit: ["Mill, Lead: Wove", "Mill, Intern"]',
      {
        "hompy.yaml": "languages: [en, ko]",
        "resume.yaml":
          "basics: { name: Ada }\nwork:\n- { name: Mill, position: Lead, highlights: [Wove, Led] }\n- { name: Mill, position: Hand, highlights: [Wove] }\n- { name: Mill, position: Intern }",
        "resume.ko.yaml":
          "work:\n- { position: 팀장, highlights: [짰다, 이끌었다] }\n- {}\n- { position: 인턴 }",
      },
    );
    expect(text.match(/팀장|짰다|이끌었다|Hand|Wove|인턴/g)).toEqual([
      "팀장",
      "이끌었다",
      "Hand",
      "Wove",
    ]);
    expect(choices.map(namerOf(choices))).toEqual([
      "Mill, Lead",
      "Mill, Lead: Wove",
      "Led",
      "Mill, Hand",
      "Mill, Hand: Wove",
      "Mill, Intern",
    ]);
  });
});
