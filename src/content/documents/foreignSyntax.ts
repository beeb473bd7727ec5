// Rewrites what other blog engines add to Markdown, and removes comments, before Markdown is parsed.
// Both cross Markdown's blocks, so no rule of its parser could do this. Code is left alone.
import { UnreadableError } from "../syntax/tree";
import { type Context, MDX_RULES, RULES } from "./foreignRules";
import type { Warn } from "./frontMatter";
import { codeLinesOf, type Dialect } from "./parser";

const MARK =
  /\\[`<%{]|`+|<!--|(?<!\d)%%|%%(?![\s.,;)]|$)|\{\s{0,80}\/[*/]|\{%|\{\{|\{: ?[.#a-z:]|\{::|^[ \t]*:{2,}|^(?:import|export) |^!\w+\[|<\/?[A-Z]|(?<=^| )\^[a-z\d-]+$/gm;
const ANY_FOREIGN = /<!--|%%|\{[%{:/]|^[ \t]*::|^!\w+\[|(?:^| )\^[a-z\d-]+$/m;
const CODE_SPAN = /(`+)(?:[^\n]|\n(?![ \t]*(?:\n|[-*+] |[>#|]|\d+[.)] ))){1,2000}?(?<!`)\1(?!`)/y;
const MAX_RESCANS = 50;

export interface Rewritten {
  markdown: string;
  /** The file's line for a line of `markdown`, which counts from 0. */
  lineOf(index: number): number;
}

const countLines = (text: string) => text.split("\n").length - 1;

export function rewriteForeignSyntax(text: string, dialect: Dialect, warn: Warn): Rewritten {
  if (!dialect.isMdx && !ANY_FOREIGN.test(text))
    return { markdown: text, lineOf: (index) => index + 1 };
  const rules = dialect.isMdx ? [...MDX_RULES, ...RULES] : RULES;
  const pieces: string[] = [];
  const lines = [1];
  let [position, end, line, rescans] = [0, 0, 1, 0];
  let code = { from: 0, lines: codeLinesOf(text, dialect) };

  /** Passes the text up to `to`, and writes `replacement` or else that text. */
  function advance(to: number, replacement?: string): void {
    const passed = text.slice(position, to);
    pieces.push(replacement ?? passed);
    const [from, count] = [line, countLines(passed)];
    line += count;
    const written = replacement === undefined ? count : countLines(replacement);
    for (let index = 1; index <= written; index++) lines.push(Math.min(from + index, line));
    position = to;
  }

  /** Remembered, so that many openings cost one search for their end. */
  const searches = new Map<string, RegExpExecArray | null>();
  function search(closing: RegExp): RegExpExecArray | null {
    let found = searches.get(closing.source);
    if (found === undefined || (found && found.index < end)) {
      closing.lastIndex = end;
      do found = closing.exec(text);
      while (found?.groups?.code);
      searches.set(closing.source, found);
    }
    return found;
  }

  const context: Context = {
    warn: (message, severity) => warn(line, message, severity),
    startsLine: () => /(^|\n)[ \t>*-]*$/.test(text.slice(Math.max(0, position - 80), position)),
    has: (closing) => search(closing) !== null,
    imports: new Map(),
    directives: [],
    until(closing) {
      const found = search(closing);
      if (!found) return undefined;
      const inside = text.slice(end, found.index);
      end = found.index + found[0].length;
      return inside;
    },
  };

  function rewriteAt(start: number): string | undefined {
    for (const [pattern, rewrite] of rules) {
      pattern.lastIndex = start;
      const match = pattern.exec(text);
      if (!match) continue;
      end = pattern.lastIndex;
      return rewrite(match, context);
    }
    return undefined;
  }

  const marks = new RegExp(MARK);
  for (let mark = marks.exec(text); mark; mark = marks.exec(text)) {
    advance(mark.index);
    CODE_SPAN.lastIndex = position;
    if (code.lines.has(line - 1 - code.from) || mark[0].startsWith("\\")) continue;
    if (mark[0].startsWith("`")) {
      if (CODE_SPAN.test(text)) marks.lastIndex = CODE_SPAN.lastIndex;
      continue;
    }
    const replacement = rewriteAt(position);
    if (replacement === undefined) continue;
    const fences = text.slice(position, end).match(/`{3,}|~{3,}/g) ?? [];
    advance(end, replacement);
    marks.lastIndex = end;
    // A lone fence in a comment made what follows look like code.
    if (fences.length % 2 === 1) {
      if (++rescans > MAX_RESCANS) throw new UnreadableError("Too many comments hold a ```.", line);
      code = { from: line - 1, lines: codeLinesOf(text.slice(end), dialect) };
    }
  }
  advance(text.length);
  pieces.push(context.directives.reverse().join(""));
  return { markdown: pieces.join(""), lineOf: (index) => lines[index] ?? line };
}
