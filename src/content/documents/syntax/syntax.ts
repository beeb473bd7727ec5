import type { FrontMatterMap } from "../fields";

/** What an engine adds to Markdown. Comments are removed under all of them. */
export interface Syntax {
  /** The first rule that matches and returns a replacement wins. */
  rules: RewriteRule[];
  /** Rules that also apply inside code spans and blocks. */
  codeRules?: RewriteRule[];
  /** Handlers by lowercase tag name. They take precedence over `SHARED_TAGS`. */
  tags?: Record<string, TagHandler>;
  /** The blog's custom tags whose content its engine does not publish. */
  hidingTags?: string[];
  siteVariables?: FrontMatterMap;
  /** Enables headerless tables and abbreviations. */
  isKramdown?: boolean;
  hasDefinitionLists?: boolean;
  hasWikiLinks?: boolean;
  /** Whether `:tada:` is an emoji. */
  hasEmoji?: boolean;
  /** Where `==text==` is a highlight. With "words", `x==1 or y==2` is text. */
  highlights?: "anywhere" | "words";
  /** Whether a paragraph with only `#tags` sets the document's tags. */
  hasTagLines?: boolean;
  /** Whether a newline in a paragraph becomes a `<br>`. */
  hasLineBreaks?: boolean;
  /** Whether `\(…\)` and `\[…\]` are maths. */
  hasMaths?: boolean;
  /** Whether the engine parsed maths as Markdown, so that authors doubled their backslashes. */
  hasEscapedMaths?: boolean;
}

/** The syntax of one document. */
export interface Dialect extends Syntax {
  isMdx: boolean;
  isHtml: boolean;
  fields: FrontMatterMap;
}

/** State shared by all rule matches in one document. */
export interface RewriteState {
  /** Liquid's variables, and the files that MDX imports. */
  variables: Map<string, string>;
  /** The closing HTML for each open `:::` directive. */
  directives: string[];
  /** Inside `{% raw %}`. */
  isRaw: boolean;
  /** The total length of all replacements, tracked to limit expansion. */
  outputLength: number;
}

export interface RewriteContext {
  dialect: Dialect;
  state: RewriteState;
  warn(message: string, severity?: "note"): void;
  /** The current line, up to the match. */
  linePrefix(): string;
  /** Whether only indentation, or blockquote or list markers, precede the match on its line. */
  startsLine(): boolean;
  /** Whether the match is between two `$`. */
  isInMaths(): boolean;
  /** Whether `closing` matches later in the input. Matches of its `code` group are skipped. */
  hasAhead(closing: RegExp): boolean;
  /** Consumes the input up to and including `closing`. Undefined if there is no match. */
  readUntil(closing: RegExp): { inside: string; closing: string[] } | undefined;
  isClosed(name: string): boolean;
  /** Consumes the input through the named closing tag, and returns the tag's content. */
  readBody(name: string): string | undefined;
  /** Applies the rules to a consumed fragment. */
  rewrite(text: string): string;
}

export interface EngineTag {
  /** Lowercased. For a Liquid include, the included file's name without its extension. */
  name: string;
  /** All of its arguments, as written. */
  text: string;
  /** Positional arguments. Handlers remove options; any other that is not output is reported. */
  args: string[];
  named: Record<string, string | undefined>;
  isClosing: boolean;
  isSelfClosing: boolean;
  isInclude: boolean;
}

/** Returns the tag's replacement, or undefined if it cannot render the tag. */
export type TagHandler = (tag: EngineTag, context: RewriteContext) => string | undefined;

/** A sticky regex, and a function that returns the replacement or undefined to skip the rule. */
export type RewriteRule = [
  pattern: RegExp,
  rewrite: (match: string[], context: RewriteContext) => string | undefined,
];

export const END_OF_TEXT = /$/g;
