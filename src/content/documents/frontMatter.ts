import { UnreadableError } from "../syntax/tree";
import { Fields } from "./fields";
import { type Format, parseFields } from "./parseFields";

export type Warn = (line: number | undefined, message: string, severity?: "note") => void;

const FENCED =
  /^\s*?^(---|\+\+\+|;;;)-*(?:ya?ml|toml|json)?[ \t]*\n((?:.*\n)*?)(?:\1-*|\.\.\.)[ \t]*$/my;
/** Hexo's front matter, which may omit the opening `---`. */
const CLOSED_ONLY = /\s*()([\w-]+: .*\n(?:.*\n){0,200}?)-{3,}[ \t]*$/my;
/** A JSON object on one line, or ending at a `}` in the first column. */
const JSON_OBJECT = /\s*\{(?:[ \t]*".*\}[ \t]*$|\s*"[\s\S]*?^\})/my;
/** Linter or editor comments above the front matter. */
const LEADING_COMMENT = /^(?:\s*<!--(?:(?!-->)[\s\S]){0,2000}-->){1,9}(?=\s*\n(?:---|\+\+\+))/;
const OPENED = /^\s*(---|\+\+\+)[ \t]*\n\s*[\w-]+ ?[:=]/;
const FORMATS: Record<string, Format> = { "": "yaml", "---": "yaml", "+++": "toml" };

export interface Split {
  fields: Fields;
  /** The front matter's source, padded to keep its line numbers. Undefined if there is none. */
  head?: string;
  /** The source of each front matter entry that failed to parse and was read heuristically. */
  guessed: string[];
  /** The file with its front matter blanked out, which preserves line numbers. */
  body: string;
}

export const withoutFrontMatter = (body: string): Split => ({
  fields: new Fields(),
  guessed: [],
  body,
});

/** Throws an UnreadableError for unclosed front matter, which could contain a draft flag. */
export function splitFrontMatter(written: string, warn: Warn, needsOpening = true): Split {
  const blanked = (part: string) => part.replace(/[^\n]+/g, "");
  const text = written.replace(LEADING_COMMENT, blanked);
  const find = (form: RegExp) => Object.assign(form, { lastIndex: 0 }).exec(text);
  const [whole, fence = "{", inside = whole] =
    find(FENCED) ?? find(JSON_OBJECT) ?? (needsOpening ? null : find(CLOSED_ONLY)) ?? [];
  // The two `---` lines may be horizontal rules around ordinary prose.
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
