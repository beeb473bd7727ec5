import type { EditorView } from "@codemirror/view";
import { useEffect, useRef } from "react";
import { dataFileOf } from "../../../content/edit/text/dataFile";
import { withPlainBreaks } from "../../../content/edit/text/lines";
import { FileButton, FileDrop } from "../controls/FileDrop";
import { useForm } from "../form/context";
import { ProblemList } from "../form/ProblemList";
import { edit } from "../state/edits";
import { textOf } from "../state/files";
import { upload } from "../state/media";
import { requestFocus, showInPreview } from "../state/view";
import { t } from "../words/words";
import { CodeEditor } from "./CodeEditor";
import { typingIn } from "./SourceView";

/** The preview scrolls to the caret's line once that has rested this long. */
const FOLLOW_MS = 400;

const MARKS = {
  bold: ["**", "**"],
  italic: ["*", "*"],
  heading: ["\n## ", ""],
  link: ["[", "](https://)"],
  code: ["`", "`"],
} as const;

function surround(editor: EditorView | undefined, before: string, after: string): void {
  const { from = 0, to = 0 } = editor?.state.selection.main ?? {};
  editor?.dispatch({
    changes: [
      { from, insert: before },
      { from: to, insert: after },
    ],
    selection: { anchor: from + before.length, head: to + before.length },
    scrollIntoView: true,
  });
  editor?.focus();
}

/** A document's text below its front matter. */
export function MarkdownBody({ page }: { page?: string }) {
  const { form, problems, mediaFolder = "" } = useForm();
  const { file } = form.source;
  const editor = useRef<EditorView>(undefined);
  const following = useRef<ReturnType<typeof setTimeout>>(undefined);
  useEffect(() => () => clearTimeout(following.current), []);
  const startOf = (text: string) => dataFileOf(file, text).bodyStart;
  const text = textOf(file);

  async function insertFiles(files: File[]): Promise<void> {
    const docBefore = editor.current?.state.doc;
    const stored = await upload(files, mediaFolder);
    const links = stored.map((name) => `](${name.slice(mediaFolder.length)})`);
    if (!links[0]) return;
    const after = `${links.join("\n\n![")}\n`;
    // The owner may have left for another section during the upload.
    if (!editor.current)
      return void edit((texts) => texts.put(file, `${texts.get(file)}\n![${after}`));
    const { doc, selection } = editor.current.state;
    const line = doc.lineAt(selection.main.to);
    const gap = line.text.trim()
      ? "\n\n"
      : line.number > 1 && doc.line(line.number - 1).text.trim()
        ? "\n"
        : "";
    // The caret goes into the alt text, unless the owner has gone on typing meanwhile.
    const caret = doc === docBefore ? { anchor: line.to + gap.length + 2 } : undefined;
    editor.current.dispatch({
      changes: { from: line.to, insert: `${gap}![${after}` },
      selection: caret,
    });
    if (caret) editor.current.focus();
  }

  return (
    <div
      className="body"
      onDropCapture={({ clientX: x, clientY: y, dataTransfer }) => {
        const anchor = dataTransfer.files[0] && editor.current?.posAtCoords({ x, y });
        if (typeof anchor === "number") editor.current?.dispatch({ selection: { anchor } });
      }}
    >
      <div className="toolbar">
        {Object.entries(MARKS).map(([name, [before, after]]) => (
          <button
            key={name}
            type="button"
            className={`tool mark ${name}`}
            onClick={() => surround(editor.current, before, after)}
          >
            {t(name as keyof typeof MARKS)}
          </button>
        ))}
        <FileButton
          label={t("addMedia")}
          kinds={["picture", "video"]}
          className=""
          isMultiple
          onFiles={insertFiles}
        />
      </div>
      <FileDrop onFiles={insertFiles}>
        <CodeEditor
          label={t("body")}
          hint={t("bodyHint")}
          isMarkdown
          editorRef={editor}
          firstLine={withPlainBreaks(text.slice(0, startOf(text))).split("\n").length}
          value={withPlainBreaks(text.slice(startOf(text)))}
          onType={typingIn(file, startOf)}
          onLine={(line) => {
            clearTimeout(following.current);
            following.current = setTimeout(showInPreview, FOLLOW_MS, page, line, true);
          }}
        />
      </FileDrop>
      <ProblemList
        problems={problems.flatMap(({ path, problem }) =>
          path.length === 0 && !problem.isWithheld ? problem : [],
        )}
        onLine={(line) => requestFocus({ line })}
      />
    </div>
  );
}
