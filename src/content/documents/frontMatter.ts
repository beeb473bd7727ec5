import { parse as parseToml, TomlDate } from "smol-toml";
import { messageOf } from "../../model/problems";
import { normalizeKey } from "../schema/outline";
import { parseJson } from "../syntax/parseJson";
import { parseYaml } from "../syntax/parseYaml";
import { type Pair, pairsOf, type Tree, textOf, UnreadableError } from "../syntax/tree";

export type Warn = (line: number | undefined, message: string, severity?: "note") => void;

const FENCED =
  /^\s*?^(---|\+\+\+|;;;)(?:ya?ml|toml|json)?[ \t]*\n((?:.*\n)*?)(?:\1-*|\.\.\.)[ \t]*$/my;
/** On one line, or up to a brace at the start of a line. */
const JSON_OBJECT = /\s*\{(?:[ \t]*".*\}[ \t]*$|\s*"[\s\S]*?^\})/my;
/** A linter's or an editor's, above the front matter. */
const LEADING_COMMENT = /^(?:\s*<!--(?:(?!-->)[\s\S]){0,2000}-->){1,9}(?=\s*\n(?:---|\+\+\+))/;
const OPENED = /^\s*(---|\+\+\+)[ \t]*\n\s*[\w-]+ ?[:=]/;
/** The YAML parser needs minutes for some megabytes of nonsense. */
const MAX_PARSED_LENGTH = 64_000;
const KEY_LINE = /^["']?([\w-]+)["']?[ \t]*[:=][ \t]*(.*)$/;

/** A file's front matter. Keys match in any letter case, with or without `-` and `_`. */
export class Fields {
  private readonly byKey: Map<string, Pair>;

  constructor(pairs: Pair[]) {
    const filled = pairs.filter(({ tree }) => tree !== undefined);
    this.byKey = new Map(filled.map((pair) => [normalizeKey(pair.key), pair]));
  }

  /** With the other's fields where this has none, but for the named ones. */
  over(other: Fields, except: string[]): Fields {
    const inherited = [...other.byKey].flatMap(([key, pair]) => (except.includes(key) ? [] : pair));
    return new Fields([...inherited, ...this.byKey.values()]);
  }

  private pairs(keys: string[]): Pair[] {
    return keys.flatMap((key) => this.byKey.get(normalizeKey(key)) ?? []);
  }

  /** Those of these keys that hold text, in the order asked for. */
  texts(...keys: string[]): { key: string; text: string; line: number }[] {
    return this.pairs(keys).flatMap(({ key, tree, line }) =>
      typeof tree === "string" ? [{ key, text: tree.replace(/\s+/g, " "), line }] : [],
    );
  }

  text(...keys: string[]): string | undefined {
    return this.texts(...keys)[0]?.text;
  }

  group(key: string): Fields {
    return new Fields(pairsOf(this.byKey.get(normalizeKey(key))?.tree));
  }

  /** The items of these keys. One that is no list is its own only item. */
  items(...keys: string[]): { line: number; text?: string; fields: Fields; isListed: boolean }[] {
    return this.pairs(keys).flatMap((pair) =>
      (Array.isArray(pair.tree) ? pair.tree : [pair]).map(({ line, tree }) => ({
        line,
        text: typeof tree === "string" ? tree : undefined,
        fields: new Fields(pairsOf(tree)),
        isListed: Array.isArray(pair.tree),
      })),
    );
  }
}

function tomlTree(value: unknown, lineOf: (key: string) => number, line = 1): Tree {
  if (value instanceof TomlDate) return value.toISOString();
  if (typeof value !== "object" || value === null) return textOf(String(value));
  if (Array.isArray(value)) return value.map((item) => ({ line, tree: tomlTree(item, lineOf) }));
  const pair = ([key, item]: [string, unknown]) => ({
    key,
    line: lineOf(key),
    tree: tomlTree(item, lineOf, lineOf(key)),
  });
  return { pairs: Object.entries(value).map(pair) };
}

function parse(text: string, fence: string): Tree {
  if (text.length > MAX_PARSED_LENGTH)
    throw new UnreadableError("This front matter is over 64 kB", 1);
  const refuse = (severity: string, line: number, message: string) => {
    if (severity === "error" || /as a comment|as a tag/.test(message))
      throw new UnreadableError(message.split(/,? so it|\. /)[0] ?? "", line);
  };
  if (fence === "+++") {
    const lines = new Map(text.split("\n").map((one, index) => [KEY_LINE.exec(one)?.[1], index]));
    return tomlTree(parseToml(text), (key) => (lines.get(key) ?? 0) + 1);
  }
  if (fence === "---") return parseYaml(text, refuse)[0]?.tree;
  return parseJson(/^\s*\{/.test(text) ? text : `{${text}}`, refuse);
}

/** Exports often hold an unquoted colon, or quotes within quotes. Each line is then one key. */
function parseByLine(text: string): Pair[] {
  const unquoted = (value: string) => textOf(value.trim().replace(/^(["'])(.*)\1,?$/, "$2"));
  const pairs: Pair[] = [];
  for (const [index, written] of text.split("\n").entries()) {
    const line = index + 1;
    const [, key, value = ""] = KEY_LINE.exec(written.replace(/^\s+(?=")/, "")) ?? [];
    const item = /^\s*- (.*)/.exec(written)?.[1];
    const last = pairs.at(-1);
    const list = /tags|categories/i.test(key ?? "") && /^\[(.*)\]\s*$/.exec(value)?.[1]?.split(",");
    if (key) {
      const tree = list ? list.map((one) => ({ line, tree: unquoted(one) })) : unquoted(value);
      pairs.push({ key, line, tree });
    } else if (item && last && typeof last.tree !== "string") {
      last.tree = [...(Array.isArray(last.tree) ? last.tree : []), { line, tree: unquoted(item) }];
    }
  }
  return pairs;
}

export interface Split {
  fields: Fields;
  /** The text with its front matter blanked, so that lines keep their numbers. */
  body: string;
}

/** Throws an UnreadableError for front matter with no end, which may hide a draft's flag. */
export function splitFrontMatter(written: string, warn: Warn): Split {
  const blanked = (part: string) => part.replace(/[^\n]+/g, "");
  const text = written.replace(LEADING_COMMENT, blanked);
  FENCED.lastIndex = JSON_OBJECT.lastIndex = 0;
  const [whole, fence = "{", inside = whole] = FENCED.exec(text) ?? JSON_OBJECT.exec(text) ?? [];
  // A text may also open with a rule, and have another further down.
  const isProse =
    fence === "---" && inside?.trim() && !/^\s*["'{]?[\w -]+["']? ?[:=]|^\s*#/m.test(inside);
  if (whole === undefined || inside === undefined || isProse) {
    const opening = OPENED.exec(text)?.[1];
    if (opening)
      throw new UnreadableError(`The front matter never ends. Close it with ${opening}.`, 1);
    return { fields: new Fields([]), body: text };
  }
  const source = blanked(whole.slice(0, whole.lastIndexOf(inside))) + inside;
  const body = blanked(whole) + text.slice(whole.length);
  try {
    return { fields: new Fields(pairsOf(parse(source, fence))), body };
  } catch (error) {
    const line = error instanceof Error && "line" in error ? Number(error.line) : undefined;
    const cause = messageOf(error).split(/\.? ?\n|\. /)[0];
    warn(line, `${cause}. The front matter was read line by line instead, so check the result.`);
    return { fields: new Fields(parseByLine(source)), body };
  }
}
