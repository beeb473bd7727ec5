import { fill } from "../../../model/i18n/fill";
import { Button } from "../Button";
import form from "../form.module.css";
import type { TabProps } from "../session";
import { words } from "../site";

const PERIODS = [7, 30, 90];

export function PeriodBar({ session, state }: TabProps) {
  return (
    <div className={form.toolbar}>
      <span className={form.grows}>{words.period}</span>
      {PERIODS.map((count) => (
        <Button
          key={count}
          aria-pressed={count === state.report.days.length}
          onClick={() => session.showDays(count)}
        >
          {fill(words.days, { count })}
        </Button>
      ))}
    </div>
  );
}
