import fc from "fast-check";
import sharp from "sharp";
import { afterAll, describe, expect, test } from "vitest";
import { basics, load, problemsOf } from "../../../test/content";
import { removeFolders } from "../../../test/folders";
import { fillCount } from "../../model/plurals";
import { pairEntries } from "./pairEntries";

afterAll(removeFolders);

async function editionsOf(files, settings = "", languages = "[en, ko]") {
  const result = await load({ "hompy.yaml": `languages: ${languages}\n${settings}`, ...files });
  const all = result.content ? [result.content, ...(result.content.translations ?? [])] : [];
  return {
    ...Object.fromEntries(all.map(({ site }) => [site.language, site])),
    problems: problemsOf(result),
    notes: result.diagnostics
      .filter(({ severity }) => severity === "note")
      .map(({ file, message }) => `${file}: ${message}`),
  };
}

const jobsOf = (site) =>
  site.resume.history[0].entries.map(({ title, subtitle, dates }) => [title, subtitle, dates]);

describe("texts", () => {
  test("a text, a list or a group may be translated in place, and the rest is counted", async () => {
    const { en, ko, problems, notes } = await editionsOf(
      {
        "resume.yaml": `
basics:
  name: { en: Ada, KO: 에이다 }
  email: ada@a.test
  location: { en: London, ko: { city: 런던 } }
work:
  - { name: Mill, position: { en: Hand, ko: }, to: 2020-03 }
skills: [{ name: { en: Maths, ko_KR: 수학 }, keywords: [Calculus] }]`,
      },
      "status: Busy\ntaglines: { en: [One], ko: [하나, 둘] }\nnews:\n  - { en: Hi, ko: 안녕 }\nmobileSections: [Maths, work]",
    );
    expect(problems).toEqual([]);
    expect(en.owner).toMatchObject({
      name: "Ada",
      taglines: ["One"],
      contacts: [{ text: "London" }],
    });
    expect(ko.owner).toMatchObject({
      name: "에이다",
      status: "Busy",
      taglines: ["하나", "둘"],
      contacts: [{ text: "런던" }],
    });
    expect([jobsOf(ko), ko.news[0].text]).toEqual([[["Mill", "Hand", "2020년 3월"]], "안녕"]);
    expect(ko.resume.mobileSections.map(({ title }) => title)).toEqual(["수학", "경력"]);
    expect(notes).toEqual([
      'resume.yaml: 2 texts are not translated into "ko", and show in English: work[0].name, work[0].position.',
      'hompy.yaml: 1 text is not translated into "ko", and shows in English: status.',
    ]);
  });

  test("a language's own file gives what it has, and its problems are at its own lines", async () => {
    const { en, ko, problems } = await editionsOf({
      "resume.en.json": {
        basics,
        work: [
          { name: "Mill", position: "Hand", startDate: "2019-01" },
          { name: "Loom", position: "Lead", startDate: "2021-05", endDate: "2022" },
        ],
      },
      "Resume.KO.yml": "work:\n  - { position: 팀장, startDate: 2021년 5월, endDate: 언젠가 }",
      "hompy.ko.yaml": "quote: 안녕",
    });
    expect(jobsOf(ko)).toEqual([
      ["Mill", "Hand", "2019년 1월 - 현재"],
      ["Loom", "팀장", "2021년 5월 - 언젠가"],
    ]);
    expect([en.owner.quote, ko.owner.quote, jobsOf(en)[1][1]]).toEqual([undefined, "안녕", "Lead"]);
    expect(problems).toEqual([
      expect.stringMatching(/^Resume.KO.yml:2 warning: work\[0\].endDate: "언젠가"/),
    ]);
  });

  test("an entry that only its place can match, in a shorter list, is named", async () => {
    const resume = { "resume.json": { basics, work: [{ name: "Mill" }, { name: "Loom" }] } };
    const guessed = await editionsOf({ ...resume, "resume.ko.yaml": "work: [{ name: 베틀 }]" });
    expect(guessed.problems).toEqual([expect.stringContaining("taken for work[0] of resume.json")]);
    const placed = await editionsOf({ ...resume, "resume.ko.yaml": "work: [{}, { name: 베틀 }]" });
    expect([placed.problems, jobsOf(placed.ko).map(([title]) => title)]).toEqual([
      [],
      ["Mill", "베틀"],
    ]);
  });

  test("entries with their own start dates are paired by them, in any order and any number", () => {
    const jobs = fc.uniqueArray(fc.integer({ min: 0, max: 119 }), { minLength: 1, maxLength: 8 });
    const startOf = (month) => `${2010 + Math.floor(month / 12)}-${(month % 12) + 1}`;
    const withSome = (all) => fc.tuple(fc.constant(all), fc.shuffledSubarray(all));
    fc.assert(
      fc.property(jobs.chain(withSome), ([all, some]) => {
        const listOf = (months, name) =>
          months.map((month) => ({ name, startDate: startOf(month) }));
        const { pairs, byPlace } = pairEntries(listOf(all, "Mill"), listOf(some, "Mill"));
        expect([pairs.size, byPlace.size]).toEqual([some.length, 0]);
        for (const [at, to] of pairs) expect(all[at]).toBe(some[to]);
      }),
      { seed: 2004 },
    );
  });

  test("an order that decides what is kept to the PDF must be confirmed", async () => {
    const resume = {
      "resume.json": { basics, projects: [{ name: "Loom" }, { name: "Spy", only: "pdf" }] },
    };
    const swapped = await editionsOf({
      ...resume,
      "resume.ko.yaml": "projects: [{ name: 첩보 }, { name: 베틀 }]",
    });
    expect(swapped.problems).toEqual([
      expect.stringMatching(/projects\[1\]: .* which has "only: pdf"/),
    ]);
    const said = await editionsOf({
      ...resume,
      "resume.ko.yaml": "projects: [{ name: 첩보, only: pdf }, { name: 베틀 }]",
    });
    expect(said.problems).toEqual([]);
    expect(said.ko.resume.projectGroups[0].projects).toMatchObject([{ title: "베틀" }]);
  });

  test("what a translated copy still has after the original changed is named", async () => {
    const copy = (email, endDate) => ({
      basics: { ...basics, email },
      work: [{ name: "Mill", startDate: "2019-03", endDate }],
    });
    const stale = { ...copy("old@a.test", "Present"), references: [{ name: "김" }] };
    stale.basics.phone = "010 1234 5678";
    stale.work[0].startDate = "2019년 3월";
    const { notes } = await editionsOf({
      "resume.json": copy("new@a.test", "2022"),
      "resume.ko.json": stale,
    });
    expect(notes).toEqual([
      "resume.ko.json: Not in resume.json, and so in this language alone: basics.phone, references.",
      "resume.ko.json: Not the same as in resume.json: basics.email, work[0].endDate.",
    ]);
  });

  test.each([
    [
      { "resume.ko.yaml": "basics: { label: 교체하고, 만들었다 }" },
      "",
      /ko.yaml:1 warning: .* comma .* "만들었다" is not shown/,
    ],
    [
      { "resume.json": { basics }, "resume.en.yaml": "basics: {}" },
      "",
      /error: .* put that language in its name/,
    ],
    [
      { "p/a.md": "---\ndraft: true\n---", "p/a.kr.md": "비밀" },
      "diary: p",
      /a.kr.md: warning: This is left out.* is "ko"/,
    ],
  ])("a slip of the hand is named: %#", async (files, settings, problem) => {
    expect((await editionsOf(files, settings)).problems).toEqual([expect.stringMatching(problem)]);
  });

  test("a problem that every language has is said once", async () => {
    const { problems } = await editionsOf({ "resume.json": { basics, hobby: "chess" } });
    expect(problems).toEqual([expect.not.stringContaining("times")]);
  });
});

describe("settings", () => {
  test.each([
    ["[en, en]", "", /error: languages: "en" is listed twice/],
    ["[en, api]", "", /error: languages\[1\]: Expected a language tag/],
    ["[en, ko, de, fr, es, it, pt, nl, sv]", "", /error: .* up to 8 languages/],
    ["[en, kr]", "", /error: .* The language is "ko"/],
    ["[en, ko]", "language: ko", /:2 warning: language: This is not used/],
    ["[en, ko]", "guestbook: { en: true, ko: false }", /error: guestbook: Expected true or false/],
  ])("%s with %j is named", async (languages, settings, problem) => {
    expect((await editionsOf({}, settings, languages)).problems).toEqual([
      expect.stringMatching(problem),
    ]);
  });

  test("a setting of the whole site is refused in a language's file", async () => {
    const { problems } = await editionsOf({ "hompy.ko.yaml": "skin: mint" });
    expect(problems).toEqual([
      expect.stringMatching(/^hompy.ko.yaml:1 error: skin: .* Move it to hompy.yaml/),
    ]);
  });

  test("one language is a plain site, which reads no file of another", async () => {
    const files = {
      "resume.ko.json": { basics: { name: "에이다" } },
      "p/2020-01-01-a.ko.md": "가",
    };
    for (const settings of ["languages: [en]", "language: en"]) {
      const { content, diagnostics } = await load({
        ...files,
        "hompy.yaml": `${settings}\ndiary: p`,
      });
      expect(content.translations).toBeUndefined();
      expect(content.site).toMatchObject({
        languages: undefined,
        diary: [{ path: "/portfolio/diary/a-ko" }],
      });
      expect(diagnostics[0]).toMatchObject({
        file: "resume.ko.json",
        message: expect.stringContaining("languages: [en, ko]"),
      });
    }
  });

  test("a third language needs only its words, and has its own dates and plurals", async () => {
    const work = [{ name: "Mill", startDate: "2020-03", endDate: "2021-12" }];
    const words = `words:
  administrator: Guest
  ru:
    main: Главная
    itemCount: { one: "{count} файл", few: "{count} файла", other: "{count} файлов" }`;
    const { en, ko, ru, ja, problems, notes } = await editionsOf(
      { "resume.json": { basics, work }, "hompy.ja.yaml": "words: { main: ホーム }" },
      words,
      "[en, ko, ru, ja]",
    );
    expect(problems).toEqual([]);
    expect([en, ko, ru, ja].map(({ words }) => words.main)).toEqual([
      "Main",
      "홈",
      "Главная",
      "ホーム",
    ]);
    expect([en, ko, ru].map(({ words }) => words.administrator)).toEqual([
      "Guest",
      "관리자",
      "Guest",
    ]);
    expect(jobsOf(ja)[0][2]).toBe("2020年3月 - 2021年12月");
    expect([1, 3, 5].map((count) => fillCount(ru.words.itemCount, count, "ru"))).toEqual([
      "1 файл",
      "3 файла",
      "5 файлов",
    ]);
    expect(ru.languages.map(({ name }) => name)).toEqual([
      "English",
      "한국어",
      "Русский",
      "日本語",
    ]);
    expect(notes.join()).not.toContain("words.main");
    expect(notes).toContainEqual(
      expect.stringMatching(/\d+ of the interface's \d+ words are not translated into "ru"/),
    );
  });
});

describe("documents", () => {
  const post = (fields, text = "Text.") => `---\n${fields}\n---\n${text}\n`;
  const postsOf = ({ diary }) =>
    diary.map(({ path, title, date }) => [path.split("/").at(-1), title, date.day]);

  test("a translation has its original's address and date, and no draft gets out through one", async () => {
    const { en, ko, problems, notes } = await editionsOf(
      {
        "p/a.md": post("title: Snow\ndate: 2020-01-05\nslug: snow"),
        "p/a.ko.md": post("title: 눈", "[비](b/index.md) [나](a.ko.md)"),
        "p/b/index.en.md": post("title: Rain\ndate: 2020-01-04", "[Snow](../a.ko.md)"),
        "p/b/index.ko.md": post("title: 비"),
        "p/c.md": post("title: Fog\ndate: 2020-01-03"),
        "p/c.ko.md": post("title: 안개\ndraft: true"),
        "p/f.md": post("title: Hail\ndate: 2019-01-01"),
        "p/f.ko.md": "",
        "p/d.md": post("title: Secret\ndate: 2020-01-02\ndraft: true"),
        "p/d.ko.md": post("title: 비밀"),
        "p/2020-01-01-e.ko.md": post("title: 장마"),
      },
      "diary: p",
    );
    expect(problems).toEqual([]);
    expect(postsOf(en)).toEqual([
      ["snow", "Snow", "2020-01-05"],
      ["b", "Rain", "2020-01-04"],
      ["c", "Fog", "2020-01-03"],
      ["f", "Hail", "2019-01-01"],
    ]);
    expect(postsOf(ko)).toEqual([
      ["snow", "눈", "2020-01-05"],
      ["b", "비", "2020-01-04"],
      ["c", "Fog", "2020-01-03"],
      ["e", "장마", "2020-01-01"],
      ["f", "Hail", "2019-01-01"],
    ]);
    expect(notes).toContain(
      'p: 2 documents are not translated into "ko", and show in English: c.md, f.md.',
    );
  });

  test("a project keeps its address and its write-up under any name", async () => {
    const { ko, problems } = await editionsOf(
      {
        "resume.json": { basics, projects: [{ name: { en: "Note G", ko: "주석 G" } }] },
        "p/first.md": "# Note G\n\nA program.",
        "p/first.ko.md": "# 첫 프로그램\n\n프로그램.",
      },
      "writeUps: p",
    );
    expect(problems).toEqual([]);
    expect(ko.resume.projectGroups[0].projects).toMatchObject([
      { title: "주석 G", path: "/portfolio/project/note-g" },
    ]);
    expect(ko.writeUps["/portfolio/project/note-g"].excerpt).toBe("프로그램.");
  });

  test("captions and a folder's title are translated in place or in a file", async () => {
    const png = await sharp({ create: { width: 2, height: 2, channels: 3, background: "red" } })
      .png()
      .toBuffer();
    const { ko, problems, notes } = await editionsOf(
      {
        ...Object.fromEntries(["a", "b", "old-pier"].map((name) => [`p/Trip/${name}.png`, png])),
        "p/Trip/captions.yaml":
          "b: { en: Boat, ko: 배 }\na: { caption: Cat, alt: { en: Tabby, ko: 줄무늬 } }",
        "p/Trip/captions.ko.yaml": "title: 여행\na: 고양이",
      },
      "album: p",
    );
    expect(problems).toEqual([]);
    expect(ko.album.map(({ caption, picture }) => [caption, picture.alt])).toEqual([
      ["배", "배"],
      ["고양이", "줄무늬"],
      ["Old pier", "Old pier"],
    ]);
    expect(ko.album[0].folders).toEqual([{ path: "/portfolio/album/trip", title: "여행" }]);
    expect(notes).toContain(
      'p: 1 caption is not translated into "ko", and shows in English: Trip/old-pier.png.',
    );
  });
});
