import type { StoredEntry } from "../../../model/guestbook/guestbook";
import { fill } from "../../../model/i18n/fill";
import { Button } from "../Button";
import type { OwnerSession } from "../session";
import { words } from "../site";
import { ReplyForm } from "./ReplyForm";
import styles from "./SelectionBar.module.css";

interface SelectionBarProps {
  session: OwnerSession;
  entries: StoredEntry[];
  draft: string | undefined;
  onDraft(text: string | undefined): void;
  onDone(): void;
}

export function SelectionBar({ session, entries, draft, onDraft, onDone }: SelectionBarProps) {
  const ids = entries.map(({ id }) => id);
  const waiting = entries.filter(({ status }) => status === "waiting").map(({ id }) => id);
  const label = fill(words.selected, { count: ids.length });

  async function finish(work: Promise<boolean>): Promise<boolean> {
    const isDone = await work;
    if (isDone) onDone();
    return isDone;
  }

  function remove(): void {
    session.delete(ids);
    onDone();
  }

  return (
    <section className={styles.bar} aria-label={label} data-selection>
      <b>{label}</b>
      {draft === undefined ? (
        <div className={styles.actions}>
          <Button
            isDefault
            disabled={waiting.length === 0}
            onClick={() => finish(session.approve(waiting))}
          >
            {words.approve}
          </Button>
          <Button onClick={() => onDraft("")}>{words.reply}</Button>
          <Button onClick={remove}>{words.delete}</Button>
          <Button onClick={onDone}>{words.cancel}</Button>
        </div>
      ) : (
        <ReplyForm
          label={words.replyToAll}
          text={draft}
          onChange={onDraft}
          save={(text) => finish(session.reply(ids, text))}
        />
      )}
    </section>
  );
}
