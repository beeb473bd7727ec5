import { readFileSync } from "node:fs";
import { afterAll, describe, expect, test } from "vitest";
import { parse } from "yaml";
import { z } from "zod";
import { load, loadResume, problemsOf, siteOf } from "../../test/content";
import { removeFolders } from "../../test/folders";
import { nonEmpty } from "../../test/nonEmpty";
import { builtInWordsOf, CATALOGS } from "../model/i18n/words";
import { editorSchema } from "./schema/editorSchema";

afterAll(removeFolders);

const [english, korean] = [builtInWordsOf("en"), builtInWordsOf("ko")];

test.each([
  ["quote: a\nstatsu: b", '2 error: statsu: There is no such setting. Did you mean "status"?'],
  ["theme: mint", '1 error: theme: There is no such setting. Did you mean "skin"?'],
  ["music:\n  titel: a", '2 error: music.titel: There is no such setting. Did you mean "title"?'],
  [
    "words: { logoff: a, logOf: b }",
    'words.logOf: There is no such setting. Did you mean "logOff"?',
  ],
  ["zebra: 1", "The keys here are: url, language, languages, skin"],
  ["skin: mnit", 'found "mnit". Did you mean "mint"?'],
  [
    "progressBars:\n- label: a\n  percent: 101",
    '3 error: progressBars[0].percent: Expected a number from 0 to 100, found "101".',
  ],
  ["progressBars: [{ percent: 1 }]", "progressBars[0].label: This is missing. Add it, as text."],
  ["guestbook: maybe", 'guestbook: Expected true or false, found "maybe".'],
  ["room: kitchen", "room: Expected true, false, one of study, bedroom, lab, or {"],
  ["room: { avatar: robto }", 'found "robto". Did you mean "robot"?'],
  [`room: { speech: ${"a".repeat(81)} }`, "room.speech: Expected text of up to 80 characters"],
  ["counter: firestore", 'Expected "server", "off" or { firestore:'],
  [
    "counter:\n  firestore:\n    apiKey: k",
    "2 error: counter.firestore.projectId: This is missing.",
  ],
  ["counter: { firestore: { projectId: a/b } }", "projectId: Expected a Firebase project's ID"],
  ["counter: { firestore: { projectId: a, endpoint: 'https://a;b' } }", "endpoint: Expected a web"],
  ["url: example.com/a b", "url: Expected a web address"],
  ["words: { months: a b c }", "Expected twelve names"],
  ["words: { homeTitle: '{nmae}' }", "Expected text with no {slot} but {name}"],
])("%j is an error that says how to mend it", async (settings, message) => {
  const result = await load({ "hompy.yaml": settings });
  expect(problemsOf(result)).toEqual([expect.stringContaining(message)]);
  expect(result.content).toBeUndefined();
});

test("the mobile page's list picks, orders and renames, and warns of what it leaves out", async () => {
  const result = await loadResume(
    { work: [{ name: "Lab" }], awards: ["Prize"], skills: [{ name: "Tools", keywords: ["vi"] }] },
    "mobileSections: [tools, { from: work, title: Jobs }]",
  );
  expect(result.content.site.resume.mobileSections.map(({ title }) => title)).toEqual([
    "Tools",
    "Jobs",
  ]);
  expect(problemsOf(result)).toEqual([expect.stringContaining("leaves out: awards.")]);
});

test("Firestore needs only a project's ID", async () => {
  expect((await siteOf({}, "counter: { firestore: { projectId: mine } }")).counter).toEqual({
    projectId: "mine",
    endpoint: "https://firestore.googleapis.com",
    geoUrl: "https://ipapi.co/",
  });
});

describe("words", () => {
  test("Korean fills the same slots as English", () => {
    const slots = (words) =>
      Object.entries(words).map(([key, word]) => [
        key,
        `${word.other ?? word}`.match(/\{\w+\}/g)?.sort(),
      ]);
    expect(Object.fromEntries(slots(korean))).toEqual(Object.fromEntries(slots(english)));
  });

  test("no key is in two groups", () => {
    expect(Object.values(CATALOGS).flatMap(Object.keys)).toEqual(Object.keys(english));
  });

  test.each(["a b c d e f g h i j k l", "[a, b, c, d, e, f, g, h, i, j, k, l]"])(
    "months can be written as %s",
    async (months) => {
      expect((await siteOf({}, `words: { months: ${months} }`)).words.months).toEqual([
        ..."abcdefghijkl",
      ]);
    },
  );

  test("the language sets the words and the dates, and any word can be the owner's", async () => {
    const site = await siteOf(
      { work: [{ name: "Lab", startDate: "2020-03" }] },
      "language: Korean\nwords: { start: 출발 }",
    );
    expect(site).toMatchObject({ language: "ko", words: { ...korean, start: "출발" } });
    expect(site.resume.history[0].entries[0].dates).toBe("2020년 3월 - 현재");
  });

  test("a language that Hompy lacks gets English, with a warning", async () => {
    const result = await load({ "hompy.yaml": "language: de" });
    expect(result.content.site).toMatchObject({ language: "de", words: english });
    expect(problemsOf(result)).toEqual([expect.stringContaining('has no "de"')]);
  });
});

describe("the schema for editors", () => {
  const schema = JSON.parse(readFileSync("dist/hompy.schema.json", "utf8"));
  const accepts = (yaml) => z.fromJSONSchema(schema).safeParse(parse(yaml)).success;

  test("ships with the package", () => {
    expect(schema).toEqual(editorSchema());
  });

  test("accepts the examples, and the starter with every line switched on", () => {
    const starter = readFileSync("src/cli/init/starter/hompy.yaml", "utf8");
    expect(accepts(readFileSync("site/hompy.yaml", "utf8"))).toBe(true);
    expect(accepts(readFileSync("examples/deluxe/hompy.yaml", "utf8"))).toBe(true);
    expect(accepts("room: true")).toBe(true);
    expect(accepts(starter.replace(/^# (?=\w+:| {2})/gm, ""))).toBe(true);
  });

  test.each([
    "statsu: a",
    "skin: plaid",
    "bootSeconds: 601",
    "music: { titel: a }",
    "skin: { ko: mint }",
  ])("marks %j", (yaml) => expect(accepts(yaml)).toBe(false));

  test("the reference page lists each of its keys and each word", () => {
    const page = readFileSync("docs/settings.md", "utf8");
    const keys = [schema.properties, english].flatMap((one) => nonEmpty(Object.keys(one)));
    expect(keys.filter((key) => !page.includes(`\`${key}\``))).toEqual([]);
  });
});
