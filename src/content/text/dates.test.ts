import { expect, test } from "vitest";
import { builtInWordsOf } from "../../model/i18n/words";
import { formatPeriod } from "./dates";

const english = builtInWordsOf("en");

test.each([
  ["2020", "2021", "2020-2021"],
  ["2020-01-01", "2021-12", "Jan 2020 - Dec 2021"],
  ["2019", undefined, "2019 - Present"],
  [undefined, "2024-05", "May 2024"],
  ["2022", "2022", "2022"],
  ["08-12-2016", "2020-13", "08-12-2016 - 2020-13"],
  ["Mar-2018", "24-06-2018", "Mar 2018 - Jun 2018"],
  ["September 3rd, 2018", "06/2019", "Sep 2018 - Jun 2019"],
  ["2019.03", "2020년 2월", "Mar 2019 - Feb 2020"],
  ["2019年4月", "現在", "Apr 2019 - Present"],
  ["2020-01-01T00:00:00Z", "current", "Jan 2020 - Present"],
  ["Summer 2019", "2020", "Summer 2019 - 2020"],
  [undefined, undefined, undefined],
])("%s to %s", (startDate, endDate, shown) => {
  expect(formatPeriod({ startDate, endDate }, english)).toBe(shown);
});
