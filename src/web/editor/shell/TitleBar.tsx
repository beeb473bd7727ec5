import { type RefObject, useEffect, useRef } from "react";
import pencil from "../../dev/pencil.svg";
import { languageName, setUiLanguage, t, uiLanguage } from "../words/words";

type Pane = RefObject<HTMLDivElement | null>;

/** Names the tab, and focuses the pane when one of `changes` has taken the focus away. */
export function usePaneFocus(title: string, changes: unknown[]): Pane {
  const pane = useRef<HTMLDivElement>(null);
  useEffect(() => {
    document.title = title;
    // What had focus went with the last section, unless that was a link in the task pane.
    if (document.activeElement === document.body) pane.current?.focus();
  }, changes);
  return pane;
}

export function TitleBar({ title, pane }: { title: string; pane: Pane }) {
  const other = uiLanguage() === "en" ? "ko" : "en";
  return (
    <header className="titleBar">
      <img src={pencil} alt="" />
      <p>{title}</p>
      <button type="button" className="skip" onClick={() => pane.current?.focus()}>
        {t("skip")}
      </button>
      <button type="button" lang={other} onClick={() => setUiLanguage(other)}>
        {languageName(other)}
      </button>
    </header>
  );
}
