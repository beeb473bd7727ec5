import { defaultKeymap } from "@codemirror/commands";
import { markdown, markdownLanguage } from "@codemirror/lang-markdown";
import { yaml } from "@codemirror/lang-yaml";
import { HighlightStyle, syntaxHighlighting } from "@codemirror/language";
import { Annotation } from "@codemirror/state";
import { dropCursor, EditorView, keymap, lineNumbers, placeholder } from "@codemirror/view";
import { tags } from "@lezer/highlight";
import { type RefObject, useEffect, useEffectEvent, useLayoutEffect, useRef } from "react";
import { commonEnds } from "../../../content/edit/text/lines";
import { searchKeyOf } from "../../../model/editor/protocol";
import { useStore } from "../../site/runtime/store";
import { typing } from "../state/typing";
import { type FocusRequest, requestFocus, view } from "../state/view";

const HIGHLIGHTS = HighlightStyle.define([
  { tag: tags.heading, color: "#1a4bb0", fontWeight: "bold" },
  { tag: tags.strong, fontWeight: "bold" },
  { tag: tags.emphasis, fontStyle: "italic" },
  { tag: [tags.link, tags.url, tags.propertyName], color: "#0c6a8c" },
  { tag: [tags.monospace, tags.string], color: "#9c2a3f" },
  { tag: [tags.comment, tags.quote], color: "#2c6e2f" },
  { tag: [tags.processingInstruction, tags.meta], color: "#6b685c" },
]);

/** Marks a change that came from the file, and so is not saved again. */
const fromFile = Annotation.define<true>();

interface CodeEditorProps {
  /** With "\n" line breaks. */
  value: string;
  label: string;
  hint?: string;
  isMarkdown: boolean;
  /** The line of the file that the text starts at. */
  firstLine?: number;
  /** Whether it takes the requests for a line or a text. */
  isTarget?: boolean;
  editorRef?: RefObject<EditorView | undefined>;
  onType(read: () => string): void;
  /** Gets the text of the caret's line. */
  onLine?(text: string): void;
}

function jump(editor: EditorView, { line, text }: FocusRequest, firstLine: number): void {
  const { doc } = editor.state;
  const key = searchKeyOf(text ?? "").slice(0, 24);
  const found = key ? doc.toJSON().findIndex((one) => searchKeyOf(one).includes(key)) + 1 : 0;
  const number = Math.min(doc.lines, Math.max(1, line ? line - firstLine + 1 : found));
  const { from } = doc.line(number);
  editor.focus();
  editor.dispatch({
    selection: { anchor: from },
    effects: EditorView.scrollIntoView(from, { y: "center" }),
  });
}

/** It has no history of its own, since Undo is the whole editor's. Tab leaves it. */
export function CodeEditor(props: CodeEditorProps) {
  const { value, label, hint = "", isMarkdown, firstLine = 1, isTarget = true, editorRef } = props;
  const host = useRef<HTMLDivElement>(null);
  const own = useRef<EditorView>(undefined);
  const editor = editorRef ?? own;
  const { pending } = useStore(typing);
  const { focus } = useStore(view);
  const onType = useEffectEvent(props.onType);
  const onLine = useEffectEvent((text: string) => props.onLine?.(text));

  useLayoutEffect(() => {
    const created = new EditorView({
      parent: host.current ?? undefined,
      doc: value,
      extensions: [
        EditorView.cspNonce.of(document.querySelector("script")?.nonce ?? ""),
        EditorView.lineWrapping,
        EditorView.contentAttributes.of({
          "aria-label": label,
          tabindex: "0",
          spellcheck: `${isMarkdown}`,
        }),
        isMarkdown
          ? markdown({ base: markdownLanguage, completeHTMLTags: false })
          : [yaml(), lineNumbers()],
        syntaxHighlighting(HIGHLIGHTS),
        keymap.of(defaultKeymap),
        dropCursor(),
        hint ? placeholder(hint) : [],
        EditorView.updateListener.of(({ transactions, state }) => {
          if (transactions.some((one) => one.docChanged && !one.annotation(fromFile)))
            onType(() => state.doc.toString());
          if (transactions.some((one) => one.selection))
            onLine(state.doc.lineAt(state.selection.main.head).text);
        }),
      ],
    });
    editor.current = created;
    return () => {
      editor.current = undefined;
      created.destroy();
    };
  }, [label, isMarkdown]);

  useLayoutEffect(() => {
    const shown = pending ? value : (editor.current?.state.doc.toString() ?? value);
    if (shown === value) return;
    // Only the part that differs, so that the caret and a syllable in progress stay.
    const [from, tail] = commonEnds(shown, value);
    const changes = {
      from,
      to: shown.length - tail,
      insert: value.slice(from, value.length - tail),
    };
    editor.current?.dispatch({ changes, annotations: fromFile.of(true) });
  }, [value, pending]);

  useEffect(() => {
    if (!isTarget || !focus || focus.path || !editor.current) return;
    jump(editor.current, focus, firstLine);
    requestFocus(undefined);
  }, [focus]);

  return <div ref={host} className={isMarkdown ? "source prose" : "source"} />;
}
