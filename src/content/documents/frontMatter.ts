import { UnreadableError } from "../syntax/tree";
import { FrontMatterMap } from "./fields";
import { type DataFormat, parseFields } from "./parseFields";

export type WarnAt = (line: number | undefined, message: string, severity?: "note") => void;

const FENCED =
  /^\s*?^(---|\+\+\+|;;;)-*(?:ya?ml|toml|json)?[ \t]*\n((?:.*\n)*?)(?:\1-*|\.\.\.)[ \t]*$/my;
/** Hexo's front matter, which may omit the opening `---`. */
const CLOSING_FENCE_ONLY = /\s*()([\w-]+: .*\n(?:.*\n){0,200}?)-{3,}[ \t]*$/my;
/** A JSON object on one line, or ending at a `}` in the first column. */
const JSON_OBJECT = /\s*\{(?:[ \t]*".*\}[ \t]*$|\s*"[\s\S]*?^\})/my;
/** Linter or editor comments above the front matter. */
const LEADING_COMMENT = /^(?:\s*<!--(?:(?!-->)[\s\S]){0,2000}-->){1,9}(?=\s*\n(?:---|\+\+\+))/;
const OPENING_FENCE = /^\s*(---|\+\+\+)[ \t]*\n\s*[\w-]+ ?[:=]/;
const FORMATS: Record<string, DataFormat> = { "": "yaml", "---": "yaml", "+++": "toml" };

export interface SplitFile {
  fields: FrontMatterMap;
  /** The front matter's source, padded to keep its line numbers. Undefined if there is none. */
  header?: string;
  /** The source of each front matter entry that failed to parse and was read heuristically. */
  unparsed: string[];
  /** The file with its front matter blanked out, which preserves line numbers. */
  body: string;
}

export const withoutFrontMatter = (body: string): SplitFile => ({
  fields: new FrontMatterMap(),
  unparsed: [],
  body,
});

/** Throws an UnreadableError for unclosed front matter, which could contain a draft flag. */
export function splitFrontMatter(written: string, warn: WarnAt, needsOpening = true): SplitFile {
  const blanked = (part: string) => part.replace(/[^\n]+/g, "");
  const text = written.replace(LEADING_COMMENT, blanked);
  const find = (pattern: RegExp) => Object.assign(pattern, { lastIndex: 0 }).exec(text);
  const [whole, fence = "{", inside = whole] =
    find(FENCED) ?? find(JSON_OBJECT) ?? (needsOpening ? null : find(CLOSING_FENCE_ONLY)) ?? [];
  // The two `---` lines may be horizontal rules around ordinary prose.
  const isProse =
    fence === "---" && inside?.trim() && !/^\s*["'{]?[\w -]+["']? ?[:=]|^\s*#/m.test(inside);
  if (whole === undefined || inside === undefined || isProse) {
    const opening = OPENING_FENCE.exec(text)?.[1];
    if (opening)
      throw new UnreadableError(`The front matter never ends. Close it with ${opening}.`, 1);
    return withoutFrontMatter(text);
  }
  const header = blanked(whole.slice(0, whole.lastIndexOf(inside))) + inside;
  const { fields, failure, unparsed } = parseFields(header, FORMATS[fence] ?? "json");
  if (failure) {
    const outcome = "The front matter was read line by line instead, so check the result.";
    warn(failure.line, `${failure.cause}. ${outcome}`);
  }
  return { fields, header, unparsed, body: blanked(whole) + text.slice(whole.length) };
}
