import { findByTypedPath } from "../../../../model/desktop/fileTree";
import { fill } from "../../../../model/i18n/fill";
import { fillCount } from "../../../../model/i18n/plurals";
import { ALIASES, COMMANDS, commandsOf, WRITERS } from "./commands";
import { matchesGlob } from "./matching";
import { commandSpan, type Line, plain } from "./output";
import { type Pipeline, parse, type Token } from "./parse";
import { demoNamed } from "./runCommand";
import { readTree, type TerminalSession } from "./session";

/** Limits printed output, to keep the window fast. Piped output has no limit. */
export const MAX_LINES = 1000;

/** Expands a glob. `*` matches within one path segment. A glob with no match stays literal. */
async function expand({ text, isPattern }: Token, session: TerminalSession): Promise<string[]> {
  if (!isPattern) return [text];
  const root = await readTree(session);
  let paths = [""];
  for (const part of text.split(/(?<=\/)/)) {
    const [glob, slash] = [part.replace(/\/$/, "").toLowerCase(), part.endsWith("/") ? "/" : ""];
    paths = paths.flatMap((typed) => {
      if (!glob.includes("*")) return typed + part;
      const files = findByTypedPath(root, session.folder, typed)?.node.children ?? [];
      return files
        .filter(({ name }) => matchesGlob(name, glob))
        .map(({ name }) => typed + name + slash);
    });
  }
  const found = paths.filter((typed) => findByTypedPath(root, session.folder, typed));
  return found.length > 0 ? found : [text];
}

function splitOptions(words: string[]): { flags: string; args: string[] } {
  const end = words.includes("--") ? words.indexOf("--") : words.length;
  const isOption = (word: string, index: number) => index < end && /^-./.test(word);
  return {
    flags: words
      .filter(isOption)
      .map((word) => word.slice(1))
      .join(""),
    args: words.filter((word, index) => index !== end && !isOption(word, index)),
  };
}

/** Resolves to whether the last command succeeded. */
async function runPipeline(
  { commands }: Pipeline,
  session: TerminalSession,
  signal: AbortSignal,
): Promise<boolean> {
  const { words } = session;
  let input: Line[] | undefined;
  let succeeded = true;
  for (const [index, [first, ...given]] of commands.entries()) {
    const typed = first?.text.toLowerCase() ?? "";
    // A demo's name is a command too, unless one of the terminal's has it.
    const isDemo =
      first && !COMMANDS.has(typed) && !ALIASES.has(typed) && demoNamed(session, typed);
    const name = isDemo ? "run" : (ALIASES.get(typed) ?? typed);
    const rest = isDemo ? [first] : given;
    const command = commandsOf(session).includes(name) ? COMMANDS.get(name) : undefined;
    const fail = (message?: string): [] => {
      succeeded = false;
      if (message && !signal.aborted) session.print([plain(`${typed}: ${message}`, "error")]);
      return [];
    };
    if (!command) {
      if (WRITERS.includes(name)) fail(words.readOnly);
      else
        session.print([
          [...plain(`${first?.text}: ${words.noSuchCommand} `, "error"), commandSpan("help")],
        ]);
      return false;
    }
    succeeded = true;
    const usage = `${words.usage} ${name} ${command.usage ?? ""}`;
    try {
      const expanded = (await Promise.all(rest.map((word) => expand(word, session)))).flat();
      const { flags, args } = command.flags
        ? splitOptions(expanded)
        : { flags: "", args: expanded };
      if (expanded[0] === "--help") {
        input = [plain(usage)];
        continue;
      }
      const unknown = [...flags].find((flag) => !command.flags?.includes(flag));
      const isPiped = index < commands.length - 1;
      input = unknown
        ? fail(`-${unknown}: ${words.noSuchOption}. ${usage}`)
        : await command.run({ session, args, flags, input, isPiped, usage, signal, fail });
    } catch {
      fail(words.unreachable);
      return false;
    }
    if (signal.aborted) return false;
  }
  const lines = input ?? [];
  const count = lines.length - MAX_LINES;
  session.print(
    count > 0
      ? [
          ...lines.slice(0, MAX_LINES),
          plain(fillCount(words.moreLines, count, session.language), "dim"),
        ]
      : lines,
  );
  return succeeded;
}

export async function run(
  line: string,
  session: TerminalSession,
  signal: AbortSignal,
): Promise<void> {
  const parsed = parse(line);
  if ("error" in parsed)
    return session.print([
      plain(fill(session.words[parsed.error], { sign: parsed.sign ?? "" }), "error"),
    ]);
  let succeeded = true;
  for (const pipeline of parsed.pipelines) {
    if (!signal.aborted && (succeeded || !pipeline.needsSuccess))
      succeeded = await runPipeline(pipeline, session, signal);
  }
}
