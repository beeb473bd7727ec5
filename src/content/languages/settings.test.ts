import { afterAll, expect, test } from "vitest";
import { basics, load } from "../../../test/content";
import { editionsOf, jobsOf } from "../../../test/editions";
import { removeFolders } from "../../../test/folders";
import { fillCount } from "../../model/i18n/plurals";

afterAll(removeFolders);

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
  expect(ru.languages.map(({ name }) => name)).toEqual(["English", "한국어", "Русский", "日本語"]);
  expect(notes.join()).not.toContain("words.main");
  expect(notes).toContainEqual(
    expect.stringMatching(/\d+ of the interface's \d+ words are not translated into "ru"/),
  );
});
