import type { Fields } from "../fields";
import type { TagHandler } from "./markup";

/** What an engine adds to Markdown. Comments are removed under all of them. */
export interface Syntax {
  /** The first that matches and gives a result is used. */
  rules: Rule[];
  /** For an engine that reads its marks in code too. */
  codeRules?: Rule[];
  /** By name, in lower case. They go before the tags that all engines share. */
  tags?: Record<string, TagHandler>;
  /** The blog's own tags whose content its engine does not publish. */
  hidingTags?: string[];
  siteVariables?: Fields;
  /** Tables with no header, and abbreviations. */
  isKramdown?: boolean;
  hasDefinitionLists?: boolean;
  hasWikiLinks?: boolean;
  /** Whether `:tada:` is an emoji. */
  hasEmoji?: boolean;
  /** Where `==text==` is a highlight. With "words", `x==1 or y==2` is text. */
  highlights?: "anywhere" | "words";
  /** Whether a paragraph of nothing but `#tags` gives the document its tags. */
  hasTagLines?: boolean;
  /** Whether the end of a line is a line break. */
  hasLineBreaks?: boolean;
  /** Whether `\(…\)` and `\[…\]` are maths. */
  hasMaths?: boolean;
  /** Whether maths went through Markdown, so that its backslashes were doubled. */
  hasEscapedMaths?: boolean;
}

/** The syntax of one document. */
export interface Dialect extends Syntax {
  isMdx: boolean;
  isHtml: boolean;
  fields: Fields;
}

/** What lasts from one mark of a document to the next. */
export interface State {
  /** Liquid's variables, and the files that MDX imports. */
  variables: Map<string, string>;
  /** For each open `:::`, the tag that ends it. */
  directives: string[];
  /** Inside `{% raw %}`. */
  isRaw: boolean;
  /** The length of all that the marks have become. */
  written: number;
}

export interface Context {
  dialect: Dialect;
  state: State;
  warn(message: string, severity?: "note"): void;
  /** The text of the line before the match. */
  before(): string;
  /** Whether only indentation, or the marks of a quote or a list, stand before the match. */
  startsLine(): boolean;
  /** Whether the match is between two `$`. */
  isInMaths(): boolean;
  /** Whether this comes further on. A match of its group `code` is skipped. */
  has(closing: RegExp): boolean;
  /** Passes the text up to a closing mark, and that mark. Undefined when there is none. */
  until(closing: RegExp): { inside: string; closing: string[] } | undefined;
  /** Whether a tag of this name is closed further on. */
  isClosed(name: string): boolean;
  /** Passes and returns the content of a tag of this name. */
  body(name: string): string | undefined;
  /** Applies the rules to text that was passed. */
  rewrite(text: string): string;
}

/** Returns what takes the match's place, or undefined to leave it to the next rule. */
export type Rule = [
  pattern: RegExp,
  rewrite: (match: string[], context: Context) => string | undefined,
];

export const END_OF_TEXT = /$/g;
