import { type PointerEvent, useState } from "react";
import { fill } from "../../../model/i18n/fill";
import form from "../form.module.css";
import { formatCount, formatDay, words } from "../site";
import styles from "./DayChart.module.css";

interface DayChartProps {
  label: string;
  days: { day: string; count: number }[];
}

/** Rounds up the y axis's maximum, so that the grid lines fall on simple values. */
function axisMaxOf(most: number): number {
  const step = 10 ** Math.floor(Math.log10(Math.max(most, 1)));
  return Math.round(
    ((step > 1 ? [1, 1.4, 2, 3, 4, 6, 8] : [4, 6, 8]).find((one) => one * step >= most) ?? 10) *
      step,
  );
}

/** An invisible range input lets keyboard and screen reader users step through the days. */
export function DayChart({ label, days }: DayChartProps) {
  const [chosen, choose] = useState<string>();
  const index = days.findIndex(({ day }) => day === chosen);
  const position = index < 0 ? days.length - 1 : index;
  const [first, current, last] = [days[0], days[position], days.at(-1)];
  if (!first || !current || !last) return null;
  const axisMax = axisMaxOf(Math.max(...days.map(({ count }) => count)));
  const sum = days.reduce((all, { count }) => all + count, 0);

  if (sum === 0) return <p className={form.empty}>{words.nothingYet}</p>;

  function point({ currentTarget, clientX }: PointerEvent): void {
    const { left, width } = currentTarget.getBoundingClientRect();
    const under = days[Math.floor(((clientX - left) / width) * days.length)];
    if (under) choose(under.day);
  }

  return (
    <div className={styles.monitor}>
      <div className={styles.readout}>
        <p className={styles.current}>
          {formatDay(current.day)} <b>{formatCount(current.count)}</b>
        </p>
        <p>
          {fill(words.days, { count: days.length })} <b>{formatCount(sum)}</b>
        </p>
      </div>
      <div
        className={styles.plot}
        data-dense={days.length > 45 || undefined}
        onPointerDown={point}
        onPointerMove={point}
      >
        {days.map(({ day, count }) => (
          <span key={day} data-current={day === current.day || undefined}>
            {count > 0 && <i style={{ height: `${(100 * count) / axisMax}%` }} />}
          </span>
        ))}
        <input
          type="range"
          aria-label={label}
          aria-valuetext={`${formatDay(current.day)}: ${current.count}`}
          max={days.length - 1}
          value={position}
          onChange={({ target }) => choose(days[target.valueAsNumber]?.day)}
        />
      </div>
      <div className={styles.scale} aria-hidden="true">
        <span>{formatCount(axisMax)}</span>
        <span>{formatCount(axisMax / 2)}</span>
        <span>0</span>
      </div>
      <div className={styles.axis} aria-hidden="true">
        <span>{formatDay(first.day)}</span>
        <span>{formatDay(last.day)}</span>
      </div>
    </div>
  );
}
