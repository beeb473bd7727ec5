import fc from "fast-check";
import { afterAll, expect, test } from "vitest";
import { parse } from "yaml";
import { z } from "zod";
import { load, problemsOf } from "../../../test/content";
import { removeFolders } from "../../../test/folders";
import { editorSchema } from "../schema/editorSchema";
import { readColor } from "./readColor";

afterAll(removeFolders);

const withSkin = (value: string) => load({ "hompy.yaml": `quote: Hello\nskin: ${value}\n` });

test.each([
  ['"#aa3366"', "#aa3366"],
  ["'#A36' # mine", "#aa3366"],
  ["AA3366", "#aa3366"],
  ['"#aa3366ff"', "#aa3366"],
  ['"#aa3366;"', "#aa3366"],
  ["336699", "#336699"],
  ["003366", "#003366"],
  ["123e45", "#123e45"],
  ["000", "#000000"],
  ["teal", "#008080"],
  ["RebeccaPurple", "#663399"],
  ["hot pink", "#ff69b4"],
  ["mintcream", "#f5fffa"],
  ["rgb(170, 51, 102)", "#aa3366"],
  ["RGBA(170 51 102 / 100%)", "#aa3366"],
  ["rgb(300 0 0)", "#ff0000"],
  ["hsl(180deg 100% 25%)", "#008080"],
  ["oklch(100% 0 none)", "#ffffff"],
  ["oklch(0.628 0.4 29.23)", "#ff0000"],
])("skin: %s has the cover %s", async (value, cover) => {
  const result = await withSkin(value);
  expect(problemsOf(result)).toEqual([]);
  expect(result.content.site.skin.cover).toBe(cover);
});

test.each([
  ["Mint", "mint"],
  ["", "sky"],
  ["# add one later", "sky"],
])("skin: %s is the ready-made %s", async (value, name) => {
  const result = await withSkin(value);
  expect(problemsOf(result)).toEqual([]);
  expect(result.content.site.skin).toBe(name);
});

test.each([
  ["mnit", 'Did you mean "mint"?'],
  ["turqoise", 'Did you mean "turquoise"?'],
  ["plaid", '"midnight" or a colour such as "#aa3366", found "plaid".'],
  ["constructor", 'found "constructor".'],
  ['"#aa336"', "A hex code has 3 or 6 digits"],
  ["aa33g6", "each from 0 to 9 or a to f."],
  ["rgb(170, 51)", "Write it like rgb(170 51 102)."],
  ["oklch(0.5 1e999 0)", "Write it like oklch("],
  ['"#aa336680"', 'Without its transparency, this is "#aa3366".'],
  ["rgba(170, 51, 102, 0.5)", 'Without its transparency, this is "#aa3366".'],
  ["transparent", "Expected a colour that is not transparent"],
  ["[red, blue]", "found a list."],
])("skin: %s is an error on its line", async (value, message) => {
  const [problem, ...others] = problemsOf(await withSkin(value));
  expect(problem).toMatch(/^hompy.yaml:2 error: skin: /);
  expect(problem).toContain(message);
  expect(others).toEqual([]);
});

test.each(["#aa3366", "   #aa3366", "#aa3366 # mine"])(
  "skin: %s is a comment, and the warning shows how to write it",
  async (value) => {
    expect(problemsOf(await withSkin(value))).toEqual([
      'hompy.yaml:2 warning: YAML reads #aa3366 as a comment, so it is not used. Write it with its quotes: "#aa3366".',
    ]);
  },
);

test("a function with any arguments is a hex code or no colour", () => {
  const part = fc.constantFrom(..."0 1 -5 50% 400 1e9 none 2turn 3px / , ( ) #".split(" "));
  const name = fc.constantFrom("rgb(", "hsl(", "oklch(", "lab(", "color(", "color(display-p3 ");
  const written = fc.tuple(name, fc.array(part, { maxLength: 5 }));
  fc.assert(
    fc.property(written, ([start, parts]) => {
      expect(readColor(`${start}${parts.join(" ")})`)?.hex ?? "#000000").toMatch(/^#[\da-f]{6}$/);
    }),
    { seed: 2004, numRuns: 2000 },
  );
});

test.each(["mint", "teal", '"#A36"', "aa3366", "003366", "hsl(334 54% 43%)"])(
  "an editor accepts skin: %s",
  (value) => {
    expect(z.fromJSONSchema(editorSchema()).safeParse(parse(`skin: ${value}`)).success).toBe(true);
  },
);
