import { useState } from "react";
import { Button } from "../Button";
import form from "../form.module.css";
import { formatCount, words } from "../site";
import styles from "./Ranking.module.css";

const SHOWN_FIRST = 10;

/** Names with their counts, largest first, each with a progress bar's green blocks. */
export function Ranking({ rows }: { rows: { name: string; count: number }[] }) {
  const [isWhole, setWhole] = useState(false);
  const [top] = rows;
  if (!top) return <p className={form.empty}>{words.nothingYet}</p>;
  return (
    <>
      <ol className={styles.ranking}>
        {rows.slice(0, isWhole ? undefined : SHOWN_FIRST).map(({ name, count }) => (
          <li key={name}>
            <bdi>{name}</bdi> <b>{formatCount(count)}</b>
            <span>
              <i style={{ width: `${(100 * count) / top.count}%` }} />
            </span>
          </li>
        ))}
      </ol>
      {!isWhole && rows.length > SHOWN_FIRST && (
        <Button onClick={() => setWhole(true)}>{words.showMore}</Button>
      )}
    </>
  );
}
