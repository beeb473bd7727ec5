import fc from "fast-check";
import { expect, test, vi } from "vitest";
import { countCharacters } from "../text/characters";
import { checkDraft } from "./guestbook";

const draft = (fields) => ({ name: "Ada", message: "Hi", avatar: "cat", ...fields });
const marks = (count) => "\u0301\u0323".repeat(count / 2);

test("characters are counted as by one pass over the whole text", () => {
  const characters = [
    "x",
    " ",
    "\n",
    "한",
    "한".normalize("NFD"),
    "🇰🇷",
    "👍🏽",
    "👨‍👩‍👧",
    "क्षि",
    "ệ",
  ];
  const longest = ["👩🏽‍❤️‍💋‍👨🏻", "🏴󠁧󠁢󠁳󠁣󠁴󠁿", `a${marks(14)}`];
  const texts = fc.array(fc.constantFrom(...characters, ...longest), {
    maxLength: 300,
    size: "max",
  });
  fc.assert(
    fc.property(texts, fc.nat(400), (parts, max) => {
      const text = parts.join("");
      const whole = [...new Intl.Segmenter().segment(text)].length;
      expect(countCharacters(text, max)).toBe(Math.min(whole, max + 1));
    }),
    { seed: 2004, numRuns: 300 },
  );
});

test.each([
  ["letters", (size) => "x".repeat(size)],
  ["flags", (size) => "🇰🇷".repeat(size)],
  ["marks on one letter", (size) => `a${marks(size)}`],
  ["marks between control characters", (size) => `a${"\u0301\0\u0323\0".repeat(size)}`],
  ["joined emoji", (size) => "👩\u200d".repeat(size)],
])("the limit bounds the work on a message of %s", (_, textOf) => {
  const segment = vi.spyOn(Intl.Segmenter.prototype, "segment");
  const normalize = vi.spyOn(String.prototype, "normalize");
  function segmentedOf(size) {
    segment.mockClear();
    expect(checkDraft(draft({ message: textOf(size) }))).toBe("guestbookLongMessage");
    return segment.mock.calls.flat().join("").length;
  }
  expect(segmentedOf(100_000)).toBe(segmentedOf(1000));
  expect(normalize.mock.contexts.map(String)).toEqual(["Ada", "Ada"]);
});

test("a heap of marks is too long a name, however it is spread", () => {
  for (const name of [`a${marks(3900)}`, `a${marks(96)}`.repeat(40)]) {
    expect(checkDraft(draft({ name }))).toBe("guestbookLongName");
  }
  const name = "Nguyễn Thị Ánh".normalize("NFD");
  expect(checkDraft(draft({ name }))).toEqual(draft({ name: name.normalize() }));
});
