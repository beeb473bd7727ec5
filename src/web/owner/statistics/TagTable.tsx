import { useState } from "react";
import { fill } from "../../../model/i18n/fill";
import type { TagTotal } from "../../../model/visits/insights";
import { Button } from "../Button";
import { focusOnMount } from "../focusOnMount";
import form from "../form.module.css";
import type { TabProps } from "../session";
import { formatCount, formatPastDay, words } from "../site";
import styles from "./TagTable.module.css";
import { useShowMore } from "./useShowMore";

const SHOWN_FIRST = 10;

interface ConfirmationProps {
  tag: TagTotal;
  onClear(): Promise<unknown>;
  onClose(): void;
}

/** Cancel has the focus, and Clear is away from the button that opened this: no slip clears a tag. */
function Confirmation({ tag, onClear, onClose }: ConfirmationProps) {
  const [isClearing, setClearing] = useState(false);
  async function clear(): Promise<void> {
    if (isClearing) return;
    setClearing(true);
    await onClear();
    onClose();
  }
  return (
    <tr className={styles.confirmation} onKeyDown={({ key }) => key === "Escape" && onClose()}>
      <td colSpan={5}>
        <p id="clearing">{fill(words.clearWarning, { tag: tag.name })}</p>
        <div className={form.row}>
          <Button aria-disabled={isClearing || undefined} onClick={clear}>
            {words.clear}
          </Button>
          <Button isDefault ref={focusOnMount} aria-describedby="clearing" onClick={onClose}>
            {words.cancel}
          </Button>
        </div>
      </td>
    </tr>
  );
}

export function TagTable({ session, state }: TabProps) {
  const { tags = [], days } = state.report;
  const { shown, showMore } = useShowMore(tags, SHOWN_FIRST);
  const [confirming, setConfirming] = useState<string>();
  if (shown.length === 0) return <p className={form.empty}>{words.noTags}</p>;

  const dayOf = (day: string) => (
    <time dateTime={day}>{formatPastDay(day, days.at(-1)?.day ?? "")}</time>
  );
  const row = ({ name, visits, resumes, lastDay, lastResumeDay }: TagTotal) => (
    <tr>
      <th scope="row">
        <bdi>{name}</bdi>
      </th>
      <td>{formatCount(visits)}</td>
      <td>
        {lastResumeDay ? (
          <>
            <b>
              {words.opened}
              {resumes > 1 && ` ×${formatCount(resumes)}`}
            </b>{" "}
            {dayOf(lastResumeDay)}
          </>
        ) : (
          <span className={form.empty}>{words.notYet}</span>
        )}
      </td>
      <td>{dayOf(lastDay)}</td>
      <td className={styles.clear}>
        <button
          type="button"
          aria-label={`${words.clear}: ${name}`}
          aria-expanded={name === confirming}
          title={words.clear}
          data-focus-fallback
          onClick={() => setConfirming(name)}
        >
          <svg viewBox="0 0 12 12" aria-hidden="true">
            <path d="m2 2 8 8m0-8-8 8" />
          </svg>
        </button>
      </td>
    </tr>
  );

  const projectsRow = ({ projects }: TagTotal) =>
    projects && (
      <tr className={styles.projects}>
        <td colSpan={5}>
          <span>{words.projectsOpened}</span>
          <ul>
            {projects.map(({ name, count, lastDay }) => (
              <li key={name}>
                <bdi>{name}</bdi>
                {count > 1 && ` ×${formatCount(count)}`} {dayOf(lastDay)}
              </li>
            ))}
          </ul>
        </td>
      </tr>
    );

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
            <td />
          </tr>
        </thead>
        {shown.map((tag) => (
          <tbody key={tag.name}>
            {row(tag)}
            {projectsRow(tag)}
            {tag.name === confirming && (
              <Confirmation
                tag={tag}
                onClear={() => session.clearTag(tag)}
                onClose={() => setConfirming(undefined)}
              />
            )}
          </tbody>
        ))}
      </table>
      {showMore}
    </>
  );
}
