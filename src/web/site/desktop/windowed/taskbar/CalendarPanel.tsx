import { useState } from "react";
import { fill } from "../../../../../model/i18n/fill";
import { useView, useWords } from "../../../runtime/context";
import controls from "../../../ui/controls.module.css";
import { GlyphButton } from "../../../ui/Glyph";
import { LEFT, RIGHT } from "../../../ui/glyphs";
import styles from "./TrayPanel.module.css";

const WEEK = [0, 1, 2, 3, 4, 5, 6];
/** Always six rows, so that the buttons do not shift from month to month. */
const WEEKS = [0, 1, 2, 3, 4, 5];

/** A month in the visitor's time zone. Weeks start on Sunday, as in the diary. */
export function CalendarPanel() {
  const words = useWords("panels");
  const { language } = useView().page;
  const [offset, setOffset] = useState(0);
  const today = new Date();
  const first = new Date(today.getFullYear(), today.getMonth() + offset, 1, 12);
  const dayAt = (week: number, weekday: number) =>
    new Date(first.getFullYear(), first.getMonth(), 1 - first.getDay() + 7 * week + weekday, 12);
  const format = (day: Date, options: Intl.DateTimeFormatOptions) =>
    day.toLocaleDateString(language, options);
  const month = format(first, { year: "numeric", month: "long" });
  return (
    <section className={styles.panel} aria-label={words.calendar}>
      <div className={styles.month}>
        <GlyphButton
          label={words.previousMonth}
          glyph={LEFT}
          onClick={() => setOffset(offset - 1)}
        />
        <strong aria-live="polite">{month}</strong>
        <GlyphButton label={words.nextMonth} glyph={RIGHT} onClick={() => setOffset(offset + 1)} />
      </div>
      <table className={styles.days} aria-label={month}>
        <thead>
          <tr>
            {WEEK.map((weekday) => (
              <th key={weekday} scope="col">
                {format(dayAt(0, weekday), { weekday: "short" })}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {WEEKS.map((week) => (
            <tr key={week}>
              {WEEK.map((weekday) => dayAt(week, weekday)).map((day) => (
                <td
                  key={day.getDay()}
                  aria-current={day.toDateString() === today.toDateString() ? "date" : undefined}
                  data-outside={day.getMonth() !== first.getMonth() || undefined}
                >
                  {day.getDate()}
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
      <button type="button" className={controls.button} onClick={() => setOffset(0)}>
        {fill(words.thisMonth, { date: format(today, { dateStyle: "medium" }) })}
      </button>
    </section>
  );
}
