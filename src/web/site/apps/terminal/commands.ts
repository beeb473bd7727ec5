import { FILE_COMMANDS } from "./fileCommands";
import { commandSpan, type Line, plain, spaced } from "./output";
import { PLAYFUL_COMMANDS, whoami } from "./playfulCommands";
import { demosIn, runDemo } from "./runCommand";
import type { Call, Command, TerminalSession } from "./session";
import { TEXT_COMMANDS } from "./textCommands";

const EXPLAINED = ["ls", "cd", "cat", "tree", "grep", "open", "whoami", "clear"] as const;
const NAME_COLUMNS = 8;

function help({ session }: Call): Line[] {
  const { words } = session;
  const explained = [...(demosIn(session)[0] ? (["run"] as const) : []), ...EXPLAINED];
  const playful = Object.keys(PLAYFUL_COMMANDS);
  const others = [...COMMANDS.keys()].filter(
    (name) => ![...EXPLAINED, ...playful, "help", "run"].includes(name),
  );
  return [
    ...explained.map(
      (name): Line => [
        { text: name.padEnd(NAME_COLUMNS), tone: "term" },
        { text: words[`${name}Help`] },
        { text: `  ${COMMANDS.get(name)?.usage ?? ""}`, tone: "dim" },
      ],
    ),
    [],
    plain(`${words.helpOthers} ${others.join(" ")}`),
    [{ text: `${words.helpPlayful} ` }, ...spaced(playful.map((name) => commandSpan(name)))],
    plain(words.helpPipes, "dim"),
  ];
}

function silentCommand(act: (call: Call) => void): Command {
  return {
    run(call) {
      act(call);
      return [];
    },
  };
}

export const COMMANDS = new Map<string, Command>(
  Object.entries<Command>({
    ...FILE_COMMANDS,
    ...TEXT_COMMANDS,
    ...PLAYFUL_COMMANDS,
    help: { run: help },
    run: { usage: "[NAME]", run: runDemo },
    whoami: { run: ({ session }) => whoami(session) },
    history: {
      run: ({ session }) =>
        session.history.map((line, index) => [
          ...plain(`${index + 1}  `.padStart(6), "dim"),
          commandSpan(line),
        ]),
    },
    date: {
      run: ({ session }) => [
        plain(
          new Date().toLocaleString(session.language, {
            dateStyle: "full",
            timeStyle: "medium",
          }),
        ),
      ],
    },
    clear: silentCommand(({ session }) => session.clear()),
    exit: silentCommand(({ session }) => session.exit()),
  }),
);

/** A site with no demos has no `run`. */
export const commandsOf = (session: TerminalSession) =>
  [...COMMANDS.keys()].filter((name) => name !== "run" || demosIn(session)[0]);

/** Names that people know from other shells. */
export const ALIASES = new Map(
  Object.entries({
    dir: "ls",
    cls: "clear",
    type: "cat",
    less: "cat",
    more: "cat",
    man: "help",
    cowsay: "catsay",
    start: "open",
  }),
);
/** Commands that would write files. They report that the file system is read-only. */
export const WRITERS = ["rm", "mv", "cp", "mkdir", "touch", "vi", "vim", "nano", "emacs", "chmod"];
