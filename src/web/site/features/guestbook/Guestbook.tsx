import { useEffect } from "react";
import { GUESTBOOK_API, type GuestEntry } from "../../../../model/guestbook/guestbook";
import { useShell, useUrl, useWords } from "../../runtime/context";
import { useStore } from "../../runtime/store";
import { classes } from "../../ui/classes";
import controls from "../../ui/controls.module.css";
import { Minimi } from "../../ui/minimi/Minimi";
import { Heading } from "../../ui/text/Heading";
import { EntryForm } from "./EntryForm";
import { entriesStore, fetchEntries } from "./entries";
import styles from "./Guestbook.module.css";

/** Retro format, in the visitor's time zone: 2004.05.21 18:30. */
function formatTime(createdAt: string): string {
  const time = new Date(createdAt);
  const [month, day, hour, minute] = [
    time.getMonth() + 1,
    time.getDate(),
    time.getHours(),
    time.getMinutes(),
  ].map((part) => `${part}`.padStart(2, "0"));
  return `${time.getFullYear()}.${month}.${day} ${hour}:${minute}`;
}

interface EntryProps {
  entry: GuestEntry;
  isWaiting?: boolean;
  /** Gets focus when the button that loads older entries is removed. */
  isFirstOfPage?: boolean;
}

function Entry({ entry, isWaiting, isFirstOfPage }: EntryProps) {
  const words = useWords("guestbook");
  const { owner } = useShell();
  const { id, name, message, avatar, createdAt, reply } = entry;
  return (
    <li
      className={styles.entry}
      data-waiting={isWaiting}
      tabIndex={-1}
      data-focus-fallback={isFirstOfPage || undefined}
    >
      <p className={styles.strip}>
        <span>{`No.${id}`}</span> <bdi>{name}</bdi>{" "}
        <time dateTime={createdAt}>{`(${formatTime(createdAt)})`}</time>{" "}
        {isWaiting && <em>{words.guestbookWaiting}</em>}
      </p>
      <Minimi avatar={avatar} className={styles.figure} />
      <p className={styles.text} dir="auto">
        {message}
      </p>
      {reply && (
        <p className={styles.reply}>
          <bdi lang={owner.langs?.name}>{owner.name}</bdi> <span dir="auto">{reply}</span>
        </p>
      )}
    </li>
  );
}

export default function Guestbook() {
  const words = useWords("guestbook", "common");
  const url = useUrl(GUESTBOOK_API);
  const { entries, firstOfPage, cursor, next, own, fetchStatus } = useStore(entriesStore);
  useEffect(() => void fetchEntries(url, null), [url]);

  const hasEntries = entries.length + own.length > 0;
  const empty = fetchStatus === "loading" ? words.loading : words.guestbookEmpty;
  const note = fetchStatus === "failed" ? words.guestbookUnread : !hasEntries && empty;
  return (
    <div className={styles.guestbook}>
      <Heading>{words.guestbook}</Heading>
      <p className={classes(styles.note, styles.unscripted)}>{words.guestbookNeedsScript}</p>
      <EntryForm url={url} />
      {hasEntries && (
        <ol>
          {own.map((entry) => (
            <Entry key={`own ${entry.id}`} entry={entry} isWaiting />
          ))}
          {entries.map((entry) => (
            <Entry key={entry.id} entry={entry} isFirstOfPage={entry.id === firstOfPage} />
          ))}
        </ol>
      )}
      {(note || next) && (
        <p className={styles.note} data-needs-script>
          {note}{" "}
          {(next || fetchStatus === "failed") && (
            <button
              type="button"
              className={controls.button}
              onClick={() => fetchEntries(url, fetchStatus === "failed" ? cursor : next)}
            >
              {fetchStatus === "failed" ? words.retry : words.guestbookOlder}
            </button>
          )}
        </p>
      )}
    </div>
  );
}
