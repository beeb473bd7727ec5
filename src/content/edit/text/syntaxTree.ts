// The source offsets of the values in YAML or JSON text, in one shape for both.
import { type Node as JsonNode, parseTree } from "jsonc-parser";
import { isMap, isScalar, isSeq, type ParsedNode, parseAllDocuments } from "yaml";
import { withPlainSpaces } from "../../syntax/parseData";
import { normalizeScalar } from "../../syntax/tree";
import type { Span } from "./lines";

export interface SyntaxNode extends Span {
  kind: "empty" | "scalar" | "alias" | "map" | "list";
  /** Whether it is between brackets or braces, as all of JSON is. */
  isFlow?: boolean;
  isRoot?: boolean;
  members: Member[];
}

/** A key with its value, or a list item with its dash. */
export interface Member extends Span {
  key?: string;
  /** The offset after the colon or the dash. */
  valueStart: number;
  value: SyntaxNode;
}

const emptyAt = (at: number): SyntaxNode => ({ kind: "empty", start: at, end: at, members: [] });

const memberOf = (start: number, valueStart: number, value: SyntaxNode, key?: string): Member => ({
  key: key && normalizeScalar(key),
  start,
  end: value.end,
  valueStart,
  value,
});

const afterColon = (text: string, keyEnd: number) =>
  keyEnd + (/^[ \t]*:/.exec(text.slice(keyEnd))?.[0].length ?? 0);

function fromYaml(text: string, node: ParsedNode | null | undefined, at: number): SyntaxNode {
  if (!node || (isScalar(node) && node.range[0] === node.range[1])) return emptyAt(at);
  const [start, rangeEnd] = node.range;
  const end = start + text.slice(start, rangeEnd).trimEnd().length;
  if (!isMap(node) && !isSeq(node))
    return { kind: isScalar(node) ? "scalar" : "alias", start, end, members: [] };

  const tokens = node.srcToken?.type === "block-seq" ? node.srcToken.items : [];
  const dashes = tokens.flatMap((item) => item.start.filter(({ type }) => type === "seq-item-ind"));
  const members = isMap(node)
    ? node.items.map(({ key, value }) => {
        const colon = afterColon(text, key.range[1]);
        const name = isScalar(key) ? key.source : undefined;
        return memberOf(key.range[0], colon, fromYaml(text, value, colon), name);
      })
    : node.items.map((item, index) => {
        const dash = dashes[index]?.offset;
        const valueStart = dash === undefined ? item.range[0] : dash + 1;
        return memberOf(dash ?? valueStart, valueStart, fromYaml(text, item, valueStart));
      });
  // The parser's range of a block collection includes the comments after it.
  const last = node.flow ? undefined : members.at(-1);
  const kind = isMap(node) ? "map" : "list";
  return { kind, start, end: last?.end ?? end, isFlow: node.flow, members };
}

function fromJson(text: string, { type, offset, length, children = [] }: JsonNode): SyntaxNode {
  const members = children.map((child) => {
    const [key, value = child] = child.type === "property" ? (child.children ?? []) : [];
    const valueStart = key ? afterColon(text, key.offset + key.length) : child.offset;
    return memberOf(child.offset, valueStart, fromJson(text, value), key?.value);
  });
  const kind = type === "object" ? "map" : type === "array" ? "list" : "scalar";
  return { kind, start: offset, end: offset + length, isFlow: true, members };
}

export function syntaxTreeOf(written: string, isJson: boolean): SyntaxNode {
  if (isJson) {
    const root = parseTree(written, [], { allowTrailingComma: true });
    return root ? { ...fromJson(written, root), isRoot: true } : emptyAt(written.length);
  }
  // The reader's cleanup, done so that no offset changes.
  const text = withPlainSpaces(written.replace(/\r(?!\n)/g, "\n").replace(/^`(?=``\w* *$)/gm, "#"));
  const roots = parseAllDocuments(text, { uniqueKeys: false, keepSourceTokens: true })
    .map(({ contents }) => fromYaml(text, contents, 0))
    .filter(({ kind }) => kind !== "empty");
  // A resume may follow front matter.
  const resume = roots.find(({ members }) => members.some(({ key }) => /^basics$/i.test(`${key}`)));
  return { ...(resume ?? roots[0] ?? emptyAt(text.length)), isRoot: true };
}

export const indexIn = ({ kind, members }: SyntaxNode, key: PropertyKey | undefined) =>
  kind === "list" ? Number(key) : members.findIndex((member) => member.key === key);
