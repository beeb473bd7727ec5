import {
  Composer,
  type ErrorCode,
  isAlias,
  isMap,
  isScalar,
  Lexer,
  LineCounter,
  type ParsedNode,
  Parser,
  type Scalar,
  type YAMLMap,
} from "yaml";
import { snippetOf } from "../../model/build/problems";
import {
  checkSizeLimits,
  groupOf,
  MAX_DEPTH,
  MAX_VALUES,
  normalizeScalar,
  type Pair,
  pairsOf,
  type ReportAtLine,
  type Tree,
  type TreeItem,
  UnreadableError,
} from "./tree";

const MAX_ALIASED_CHARACTERS = 1_000_000;
const QUOTE_IT = 'If this is text, put it in "double quotes".';
const HINTS: Partial<Record<ErrorCode, string>> = {
  TAB_AS_INDENT: "Indent with spaces.",
  BAD_INDENT: "Line it up with its neighbours, and close any bracket above it.",
  BAD_DQ_ESCAPE: "Write a backslash as two, or use 'single quotes'.",
  BLOCK_AS_IMPLICIT_KEY: `Check the indentation. ${QUOTE_IT}`,
  MULTILINE_IMPLICIT_KEY: "Check the indentation, and put a space after each key's colon.",
  MISSING_CHAR: "Check the quotes and the indentation here and just before.",
};

/** Feeds the parser one lexeme at a time, so that an oversized file is rejected early. */
function* tokensOf(text: string, lines: LineCounter) {
  const parser = new Parser(lines.addNewLine);
  lines.addNewLine(0);
  let separators = 0;
  for (const lexeme of new Lexer().lex(text)) {
    yield* parser.next(lexeme);
    if (/^[-:,]$/.test(lexeme)) separators++;
    // A lower bound, for an early exit. `treeReader` applies the exact limits.
    if (parser.stack.length > 2 * MAX_DEPTH || separators > 2 * MAX_VALUES) {
      checkSizeLimits(parser.stack.length / 2, separators / 2, lines.lineStarts.length);
    }
  }
  yield* parser.end();
}

/** Describes text that YAML parsed as a tag or comment, as in: Ranked #1 of 200. */
function describeTruncation({ type, tag, range }: Scalar.Parsed, text: string): string | undefined {
  if (type !== "PLAIN") return undefined;
  if (tag?.startsWith("!")) return `YAML reads "${tag}" as a tag`;
  const [, comment] = /^ ?(#(?:[^\s#]| of | \d).*)/.exec(text.slice(range[1], range[1] + 60)) ?? [];
  return comment && `YAML reads "${comment}" as a comment`;
}

/** In `skin: #aa3366` the whole value is a comment, and the key is left empty. */
function lostColor({ source, range }: Scalar.Parsed, text: string): string | undefined {
  if (source !== "" || range[0] < range[1]) return undefined;
  return /^[ \t]*(#[\da-f]{3,8})[ \t;]*(?:#|\n|$)/i.exec(text.slice(range[1], range[1] + 60))?.[1];
}

function treeReader(text: string, lines: LineCounter, reportAt: ReportAtLine) {
  const anchors = new Map<string, ParsedNode>();
  const counts = { values: 0, aliasedCharacters: 0, openAliases: 0 };
  const lineOf = (node: ParsedNode) => lines.linePos(node.range[0]).line;

  function readAlias(name: string, line: number, depth: number): Tree {
    const target = anchors.get(name);
    if (!target) throw new UnreadableError(`No anchor is named "${name}". ${QUOTE_IT}`, line);
    counts.aliasedCharacters += target.range[1] - target.range[0];
    if (counts.aliasedCharacters > MAX_ALIASED_CHARACTERS || counts.values > MAX_VALUES / 2) {
      throw new UnreadableError("The aliases repeat too much. Write these values out.", line);
    }
    counts.openAliases++;
    const tree = read(target, depth);
    counts.openAliases--;
    return tree;
  }

  /** In `{ en: Tides, gauges }` the comma ends the value, and the rest becomes an empty key. */
  function warnOfCommas(items: YAMLMap.Parsed["items"]): void {
    for (const { key, value } of items.slice(1)) {
      if (value !== null || !isScalar(key) || counts.openAliases > 0) continue;
      const loss = `Between braces a comma ends a text, so "${snippetOf(key.source)}" is not shown.`;
      reportAt("warning", lineOf(key), `${loss} Put the whole text in "double quotes".`);
    }
  }

  function warnOfTruncation(node: Scalar.Parsed): void {
    const [color, loss] = [lostColor(node, text), describeTruncation(node, text)];
    if (color) {
      const hint = `Write it with its quotes: "${color}".`;
      reportAt(
        "warning",
        lineOf(node),
        `YAML reads ${color} as a comment, so it is not used. ${hint}`,
      );
    } else if (loss) reportAt("warning", lineOf(node), `${loss}, so it is not shown. ${QUOTE_IT}`);
  }

  function readMap({ items, flow }: YAMLMap.Parsed, depth: number): Tree {
    if (flow) warnOfCommas(items);
    const pairs = items.map(({ key, value }): Pair => {
      const name = isScalar(key) ? key.source : String(key);
      return { key: name, line: lineOf(key), tree: read(value, depth + 1) };
    });
    const own = pairs.filter(({ key }) => key !== "<<");
    const merged = pairs
      .filter(({ key }) => key === "<<")
      .flatMap((pair): TreeItem[] => (Array.isArray(pair.tree) ? pair.tree : [pair]))
      .flatMap(({ tree }) => pairsOf(tree));
    const taken = new Set(own.map(({ key }) => key));
    return groupOf(
      [...own, ...merged.filter(({ key }) => !taken.has(key) && taken.add(key))],
      reportAt,
    );
  }

  function read(node: ParsedNode | null, depth: number): Tree {
    if (node === null) return undefined;
    checkSizeLimits(depth, ++counts.values, lineOf(node));
    if (isAlias(node)) return readAlias(node.source, lineOf(node), depth);
    if (node.anchor && counts.openAliases === 0) anchors.set(node.anchor, node);
    if (isScalar(node) && counts.openAliases === 0) warnOfTruncation(node);
    if (isScalar(node)) return node.value === null ? undefined : normalizeScalar(node.source);
    if (isMap(node)) return readMap(node, depth);
    return node.items.map((item) => ({ line: lineOf(item), tree: read(item, depth + 1) }));
  }
  return read;
}

/** Parses every non-empty YAML document in `text`. */
export function parseYaml(text: string, reportAt: ReportAtLine): TreeItem[] {
  const lines = new LineCounter();
  // The library's duplicate key check takes quadratic time, so `groupOf` checks instead.
  const composer = new Composer({ uniqueKeys: false, logLevel: "error" });
  const read = treeReader(text, lines, reportAt);
  return [...composer.compose(tokensOf(text, lines))].flatMap(({ errors, contents, range }) => {
    const [error] = errors;
    if (error) {
      const message = `This is not valid YAML: ${error.message}. ${HINTS[error.code] ?? QUOTE_IT}`;
      throw new UnreadableError(message, lines.linePos(error.pos[0]).line);
    }
    const tree = read(contents, 0);
    return tree === undefined ? [] : [{ line: lines.linePos(range[0]).line, tree }];
  });
}
