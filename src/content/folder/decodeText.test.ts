import fc from "fast-check";
import { expect, test } from "vitest";
import { decodeText } from "./decodeText";

const ENCODERS = {
  "UTF-8": (text) => Buffer.from(text),
  "UTF-16LE": (text) => Buffer.from(text, "utf16le"),
  "UTF-16BE": (text) => Buffer.from(text, "utf16le").swap16(),
};

test.each(Object.entries(ENCODERS))("any text survives %s, with or without a mark", (_, encode) => {
  const anyText = fc.string({ unit: "binary" });
  fc.assert(
    fc.property(fc.constantFrom("{\n", "# ", "ba"), anyText, (start, rest) => {
      expect(decodeText(encode(start + rest))).toBe(start + rest);
      expect(decodeText(encode(`\uFEFF가${rest}`))).toBe(`가${rest}`);
    }),
    { seed: 1 },
  );
});

test.each(["", "a", "이름: 하늘"])("%j is UTF-8", (text) => {
  expect(decodeText(Buffer.from(text))).toBe(text);
});

test("a legacy encoding is refused, and not guessed", () => {
  expect(() => decodeText(Buffer.from("name: José", "latin1"))).toThrow(TypeError);
});
