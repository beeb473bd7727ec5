import { useEffect } from "react";
import { dataFileOf, isDataFile } from "../../../content/edit/text/dataFile";
import { keepingBreaks, lineBreakOf, withPlainBreaks } from "../../../content/edit/text/lines";
import type { Diagnostic } from "../../../model/build/problems";
import { useStore } from "../../site/runtime/store";
import { ProblemList } from "../form/ProblemList";
import { editTyped } from "../state/edits";
import { textOf } from "../state/files";
import { hrefOf, requestFocus, view } from "../state/view";
import { t } from "../words/words";
import { CodeEditor } from "./CodeEditor";

/** Saves typing in a file from `startOf` on, with the file's own line breaks. */
export const typingIn = (name: string, startOf: (text: string) => number) => (read: () => string) =>
  editTyped(`${name} text`, (texts) => {
    const old = texts.get(name);
    const [head, lineBreak] = [old.slice(0, startOf(old)), lineBreakOf(old)];
    const gap = /(^|[\r\n])$/.test(head) ? "" : lineBreak;
    texts.put(name, head + gap + keepingBreaks(old.slice(head.length), read(), lineBreak));
  });

interface SourceViewProps {
  names: string[];
  /** The file that no form can edit safely. */
  broken?: string;
  problems: Diagnostic[];
}

/** A form's files as text. */
export function SourceView({ names, broken, problems }: SourceViewProps) {
  const { route } = useStore(view);
  // The form must not come back under the caret, at the key that makes the file valid.
  useEffect(() => {
    if (!route.isSource) location.replace(hrefOf({ ...route, isSource: true }));
  }, []);
  return (
    <div className="form">
      <p className="sourceLink">
        {broken ? (
          <>
            {t("onlySource", { file: broken })}{" "}
            <span lang="en">{dataFileOf(broken, textOf(broken)).problem}</span>
          </>
        ) : (
          <a href={hrefOf({ ...route, isSource: false })}>{t("backToForm")}</a>
        )}
      </p>
      {names.map((name) => {
        const isTarget = name === (broken ?? names[0]);
        return (
          <fieldset key={name} className="frame">
            <legend>{name}</legend>
            <ProblemList
              problems={problems.filter(
                ({ file, severity }) => file === name && severity !== "note",
              )}
              onLine={isTarget ? (line) => requestFocus({ line }) : undefined}
            />
            <CodeEditor
              label={name}
              isMarkdown={!isDataFile(name)}
              isTarget={isTarget}
              value={withPlainBreaks(textOf(name))}
              onType={typingIn(name, () => 0)}
            />
          </fieldset>
        );
      })}
    </div>
  );
}
