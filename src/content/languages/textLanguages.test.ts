// Which entries and blocks of an edition carry a `lang`.
import { expect, test } from "vitest";
import { editionsOf } from "../../../test/editions";

const both = (en, ko) => ({ en, ko });
const resume = {
  basics: { name: both("Ada", "에이다"), label: "Weaver", summary: "One.\n\nTwo." },
  work: [
    { name: "Mill", position: "Hand", highlights: ["Wove", both("Spun", "실을 자음")] },
    { name: both("Shop", "가게"), position: "Clerk", location: both("Seoul", "서울") },
    { summary: "Untitled" },
  ],
  education: [{ institution: both("School", "학교"), courses: ["Sums", "Knots"] }],
  skills: [{ name: both("Tools", "도구"), keywords: ["Loom", both("Needle", "바늘")] }],
  projects: [{ name: "Engine", keywords: ["Brass"], roles: ["Lead"] }],
};
const files = { "resume.json": resume };
const marked = (tag, text, lang = "en") => ({ tag, attributes: { lang }, children: [text] });

test("each untranslated field has its lang, and a line that mixes languages has none", async () => {
  const { ko } = await editionsOf(files, "quote: Onward");
  const [work] = ko.resume.history;
  expect(ko.owner.langs).toEqual({ label: "en", quote: "en" });
  expect(work.entries.map(({ title, lang, subtitleLang }) => [title, lang, subtitleLang])).toEqual([
    ["Mill", "en", "en"],
    ["가게", undefined, undefined],
    ["Untitled", "en", undefined],
  ]);
  expect(ko.resume.skills[0].tagLangs).toEqual({ Loom: "en" });
  expect(ko.resume.projectGroups[0].projects).toMatchObject([
    { lang: "en", bylineLang: "en", tagLangs: { Brass: "en" } },
  ]);
});

test("untranslated paragraphs, list items and courses have their lang", async () => {
  const { introduction, history } = (await editionsOf(files)).ko.resume;
  const [work, education] = history.map(({ entries }) => entries[0].text[0].children);
  expect(introduction).toEqual([marked("p", "One."), marked("p", "Two.")]);
  expect(work).toEqual([marked("li", "Wove"), { tag: "li", children: ["실을 자음"] }]);
  expect(education).toContainEqual(marked("span", "Sums, Knots"));
});

test("a string that is also written in the edition's language has no lang", async () => {
  const work = [{ name: "Acme" }, { name: both("Acme Inc.", "Acme") }];
  const { ko } = await editionsOf({ "resume.json": { ...resume, work } });
  expect(ko.resume.history[0].entries.map(({ lang }) => lang)).toEqual([undefined, undefined]);
});

test("the first language's edition and a site with one language have no lang", async () => {
  const { en } = await editionsOf(files);
  // Its quote falls back to English.
  const { ko } = await editionsOf(files, "quote: { en: Onward }", "[ko]");
  expect(ko.owner.quote).toBe("Onward");
  expect(JSON.stringify([en, ko])).not.toMatch(/(lang|Lang)s?":/);
});
