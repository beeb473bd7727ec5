import { type Insight, tagTotalsOf } from "../../../model/visits/insights";
import form from "../form.module.css";
import { formatCount, formatDay, words } from "../site";
import styles from "./TagTable.module.css";
import { useShowMore } from "./useShowMore";

const SHOWN_FIRST = 6;

export function TagTable({ insights }: { insights: Insight[] }) {
  const { shown, showMore } = useShowMore(tagTotalsOf(insights), SHOWN_FIRST);
  if (shown.length === 0) return <p className={form.empty}>{words.noTags}</p>;
  return (
    <>
      <table className={styles.table}>
        <thead>
          <tr>
            {[words.tag, words.visits, words.resume, words.lastSeen].map((heading) => (
              <th key={heading} scope="col">
                {heading}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {shown.map(({ name, visits, resumes, lastDay }) => (
            <tr key={name}>
              <th scope="row">
                <bdi>{name}</bdi>
              </th>
              <td>{formatCount(visits)}</td>
              <td>
                {resumes === 0 ? (
                  <span className={form.empty}>{words.notYet}</span>
                ) : (
                  <b>
                    {words.opened}
                    {resumes > 1 && ` ×${formatCount(resumes)}`}
                  </b>
                )}
              </td>
              <td>{formatDay(lastDay)}</td>
            </tr>
          ))}
        </tbody>
      </table>
      {showMore}
    </>
  );
}
