import fc from "fast-check";
import { expect, test } from "vitest";
import { periodOf } from "./periods";

test.each([
  ["2019 to 2023", "2019", "2023"],
  ["2019-2023", "2019", "2023"],
  ["2019–23", "2019", "2023"],
  ["Aug. 2022 - July 2027", "2022-08", "2027-07"],
  ["2007-10-01 - 2010-05-31", "2007-10", "2010-05"],
  ["2023.09 ~ 2027.07", "2023-09", "2027-07"],
  ["Jun - Aug 2020", "2020-06", "2020-08"],
  ["März 2020 bis Okt. 2021", "2020-03", "2021-10"],
  ["janv. 2020 - aujourd'hui", "2020-01", undefined],
  ["2020년 2월 ~ 현재", "2020-02", undefined],
  ["March 2022 – Present", "2022-03", undefined],
  ["Since 2020", "2020", undefined],
  ["2020 -", "2020", undefined],
  ["2016", undefined, "2016"],
  ["2011-12", undefined, "2011-12"],
  ["Oct-20", undefined, "2020-10"],
  ["Summer 2020", undefined, "Summer 2020"],
  ["Nov - Feb 2020", undefined, "Nov - Feb 2020"],
  ["2019 - Spring 2020", undefined, "2019 - Spring 2020"],
  ["03/04/2020", undefined, "03/04/2020"],
])("%s is from %s to %s", (written, startDate, endDate) => {
  expect(periodOf(written)).toEqual({ startDate, endDate });
});

test("a period that names its end never becomes ongoing", () => {
  const date = fc.constantFrom("2019", "May 2020", "2021-03", "06/2022", "Fall 2023", "'24", "Q1");
  const between = fc.constantFrom("-", " - ", "–", " to ", " / ", ", ", " ~ ");
  fc.assert(
    fc.property(fc.tuple(date, between, date), (parts) => {
      expect(periodOf(parts.join("")).endDate).toMatch(/\d/);
    }),
    { seed: 1, numRuns: 400 },
  );
});
