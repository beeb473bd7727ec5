// The rule: every fact of a resume is shown as written, or `hompy check` names it.
import fc from "fast-check";
import { Parser } from "htmlparser2";
import { afterAll, beforeAll, expect, test } from "vitest";
import { stringify } from "yaml";
import { folderWith, removeFolders } from "../../test/folders";
import { textIn } from "../../test/publishing";
import { loadSite } from "../content/loadSite";
import { jsonSchemaOf } from "../content/schema/jsonSchema";
import { resumeSchema } from "../content/schema/resume";
import { CATALOGS, pickGroups } from "../model/i18n/words";
import { pagesOf, tabsAmong } from "../model/pages/pages";
import { RESUME_FORMATS } from "../model/resume/design";
import { shellOf } from "../model/site/shell";
import { loadChunks, renderApp } from "../web/site/render";

beforeAll(() => loadChunks(["classicDesktop", "book", "tabs", "mobile"]));
afterAll(removeFolders);

const WITHHELD = ["address", "postalCode", "for"];
/** Each resume is written in every format, in one of these designs. */
const DESIGNS = ["sans", "serif"].flatMap((style) => [{ style }, { style, pages: 1 }]);
const NO_FACTS = [
  "only",
  "hiddenBy",
  "slug",
  "app",
  "video",
  "featured",
  "cover",
  "pictures",
  "$schema",
  "meta",
  "image",
];
const SPELLINGS = [
  "",
  "A*A*B",
  "2*3*4",
  "C:\\a\\_b",
  "a_b_c",
  "__x__",
  "R&D",
  "Map<K,V>",
  "#1",
  "3.60",
  "x**2",
  "*.ts",
  "한글",
  "naïve",
  '"q"',
  "{name}",
  "$&",
  "50%",
];
/** How prose may carry a fact. */
const SETTINGS = [
  "@",
  "**@ b**",
  "- a\n  - @",
  "```\n# @\n```",
  "<p><i>a</i> @</p>",
  "1. @",
  "<ul><li>@</li></ul>",
  "## @",
];

/** A custom section needs a title and something under it, and a tagged highlight its text. */
const isNeeded = (name, properties) =>
  name === "text" || (/^(title|summary)$/.test(name) && "entries" in properties);

/** A resume of holes, with any of the schema's keys, and now and then one that it lacks. */
function holesLike({ properties, items, format, anyOf }, key) {
  if (anyOf) return fc.oneof(...anyOf.map((one) => holesLike(one, key)));
  if (items) return fc.array(holesLike(items, key), { minLength: 1, maxLength: 2 });
  if (!properties) {
    const setting = format === "prose" ? fc.constantFrom(...SETTINGS) : fc.constant("@");
    return fc.record({
      hole: fc.constant({ key, format }),
      spelling: fc.constantFrom(...SPELLINGS),
      setting,
    });
  }
  const fields = Object.entries({ ...properties, sideNote: {} })
    .filter(([name]) => !NO_FACTS.includes(name))
    .map(([name, outline]) => [
      name,
      isNeeded(name, properties)
        ? holesLike(outline, name)
        : fc.option(holesLike(outline, name), { nil: undefined, freq: 3 }),
    ]);
  return fc.record(Object.fromEntries(fields));
}

/** Fills each hole with a fact that stands nowhere else. */
function filled(holes) {
  const facts = [];
  function write({ hole: { key, format }, spelling, setting }) {
    const id = `Zq${facts.length}z`;
    const year = String(1900 + facts.length);
    const isLink = format === "link" || key === "github";
    const fact =
      format === "date" ? year : isLink ? `example.org/${id}` : `${id} ${spelling}`.trim();
    facts.push({ key, fact });
    return setting.replace("@", () => fact);
  }
  const text = JSON.stringify({ ...holes, basics: { ...holes.basics, name: "Ada" } }, (_, value) =>
    value?.hole ? write(value) : value,
  );
  return { resume: JSON.parse(text), facts };
}

/** What each layout shows or links to. The Resume tab is left out, since it would hide a gap. */
function layoutsOf(site) {
  const shown = { desktop: "", mobile: "" };
  const words = pickGroups(site.words, Object.keys(CATALOGS));
  for (const page of tabsAmong(pagesOf(site)).filter(({ kind }) => kind !== "resume")) {
    let layout = "desktop";
    const parser = new Parser({
      onopentag(_, attributes) {
        layout = attributes["data-layout"] ?? layout;
        if (attributes.href) shown[layout] += attributes.href + (attributes["aria-label"] ?? "");
      },
      ontext(text) {
        shown[layout] += text;
      },
    });
    parser.end(
      renderApp({ shell: shellOf(site), page, resume: site.resume, words, chunks: {}, styles: [] })
        .markup,
    );
  }
  return shown;
}

const unspaced = (text) => text.replace(/\s/g, "");

test.each([
  ["resume.json", JSON.stringify, "en"],
  ["resume.yaml", stringify, "ko"],
])(
  "each fact of a generated %s is in both layouts and every format, or is named",
  async (file, write, language) => {
    const keysSeen = new Set();
    let run = 0;
    await fc.assert(
      fc.asyncProperty(holesLike(jsonSchemaOf(resumeSchema)), async (holes) => {
        const { resume, facts } = filled(holes);
        const folder = folderWith({ [file]: write(resume), "hompy.yaml": `language: ${language}` });
        const { content, diagnostics } = await loadSite(folder);
        const said = diagnostics.map(({ message }) => message).join("\n");
        const printable = { ...content.pdf, design: DESIGNS[run++ % DESIGNS.length] };
        const places = layoutsOf(content.site);
        for (const format of RESUME_FORMATS) places[format] = await textIn(format, printable);
        for (const [place, text] of Object.entries(places)) {
          const shown = unspaced(text);
          const wrong = facts.filter(({ key, fact }) => {
            keysSeen.add(key);
            if (key === "sideNote") return !said.includes("sideNote: JSON Resume has no such");
            return shown.includes(unspaced(fact)) === WITHHELD.includes(key);
          });
          expect({ place, wrong }).toEqual({ place, wrong: [] });
        }
      }),
      { seed: 2004, numRuns: 40, endOnFailure: true },
    );
    expect([...keysSeen]).toEqual(
      expect.arrayContaining([...WITHHELD, "level", "username", "subtitle", "text", "sideNote"]),
    );
  },
);

test("a page whose screen is not loaded stops the build", () => {
  const render = () => renderApp({ shell: {}, page: { kind: "notFound" } });
  expect(render).toThrow("The screen stopScreen is not loaded");
});
