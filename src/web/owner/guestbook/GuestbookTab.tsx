import { useState } from "react";
import type { StoredEntry } from "../../../model/guestbook/guestbook";
import { classes } from "../../site/ui/classes";
import lens from "../art/search.svg";
import { Button } from "../Button";
import form from "../form.module.css";
import { PanelSection, ScrollArea } from "../PanelSection";
import { shownEntries, type TabProps } from "../session";
import { formatCount, words } from "../site";
import { EntryCard } from "./EntryCard";
import styles from "./EntryCard.module.css";
import { SelectionBar } from "./SelectionBar";
import { searchEntries } from "./search";

const PAGE_SIZE = 30;

export function GuestbookTab({ session, state }: TabProps) {
  const [query, setQuery] = useState("");
  const [limit, setLimit] = useState(PAGE_SIZE);
  const [checkedIds, setCheckedIds] = useState<number[]>([]);
  // Drafts live here, because a search can unmount their forms.
  const [bulkDraft, setBulkDraft] = useState<string>();
  const [drafts, setDrafts] = useState<Record<number, string | undefined>>({});

  const found = searchEntries(shownEntries(state), query);
  const isInWaitingList = ({ id, status }: StoredEntry) =>
    status === "waiting" || state.justApproved.includes(id);
  const waiting = found.filter(isInWaitingList);
  const approved = found.filter((entry) => !isInWaitingList(entry));
  const waitingCount = waiting.filter(({ status }) => status === "waiting").length;
  const listed = approved.slice(0, limit);
  // Bulk actions apply only to entries that are on screen.
  const selection = [...waiting, ...listed].filter(({ id }) => checkedIds.includes(id));

  function setChecked(entries: StoredEntry[], isOn: boolean): void {
    const ids = entries.map(({ id }) => id);
    setCheckedIds((all) => [...all.filter((id) => !ids.includes(id)), ...(isOn ? ids : [])]);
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
              checked={entries.every(({ id }) => checkedIds.includes(id))}
              onChange={({ target }) => setChecked(entries, target.checked)}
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
            isJustApproved={state.justApproved.includes(entry.id)}
            isChecked={checkedIds.includes(entry.id)}
            onCheck={(isOn) => setChecked([entry], isOn)}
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
      <ScrollArea label={words.guestbook}>
        {list(words.waiting, waiting, waitingCount, words.noneWaiting)}
        {list(words.approved, listed, found.length - waitingCount, words.noneApproved)}
        {approved.length > limit && (
          <Button onClick={() => setLimit(limit + PAGE_SIZE)}>{words.showMore}</Button>
        )}
      </ScrollArea>
      {selection.length > 0 && (
        <SelectionBar
          session={session}
          entries={selection}
          draft={bulkDraft}
          onDraft={setBulkDraft}
          onDone={() => setChecked(selection, false)}
        />
      )}
    </>
  );
}
