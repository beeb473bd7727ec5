import type { FieldMap } from "../../content/syntax/fieldMap";
import type { Period } from "../../content/text/dates";
import type { ResumeDraft } from "../draft";
import { periodBetween, periodOf } from "../periods";

const EXPECTED = /\bexpected:? /i;

/** Version 6 has structured dates, which are preferred to the localized text beside them. */
export function readDates(draft: ResumeDraft, fields: FieldMap): Period {
  const [dates, text] = [fields.group("dates"), fields.text("date", "period")];
  const [start, end, custom] = ["start", "end", "raw"].map((key) => dates.text(key));
  const isOngoing = dates.text("present") === "true";
  const leaveOutExpected = () => draft.leaveOut("noPlace", 'the word "Expected" before a date');

  // Custom text is printed in place of the structured dates.
  if (custom || !(start ?? end ?? isOngoing)) {
    const written = custom ?? text;
    const period = periodOf(written?.replace(EXPECTED, ""));
    if (!EXPECTED.test(written ?? "")) return period;
    if (!/^\d{4}(-\d\d)?$/.test(period.endDate ?? "")) return periodOf(written);
    leaveOutExpected();
    return period;
  }
  if (isOngoing) return periodBetween(start, "Present");
  if (end && dates.text("expected") === "true") leaveOutExpected();
  return end ? periodBetween(start, end) : periodBetween(undefined, start);
}
