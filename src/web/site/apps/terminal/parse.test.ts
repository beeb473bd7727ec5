import fc from "fast-check";
import { expect, test } from "vitest";
import { compilePattern, matchesGlob } from "./matching";
import { parse, quote } from "./parse";

const SEEDED = { seed: 1971, numRuns: 500 };
const textsOf = (line) =>
  parse(line).pipelines.map(({ commands }) =>
    commands.map((words) => words.map(({ text }) => text)),
  );
const textOf = (letters, maxLength = 8) =>
  fc.string({ unit: fc.constantFrom(...letters), maxLength, size: "max" });
const AWKWARD = [...`ab한😀 \t"'“”‘’|;&<>*\\-`];

test("any words, once quoted and joined by any signs, parse back to themselves", () => {
  const commands = fc.array(fc.array(textOf(AWKWARD), { minLength: 1, maxLength: 4 }), {
    minLength: 1,
    maxLength: 3,
  });
  const lines = fc.array(fc.record({ commands, needsSuccess: fc.boolean() }), {
    minLength: 1,
    maxLength: 3,
  });
  fc.assert(
    fc.property(lines, fc.constantFrom("", " ", "  "), (pipelines, gap) => {
      const line = pipelines.map(({ commands, needsSuccess }, index) => {
        const sign = index === 0 ? "" : needsSuccess ? "&&" : ";";
        return (
          sign +
          gap +
          commands.map((words) => words.map(quote).join(` ${gap}`)).join(`${gap}|${gap}`)
        );
      });
      expect(parse(line.join(gap)).pipelines).toEqual(
        pipelines.map(({ commands, needsSuccess }, index) => ({
          commands: commands.map((words) => words.map((text) => ({ text, isPattern: false }))),
          needsSuccess: needsSuccess && index > 0,
        })),
      );
    }),
    SEEDED,
  );
});

test("any line gives a named error, or commands that each have a name", () => {
  let parsed = 0;
  fc.assert(
    fc.property(
      textOf(
        AWKWARD.filter((letter) => letter !== "<"),
        14,
      ),
      (line) => {
        const { error, pipelines } = parse(line);
        parsed += pipelines?.length ?? 0;
        if (error) expect(["openQuote", "missingCommand", "readOnly"]).toContain(error);
        else
          expect(
            pipelines.every(({ commands }) => commands[0] && commands.every((words) => words[0])),
          ).toBe(true);
      },
    ),
    SEEDED,
  );
  expect(parsed).toBeGreaterThan(0);
});

test.each([
  ["  ;; ", []],
  [
    `grep "soft shadows"|wc -l`,
    [
      [
        ["grep", "soft shadows"],
        ["wc", "-l"],
      ],
    ],
  ],
  ["grep “soft shadows”", [[["grep", "soft shadows"]]]],
  [`echo a"b c"'d' R&D ''`, [[["echo", "ab cd", "R&D", ""]]]],
  ["cd photos\\seoul\\", [[["cd", "photos\\seoul\\"]]]],
])("%j is read as people mean it", (line, texts) => expect(textsOf(line)).toEqual(texts));

test.each([
  ["echo 'a", { error: "openQuote" }],
  ["ls |", { error: "missingCommand", sign: "|" }],
  ["&& ls", { error: "missingCommand", sign: "&&" }],
  ["ls && ; ls", { error: "missingCommand", sign: "&&" }],
  ["echo a > b", { error: "readOnly" }],
])("%j is refused", (line, result) => expect(parse(line)).toEqual(result));

test("globs and grep's patterns match as regular expressions would", () => {
  const patterns = fc
    .array(fc.constantFrom("a", "b", ".*"), { maxLength: 6 })
    .map((parts) => parts.join(""));
  fc.assert(
    fc.property(
      patterns,
      fc.constantFrom("", "^"),
      fc.constantFrom("", "$"),
      textOf("ab"),
      (body, start, end, text) => {
        const pattern = start + body + end;
        expect(compilePattern(pattern, false).find(text) !== undefined).toBe(
          new RegExp(pattern).test(text),
        );
        expect(matchesGlob(text, body.replaceAll(".*", "*"))).toBe(
          new RegExp(`^${body}$`).test(text),
        );
      },
    ),
    SEEDED,
  );
});
