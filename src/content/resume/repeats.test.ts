import { expect, test } from "vitest";
import { withheldNote } from "../../model/build/problems";
import { withoutRepeats } from "./repeats";

const warning = (file, line) => ({ severity: "warning", file, line, message: "A form." });

test("a warning in four files becomes one that names them all", () => {
  const all = [warning("a", 1), warning("b", 2), warning("b", 9), warning("c", 3), warning("d")];
  expect(withoutRepeats(all)).toEqual([
    { ...all[0], message: "A form. (5 times, in 4 files: a:1, b:2,9, c:3, d)" },
  ]);
  expect(withoutRepeats(all.slice(0, 4)).map(({ message }) => message)).toEqual([
    "A form.",
    "A form. (2 times, on lines 2, 9)",
    "A form.",
  ]);
});

test("withheld notes and errors are never merged", () => {
  const all = [..."abcde"].flatMap((file) => [
    withheldNote(file, "a draft"),
    { ...warning(file), severity: "error" },
  ]);
  expect(withoutRepeats(all)).toEqual(all);
});
