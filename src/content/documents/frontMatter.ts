import { UnreadableError } from "../syntax/tree";
import { Fields } from "./fields";
import { type Format, parseFields } from "./parseFields";

export type Warn = (line: number | undefined, message: string, severity?: "note") => void;

const FENCED =
  /^\s*?^(---|\+\+\+|;;;)-*(?:ya?ml|toml|json)?[ \t]*\n((?:.*\n)*?)(?:\1-*|\.\.\.)[ \t]*$/my;
/** Hexo's, which needs no opening line. */
const CLOSED_ONLY = /\s*()([\w-]+: .*\n(?:.*\n){0,200}?)-{3,}[ \t]*$/my;
/** On one line, or up to a brace at the start of a line. */
const JSON_OBJECT = /\s*\{(?:[ \t]*".*\}[ \t]*$|\s*"[\s\S]*?^\})/my;
/** A linter's or an editor's, above the front matter. */
const LEADING_COMMENT = /^(?:\s*<!--(?:(?!-->)[\s\S]){0,2000}-->){1,9}(?=\s*\n(?:---|\+\+\+))/;
const OPENED = /^\s*(---|\+\+\+)[ \t]*\n\s*[\w-]+ ?[:=]/;
const FORMATS: Record<string, Format> = { "": "yaml", "---": "yaml", "+++": "toml" };

export interface Split {
  fields: Fields;
  /** The front matter as written, with its lines in their places. Absent when there is none. */
  head?: string;
  /** The entries of the front matter that are not valid, and were read as well as could be. */
  guessed: string[];
  /** The text with its front matter blanked, so that lines keep their numbers. */
  body: string;
}

export const withoutFrontMatter = (body: string): Split => ({
  fields: new Fields(),
  guessed: [],
  body,
});

/** Throws an UnreadableError for front matter with no end, which may hide a draft's flag. */
export function splitFrontMatter(written: string, warn: Warn, needsOpening = true): Split {
  const blanked = (part: string) => part.replace(/[^\n]+/g, "");
  const text = written.replace(LEADING_COMMENT, blanked);
  const find = (form: RegExp) => Object.assign(form, { lastIndex: 0 }).exec(text);
  const [whole, fence = "{", inside = whole] =
    find(FENCED) ?? find(JSON_OBJECT) ?? (needsOpening ? null : find(CLOSED_ONLY)) ?? [];
  // A text may also open with a rule, and have another further down.
  const isProse =
    fence === "---" && inside?.trim() && !/^\s*["'{]?[\w -]+["']? ?[:=]|^\s*#/m.test(inside);
  if (whole === undefined || inside === undefined || isProse) {
    const opening = OPENED.exec(text)?.[1];
    if (opening)
      throw new UnreadableError(`The front matter never ends. Close it with ${opening}.`, 1);
    return withoutFrontMatter(text);
  }
  const head = blanked(whole.slice(0, whole.lastIndexOf(inside))) + inside;
  const { fields, fault, guessed } = parseFields(head, FORMATS[fence] ?? "json");
  if (fault) {
    const outcome = "The front matter was read line by line instead, so check the result.";
    warn(fault.line, `${fault.cause}. ${outcome}`);
  }
  return { fields, head, guessed, body: blanked(whole) + text.slice(whole.length) };
}
