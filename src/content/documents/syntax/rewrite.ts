// A preprocessor that rewrites engine syntax and removes comments before Markdown is parsed.
// Both can span Markdown blocks, so a markdown-it rule could not do this.
import { findClosing } from "../../privacy/comments";
import { UnreadableError } from "../../syntax/tree";
import type { WarnAt } from "../frontMatter";
import { codeLinesOf } from "../parser";
import { COMMENT_RULES } from "./commentRules";
import { MDX_RULES } from "./jsx";
import { MARKDOWN_IN_HTML_RULE, SPACED_URL_RULE } from "./kramdown";
import type { Dialect, RewriteContext, RewriteRule, RewriteState } from "./syntax";
import { PRIVATE_TAG_RULE } from "./tags";

/** Positions where a rule may match, or where code or maths begins. */
const SYNTAX_START =
  /\\[`<%{$]|`+|\$\$?|<!--|%%|\{|\]\((?=[^()\n]* )|^[ \t]*:{2,}|^(?:import|export) |^!\w+\[|<\/?[a-zA-Z]|(?<=^| )\^[a-zA-Z\d-]+$/gm;
const ANY_SYNTAX = /<!--|%%|\{|^[ \t]*::|^!\w+\[|markdown=|\]\([^()\n]* |(?:^| )\^[a-zA-Z\d-]+$/m;
const CODE_SPAN = /(`+)(?:[^\n]|\n(?![ \t]*(?:\n|[-*+] |[>#|]|\d+[.)] ))){1,2000}?(?<!`)\1(?!`)/y;
const MATHS = /\$\$[\s\S]{1,5000}?\$\$|\$[^$\n]{1,1000}\$/y;
const MAX_RESCANS = 50;
const MAX_OUTPUT_LENGTH = 8_000_000;

export interface Rewritten {
  markdown: string;
  /** Maps a zero-based line of `markdown` to its line number in the source file. */
  lineOf(index: number): number;
}

const countLines = (text: string) => text.split("\n").length - 1;

function closingTag(name: string): RegExp {
  const loose = name.replace(/\W/g, ".");
  return new RegExp(`\\{[%{][-<% ]*(?:end|/ ?)${loose}[-%> ]*[%}]\\}|</${loose}>`, "gi");
}

/** Most braces are in code, where no rule matches. Such a text need not be parsed for its blocks. */
function anyRuleMatches(text: string, rules: RewriteRule[]): boolean {
  return [...text.matchAll(SYNTAX_START)].some(({ index }) =>
    rules.some((rule) => {
      rule[0].lastIndex = index;
      return rule[0].test(text);
    }),
  );
}

export function rewriteSyntax(
  text: string,
  dialect: Dialect,
  warn: WarnAt,
  state: RewriteState = { variables: new Map(), directives: [], isRaw: false, outputLength: 0 },
): Rewritten {
  const unchanged: Rewritten = { markdown: text, lineOf: (index) => index + 1 };
  if (!dialect.isMdx && !ANY_SYNTAX.test(text)) return unchanged;
  const dialectRules = [
    ...dialect.rules,
    MARKDOWN_IN_HTML_RULE,
    SPACED_URL_RULE,
    PRIVATE_TAG_RULE,
    ...(dialect.isMdx ? MDX_RULES : []),
  ];
  // Rules for special HTML comments, such as Hexo's tabs, must run before comments are removed.
  const isSpecialComment = ([pattern]: RewriteRule) => pattern.source.startsWith("<!--");
  const rules = [...dialectRules.filter(isSpecialComment), ...COMMENT_RULES, ...dialectRules];
  if (!anyRuleMatches(text, [...rules, ...(dialect.codeRules ?? [])])) return unchanged;
  const openDirectives = state.directives.length;
  const pieces: string[] = [];
  const lines = [1];
  let [position, end, line, rescans, spanEnd, mathsEnd] = [0, 0, 1, 0, 0, 0];
  let code = { from: 0, lines: codeLinesOf(text, dialect) };

  /** Consumes the input up to `to`, and emits it or its `replacement`. */
  function advance(to: number, replacement?: string): void {
    const consumed = text.slice(position, to);
    pieces.push(replacement ?? consumed);
    const [from, count] = [line, countLines(consumed)];
    line += count;
    const written = replacement === undefined ? count : countLines(replacement);
    for (let index = 1; index <= written; index++) lines.push(Math.min(from + index, line));
    position = to;
  }

  /** Cached, so that many unclosed tags do not each rescan the rest of the input. */
  const searches = new Map<string, { from: number; found: RegExpExecArray | null }>();
  function search(closing: RegExp): RegExpExecArray | null {
    let known = searches.get(closing.source);
    if (!known || known.from > end || (known.found && known.found.index < end)) {
      known = { from: end, found: findClosing(closing, text, end) };
      searches.set(closing.source, known);
    }
    return known.found;
  }

  const linePrefix = () =>
    text
      .slice(Math.max(0, position - 200), position)
      .split("\n")
      .at(-1) ?? "";
  const context: RewriteContext = {
    dialect,
    state,
    linePrefix,
    warn: (message, severity) => warn(line, message, severity),
    startsLine: () => /^[ \t>*-]*$/.test(linePrefix()),
    isInMaths: () => position < mathsEnd,
    hasAhead: (closing) => search(closing) !== null,
    readUntil(pattern) {
      const closing = search(pattern);
      if (!closing) return undefined;
      const inside = text.slice(end, closing.index);
      end = closing.index + closing[0].length;
      return { inside, closing };
    },
    isClosed: (name) => context.hasAhead(closingTag(name)),
    readBody: (name) => context.readUntil(closingTag(name))?.inside,
    rewrite: (part) =>
      rewriteSyntax(part, dialect, (_, ...problem) => warn(line, ...problem), state).markdown,
  };

  function rewriteWith(candidates: RewriteRule[]): string | undefined {
    for (const [pattern, rewrite] of candidates) {
      pattern.lastIndex = position;
      const match = pattern.exec(text);
      if (!match) continue;
      end = pattern.lastIndex;
      const replacement = rewrite(match, context);
      if (replacement !== undefined) return replacement;
    }
    return undefined;
  }

  function endOf(span: RegExp): number {
    span.lastIndex = position;
    return span.test(text) ? span.lastIndex : 0;
  }

  const scanner = new RegExp(SYNTAX_START);
  for (let candidate = scanner.exec(text); candidate; candidate = scanner.exec(text)) {
    advance(candidate.index);
    const [first] = candidate[0];
    const isCode = position < spanEnd || code.lines.has(line - 1 - code.from);
    if (!isCode && first === "`") spanEnd = endOf(CODE_SPAN);
    if (!isCode && first === "$" && position >= mathsEnd) mathsEnd = endOf(MATHS);
    if (first === "\\" || first === "`" || first === "$") continue;
    const replacement = rewriteWith(isCode ? (dialect.codeRules ?? []) : rules);
    if (replacement === undefined) continue;
    state.outputLength += replacement.length;
    if (state.outputLength > MAX_OUTPUT_LENGTH)
      throw new UnreadableError("Its tags make too much text.", line);
    const fences = text.slice(position, end).match(/`{3,}|~{3,}/g) ?? [];
    advance(end, replacement);
    scanner.lastIndex = end;
    // An unmatched fence in the replaced text made what follows look like code, so rescan.
    if (fences.length % 2 === 1) {
      if (++rescans > MAX_RESCANS) throw new UnreadableError("Too many comments hold a ```.", line);
      code = { from: line - 1, lines: isCode ? new Set() : codeLinesOf(text.slice(end), dialect) };
    }
  }
  advance(text.length);
  pieces.push(state.directives.splice(openDirectives).reverse().join(""));
  return { markdown: pieces.join(""), lineOf: (index) => lines[index] ?? line };
}
