import { useState } from "react";
import type { StoredEntry } from "../../../model/guestbook/guestbook";
import { classes } from "../../site/ui/classes";
import lens from "../art/search.svg";
import { Button } from "../Button";
import form from "../form.module.css";
import { PanelSection, Sheet } from "../PanelSection";
import { shownEntries, type TabProps } from "../session";
import { formatCount, words } from "../site";
import { EntryCard } from "./EntryCard";
import styles from "./EntryCard.module.css";
import { SelectionBar } from "./SelectionBar";
import { matching } from "./search";

const SHOWN_AT_ONCE = 30;

export function GuestbookTab({ session, state }: TabProps) {
  const [query, setQuery] = useState("");
  const [limit, setLimit] = useState(SHOWN_AT_ONCE);
  const [ticked, setTicked] = useState<number[]>([]);
  // Here and not in their forms, which a search can take out of the page.
  const [draftToAll, setDraftToAll] = useState<string>();
  const [drafts, setDrafts] = useState<Record<number, string | undefined>>({});

  const found = matching(shownEntries(state), query);
  const isOnTop = ({ id, status }: StoredEntry) =>
    status === "waiting" || state.approvedHere.includes(id);
  const waiting = found.filter(isOnTop);
  const approved = found.filter((entry) => !isOnTop(entry));
  const waitingCount = waiting.filter(({ status }) => status === "waiting").length;
  const listed = approved.slice(0, limit);
  // Nothing that a search hides is ever acted on.
  const selection = [...waiting, ...listed].filter(({ id }) => ticked.includes(id));

  function tick(entries: StoredEntry[], isOn: boolean): void {
    const ids = entries.map(({ id }) => id);
    setTicked((all) => [...all.filter((id) => !ids.includes(id)), ...(isOn ? ids : [])]);
  }

  const list = (title: string, entries: StoredEntry[], count: number, empty: string) => (
    <PanelSection
      title={`${title} (${formatCount(count)})`}
      tool={
        entries.length > 1 && (
          <label className={form.check}>
            <input
              type="checkbox"
              aria-label={`${words.selectAll}: ${title}`}
              checked={entries.every(({ id }) => ticked.includes(id))}
              onChange={({ target }) => tick(entries, target.checked)}
            />
            {words.selectAll}
          </label>
        )
      }
    >
      {entries.length + count === 0 && (
        <p className={form.empty}>{query.trim() ? words.noMatch : empty}</p>
      )}
      <ul className={styles.list}>
        {entries.map((entry) => (
          <EntryCard
            key={entry.id}
            entry={entry}
            session={session}
            isApprovedHere={state.approvedHere.includes(entry.id)}
            isTicked={ticked.includes(entry.id)}
            onTick={(isOn) => tick([entry], isOn)}
            draft={drafts[entry.id]}
            onDraft={(text) => setDrafts((all) => ({ ...all, [entry.id]: text }))}
          />
        ))}
      </ul>
    </PanelSection>
  );

  return (
    <>
      <search className={form.toolbar}>
        <img src={lens} alt="" width={28} height={28} />
        <input
          className={classes(form.field, form.grows)}
          type="search"
          aria-label={words.search}
          placeholder={words.search}
          value={query}
          onChange={({ target }) => setQuery(target.value)}
        />
      </search>
      <Sheet label={words.guestbook}>
        {list(words.waiting, waiting, waitingCount, words.noneWaiting)}
        {list(words.approved, listed, found.length - waitingCount, words.noneApproved)}
        {approved.length > limit && (
          <Button onClick={() => setLimit(limit + SHOWN_AT_ONCE)}>{words.showMore}</Button>
        )}
      </Sheet>
      {selection.length > 0 && (
        <SelectionBar
          session={session}
          entries={selection}
          draft={draftToAll}
          onDraft={setDraftToAll}
          onDone={() => tick(selection, false)}
        />
      )}
    </>
  );
}
