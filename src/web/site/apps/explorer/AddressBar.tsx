import { useId, useState } from "react";
import { useWords } from "../../runtime/context";
import chrome from "../../ui/appKit/chrome.module.css";
import { SearchField } from "../../ui/appKit/SearchField";
import { ToolbarButton } from "../../ui/appKit/ToolbarButton";
import { classes } from "../../ui/classes";
import styles from "./Explorer.module.css";

interface AddressBarProps {
  folder: string;
  onAddress(typed: string): void;
  query: string;
  onQuery(query: string): void;
}

export function AddressBar({ folder, onAddress, query, onQuery }: AddressBarProps) {
  const words = useWords("explorerApp");
  const id = useId();
  const [draft, setDraft] = useState({ folder, text: folder });
  if (draft.folder !== folder) setDraft({ folder, text: folder });
  return (
    <div className={classes(chrome.bar, styles.addressBar)}>
      <form
        onSubmit={(event) => {
          event.preventDefault();
          onAddress(draft.text.trim());
        }}
      >
        <label htmlFor={id}>{words.addressBar}</label>
        <input
          id={id}
          className={chrome.field}
          value={draft.text}
          onChange={({ target }) => setDraft({ folder, text: target.value })}
          autoCapitalize="none"
          autoComplete="off"
          spellCheck={false}
          enterKeyHint="go"
        />
        <ToolbarButton type="submit" icon="forward" label={words.goMenu} />
      </form>
      <SearchField label={words.searchFiles} query={query} onQuery={onQuery} />
    </div>
  );
}
