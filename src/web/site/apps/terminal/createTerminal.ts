import { resolvePath } from "../../../../model/desktop/fileTree";
import type { Shell } from "../../../../model/site/shell";
import { asArray, asString, asStrings, storedItem } from "../../runtime/storage";
import { createStore } from "../../runtime/store";
import type { AppWindow, Desk } from "../../ui/appKit/contract";
import { openFile } from "../../ui/appKit/openFile";
import { commandsOf } from "./commands";
import { complete } from "./complete";
import { commandSpan, type Line, plain, spaced } from "./output";
import { MAX_LINES, run } from "./run";
import { demosIn } from "./runCommand";
import { readTree, type TerminalSession } from "./session";

const MAX_HISTORY = 100;
const MAX_SCROLLBACK = 2 * MAX_LINES;
/** How many lines survive a reload. */
const STORED_LINES = 200;
const SUGGESTIONS = ["help", "ls", "whoami", "cat about.md", "tree"];

export const promptOf = (folder: string) => `guest:~${folder === "/" ? "" : folder}$ `;

const isLine = (line: unknown): line is Line =>
  Array.isArray(line) && line.every((span) => asString(span?.text) !== undefined);

/** The terminal's scrollback, history and running command, held outside React. */
export function createTerminal(
  shell: Shell,
  words: TerminalSession["words"],
  desk: Desk,
  frame: AppWindow,
) {
  // Output is in one language, so each edition has its own storage key.
  const item = storedItem("sessionStorage", shell.base + (shell.prefix ?? ""), "terminal");
  const stored = item.read();
  const { name, label } = shell.owner;
  const demo = shell.desktop?.demos?.[0];
  const greeting = [
    plain([name, label].filter(Boolean).join(" · "), "heading"),
    plain(words.terminalGreeting),
    spaced(
      SUGGESTIONS.toSpliced(-1, 0, ...(demo ? [`run ${demo.id}`] : [])).map((line) =>
        commandSpan(line),
      ),
    ),
    [],
  ];
  const lines = asArray(stored.lines).filter(isLine);
  /** `first` counts dropped lines, so that React keys stay stable as the scrollback is trimmed. */
  const store = createStore({
    lines: lines[0] ? lines : greeting,
    first: 0,
    folder: resolvePath("/", asString(stored.folder) ?? ""),
    isBusy: false,
  });
  let queue = Promise.resolve();
  let running = new AbortController();

  function show(next: Line[], dropped: number): void {
    const { folder, history } = session;
    store.set({ lines: next, first: store.get().first + dropped, folder });
    item.write({ lines: next.slice(-STORED_LINES), folder, history });
  }

  const session: TerminalSession = {
    shell,
    words,
    language: document.documentElement.lang,
    read: desk.read,
    folder: store.get().folder,
    history: asStrings(stored.history),
    print(added) {
      const all = [...store.get().lines, ...added];
      const dropped = Math.max(0, all.length - MAX_SCROLLBACK);
      show(all.slice(dropped), dropped);
    },
    clear: () => show([], store.get().lines.length),
    exit() {
      session.folder = "/";
      session.clear();
      frame.close();
    },
    open: (file) => openFile(file, shell, desk),
    go: desk.go,
  };
  const echo = (line: string) =>
    session.print([[...plain(promptOf(session.folder), "prompt"), { text: line }]]);

  return {
    store,
    clear: session.clear,
    history: () => session.history,
    /** Lines entered while a command is running are queued. */
    enter(line: string): void {
      const { signal } = running;
      if (line.trim() && line !== session.history.at(-1))
        session.history = [...session.history, line].slice(-MAX_HISTORY);
      queue = queue.then(async () => {
        if (signal.aborted) return;
        echo(line);
        store.set({ isBusy: true });
        await run(line, session, signal);
        if (!signal.aborted) store.set({ isBusy: false });
      });
    },
    /** Aborts the running and queued commands. With `line`, also echoes it with `^C`. */
    stop(line?: string): void {
      running.abort();
      running = new AbortController();
      queue = Promise.resolve();
      store.set({ isBusy: false });
      if (line !== undefined) echo(`${line}^C`);
    },
    /** Returns the completed line, and prints the choices if the line could not be extended. */
    async complete(line: string): Promise<string> {
      const root = await readTree(session).catch(() => undefined);
      const apps = ["portfolio", ...(shell.desktop?.apps ?? [])];
      const result = complete(line, {
        commands: commandsOf(session),
        demos: demosIn(session).map(({ id }) => id),
        apps,
        root,
        folder: session.folder,
      });
      if (result.line === line && result.choices[0]) {
        echo(line);
        session.print([plain(result.choices.join("  "), "dim")]);
      }
      return result.line;
    },
  };
}
