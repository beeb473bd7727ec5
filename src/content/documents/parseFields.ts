// Leniently parses YAML, TOML or JSON front matter and configuration, which is often invalid.
import { parse as parseToml, TomlDate } from "smol-toml";
import { messageOf } from "../../model/build/problems";
import { parseJson } from "../syntax/parseJson";
import { parseYaml } from "../syntax/parseYaml";
import { normalizeScalar, type Pair, pairsOf, type Tree, UnreadableError } from "../syntax/tree";
import { FrontMatterMap } from "./fields";

export type DataFormat = "yaml" | "toml" | "json";

/** The YAML parser can take minutes on a few megabytes of garbage. */
const MAX_PARSED_LENGTH = 64_000;
const MAX_REPARSED_ENTRIES = 300;
const KEY_LINE = /^["']?([\w-]+)["']?[ \t]*[:=][ \t]*(.*)$/;
const ENTRY_START = /^(?=(?:[ \t]*"|')?\w[\w-]*["']?[ \t]*[:=])/m;

function tomlTree(value: unknown, lineOf: (key: string) => number, line = 1): Tree {
  if (value instanceof TomlDate) return value.toISOString();
  if (typeof value !== "object" || value === null) return normalizeScalar(String(value));
  if (Array.isArray(value)) return value.map((item) => ({ line, tree: tomlTree(item, lineOf) }));
  const pair = ([key, item]: [string, unknown]) => ({
    key,
    line: lineOf(key),
    tree: tomlTree(item, lineOf, lineOf(key)),
  });
  return { pairs: Object.entries(value).map(pair) };
}

function parse(text: string, format: DataFormat): Pair[] {
  const throwOnProblem = (severity: string, line: number, message: string) => {
    if (severity === "error" || /as a comment|as a tag/.test(message))
      throw new UnreadableError(message.split(/,? so it|\. /)[0] ?? "", line);
  };
  if (format === "toml") {
    const lines = new Map(text.split("\n").map((one, index) => [KEY_LINE.exec(one)?.[1], index]));
    const table = parseToml(text, { integersAsBigInt: "asNeeded" });
    return pairsOf(tomlTree(table, (key) => (lines.get(key) ?? 0) + 1));
  }
  const tree =
    format === "yaml"
      ? parseYaml(text, throwOnProblem)[0]?.tree
      : parseJson(/^\s*\{/.test(text) ? text : `{${text}}`, throwOnProblem);
  if (
    tree !== undefined &&
    pairsOf(tree).length === 0 &&
    format === "yaml" &&
    !/\{\s*\}/.test(text)
  )
    throw new UnreadableError("This has no key. Put a space after each key's colon", 2);
  return pairsOf(tree);
}

/** Fallback for an invalid entry, such as one with an unquoted colon or nested quotes. */
function parseByLine(entry: string, line: number): Pair[] {
  const unquoted = (value: string) =>
    normalizeScalar(value.trim().replace(/^(["'])(.*)\1,?$/, "$2"));
  const [first = "", ...rest] = entry.split("\n");
  const [, key, value = ""] = KEY_LINE.exec(first.trimStart()) ?? [];
  const inline = /tags|categories/i.test(key ?? "") && /^\[(.*)\]\s*$/.exec(value)?.[1]?.split(",");
  const items = inline || (value ? [] : rest.flatMap((one) => /^\s*- (.*)/.exec(one)?.[1] ?? []));
  const tree = items[0] ? items.map((one) => ({ line, tree: unquoted(one) })) : unquoted(value);
  return key ? [{ key, line, tree }] : [];
}

export interface ParsedFields {
  fields: FrontMatterMap;
  /** Set when parsing failed, so each top-level entry was parsed separately. */
  failure?: { line?: number; cause: string };
  /** The entries that also failed to parse separately. */
  unparsed: string[];
}

export function parseFields(
  text: string,
  format: DataFormat,
  maxLength = MAX_PARSED_LENGTH,
): ParsedFields {
  try {
    if (text.length > maxLength)
      throw new UnreadableError(`This is over ${maxLength / 1000} kB`, 1);
    return { fields: new FrontMatterMap(parse(text, format)), unparsed: [] };
  } catch (error) {
    const entries = text.split(ENTRY_START);
    const isReparsed = text.length <= maxLength && entries.length <= MAX_REPARSED_ENTRIES;
    const unparsed: string[] = [];
    let next = 1;
    const pairs = entries.flatMap((entry) => {
      const line = next;
      next += entry.split("\n").length - 1;
      try {
        if (isReparsed) return parse("\n".repeat(line - 1) + entry, format);
      } catch {}
      unparsed.push(entry);
      return parseByLine(entry, line);
    });
    const line = error instanceof Error && "line" in error ? Number(error.line) : undefined;
    const cause = messageOf(error).split(/\.? ?\n|\. /)[0] ?? "";
    return { fields: new FrontMatterMap(pairs), failure: { line, cause }, unparsed };
  }
}
