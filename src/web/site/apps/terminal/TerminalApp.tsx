import {
  type KeyboardEvent,
  type MouseEvent,
  useEffect,
  useLayoutEffect,
  useRef,
  useState,
} from "react";
import { clamp } from "../../../../model/clamp";
import { useShell, useWords } from "../../runtime/context";
import { useStore } from "../../runtime/store";
import { AppBody } from "../../ui/appKit/AppBody";
import type { AppProps } from "../../ui/appKit/contract";
import { isTouchScreen } from "../../ui/appKit/itemInput";
import { createTerminal, promptOf } from "./createTerminal";
import { OutputLine } from "./OutputLine";
import styles from "./Terminal.module.css";

const MAX_LINE_LENGTH = 1000;

export default function TerminalApp({ desk, frame }: AppProps) {
  const [shell, words] = [useShell(), useWords("terminalApp")];
  const [terminal] = useState(() => createTerminal(shell, words, desk, frame));
  const { lines, first, folder, isBusy } = useStore(terminal.store);
  const [text, setText] = useState("");
  /** The position in the command history, and the text that was typed before browsing it. */
  const historyCursor = useRef({ steps: 0, typed: "" });
  const screen = useRef<HTMLDivElement>(null);
  const field = useRef<HTMLInputElement>(null);
  useEffect(() => () => terminal.stop(), [terminal]);
  useLayoutEffect(() => {
    if (lines) screen.current?.scrollTo(0, screen.current.scrollHeight);
  }, [lines]);

  function reset(): void {
    historyCursor.current = { steps: 0, typed: "" };
    setText("");
  }

  function stepHistory(by: 1 | -1): void {
    const history = terminal.history();
    const { steps, typed } = historyCursor.current;
    const next = clamp(steps + by, 0, history.length);
    historyCursor.current = { steps: next, typed: steps === 0 ? text : typed };
    setText(history[history.length - next] ?? historyCursor.current.typed);
  }

  async function complete(): Promise<void> {
    const completed = await terminal.complete(text);
    // Discard the completion if the visitor has typed since.
    setText((now) => (now === text ? completed : now));
  }

  function onKey(event: KeyboardEvent<HTMLInputElement>): void {
    const { key, ctrlKey, shiftKey, currentTarget } = event;
    const hasSelection =
      currentTarget.selectionStart !== currentTarget.selectionEnd ||
      getSelection()?.type === "Range";
    if (event.nativeEvent.isComposing) return;
    // Shift+Tab, or Tab on an empty line, moves focus as usual.
    if (key === "Tab" && !shiftKey && text) void complete();
    else if (key === "ArrowUp" || key === "ArrowDown") stepHistory(key === "ArrowUp" ? 1 : -1);
    else if (ctrlKey && key === "l") terminal.clear();
    else if (ctrlKey && key === "c" && !hasSelection) {
      terminal.stop(text);
      reset();
    } else return;
    event.preventDefault();
  }

  function focusField({ target }: MouseEvent): void {
    const isOnLink = target instanceof Element && target.closest("a, button");
    const isCommand = target instanceof HTMLButtonElement && !isTouchScreen();
    if (isCommand || (!isOnLink && getSelection()?.type !== "Range"))
      field.current?.focus({ preventScroll: true });
  }

  return (
    <AppBody className={styles.terminal} translate="no">
      {/* biome-ignore lint/a11y: a click only focuses the input. */}
      <div ref={screen} className={styles.screen} onClick={focusField}>
        <div role="log" aria-label={words.terminalOutput}>
          {lines.map((line, index) => (
            <OutputLine key={first + index} line={line} desk={desk} onRun={terminal.enter} />
          ))}
        </div>
        <form
          className={styles.entry}
          onSubmit={(event) => {
            event.preventDefault();
            terminal.enter(text);
            reset();
          }}
        >
          <span data-tone={isBusy ? "dim" : "prompt"} aria-hidden="true">
            {isBusy ? "... " : promptOf(folder)}
          </span>
          <input
            ref={field}
            aria-label={words.commandLine}
            value={text}
            onChange={({ target }) => setText(target.value)}
            onKeyDown={onKey}
            maxLength={MAX_LINE_LENGTH}
            autoCapitalize="none"
            autoComplete="off"
            autoCorrect="off"
            spellCheck={false}
            enterKeyHint="go"
            data-focus-fallback
          />
        </form>
      </div>
      {/* biome-ignore lint/a11y/noStaticElementInteractions: keeps the on-screen keyboard open. */}
      <div className={styles.keys} onMouseDown={(event) => event.preventDefault()}>
        <button type="button" onClick={complete}>
          {words.completeKey}
        </button>
        <button type="button" onClick={() => stepHistory(1)}>
          {words.previousCommand}
        </button>
        <button type="button" onClick={() => terminal.enter("help")}>
          help
        </button>
      </div>
    </AppBody>
  );
}
