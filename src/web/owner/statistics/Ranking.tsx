import form from "../form.module.css";
import { formatCount, words } from "../site";
import styles from "./Ranking.module.css";
import { useShowMore } from "./useShowMore";

const SHOWN_FIRST = 10;

/** A bar chart of names and counts. `rows` must be sorted, largest first. */
export function Ranking({ rows }: { rows: { name: string; count: number }[] }) {
  const { shown, showMore } = useShowMore(rows, SHOWN_FIRST);
  const [top] = rows;
  if (!top) return <p className={form.empty}>{words.nothingYet}</p>;
  return (
    <>
      <ol className={styles.ranking}>
        {shown.map(({ name, count }) => (
          <li key={name}>
            <bdi>{name}</bdi> <b>{formatCount(count)}</b>
            <span>
              <i style={{ width: `${(100 * count) / top.count}%` }} />
            </span>
          </li>
        ))}
      </ol>
      {showMore}
    </>
  );
}
