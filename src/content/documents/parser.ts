import MarkdownIt, { type Env, type StateInline, type Token } from "markdown-it";
import abbreviations from "markdown-it-abbr";
import cjkFriendly from "markdown-it-cjk-friendly";
import definitionLists from "markdown-it-deflist";
import { full as emoji } from "markdown-it-emoji";
import footnote from "markdown-it-footnote";
import mark from "markdown-it-mark";
import { htmlLines, htmlOnly } from "./html/htmlLines";
import { mathRules } from "./math/mathRules";
import type { Dialect } from "./syntax/syntax";
import { tables } from "./tables";
import { wikiLinks } from "./wikiLinks";

const COMPARISON = /(?<=[\w)\]])==+(?=[\w"'(-])/y;

/** Keeps the `==` of `x==1` from opening a highlight. */
function comparisonRule(state: StateInline, silent: boolean): boolean {
  COMPARISON.lastIndex = state.pos;
  const [signs] = (state.src[state.pos] === "=" && COMPARISON.exec(state.src)) || [];
  if (!signs) return false;
  if (!silent) state.pending += signs;
  state.pos += signs.length;
  return true;
}

const PARSER_OPTIONS = [
  ...["isMdx", "isHtml", "isKramdown", "hasDefinitionLists", "hasWikiLinks", "hasEmoji"],
  "highlights",
] as const;

function createParser(options: Pick<Dialect, (typeof PARSER_OPTIONS)[number]>) {
  const { isMdx, isHtml, isKramdown, hasDefinitionLists, hasWikiLinks, highlights } = options;
  const parser = new MarkdownIt({ html: true, linkify: true })
    .use(cjkFriendly)
    .use(footnote)
    .use(mathRules)
    .use(tables, isKramdown)
    .use(htmlLines, isMdx);
  if (highlights) parser.use(mark);
  if (highlights === "words") parser.inline.ruler.before("mark", "comparison", comparisonRule);
  if (hasWikiLinks) parser.use(wikiLinks);
  if (hasDefinitionLists) parser.use(definitionLists);
  if (isKramdown) parser.use(abbreviations);
  if (options.hasEmoji) parser.use(emoji, { shortcuts: {} });
  if (isHtml) parser.use(htmlOnly);
  // MDX indents what is inside a component, and so has no indented code.
  if (isMdx) parser.disable("code");
  // Otherwise file names such as "main.rs" and "setup.py" become links.
  parser.linkify.set({ fuzzyLink: false });
  // URLs are kept as written. `references.ts` validates them.
  parser.normalizeLink = parser.normalizeLinkText = (url) => url;
  parser.validateLink = () => true;
  return parser;
}

const parsers = new Map<string, ReturnType<typeof createParser>>();

function parserOf(dialect: Dialect) {
  const key = PARSER_OPTIONS.map((option) => dialect[option]).join();
  const parser = parsers.get(key) ?? createParser(dialect);
  parsers.set(key, parser);
  return parser;
}

export function tokensOf(text: string, dialect: Dialect) {
  // The footnote plugin records each definition as ":label", with -1 until it is referenced.
  const refs: Record<string, number> = {};
  const tokens = parserOf(dialect).parse(text, { hasMaths: dialect.hasMaths, footnotes: { refs } });
  const unusedFootnotes = Object.keys(refs).filter((key) => refs[key] === -1);
  return { tokens, unusedFootnotes: unusedFootnotes.map((key) => key.slice(1)) };
}

/** The block tokens alone. `env` receives the link reference definitions. */
export function blockTokensOf(text: string, dialect: Dialect, env: Env = {}): Token[] {
  const parser = parserOf(dialect);
  const tokens: Token[] = [];
  parser.block.parse(text, parser, env, tokens);
  return tokens;
}

/** The zero-based numbers of the lines inside code blocks. */
export function codeLinesOf(text: string, dialect: Dialect): Set<number> {
  const lines = new Set<number>();
  for (const { type, map } of blockTokensOf(text, dialect)) {
    const [start = 0, end = 0] = (["fence", "code_block"].includes(type) && map) || [];
    for (let line = start; line < end; line++) lines.add(line);
  }
  return lines;
}
