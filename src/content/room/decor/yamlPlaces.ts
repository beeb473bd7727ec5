// Finds the source offsets of values in YAML text.
import {
  isAlias,
  isCollection,
  isMap,
  isPair,
  isScalar,
  isSeq,
  type Pair,
  type ParsedNode,
  parseAllDocuments,
  type YAMLMap,
  type YAMLSeq,
} from "yaml";
import { PlainError } from "../../../model/build/problems";
import { formatPath, type Path } from "../../schema/source";
import { withPlainSpaces } from "../../syntax/readTree";

export type YamlPair = Pair<ParsedNode, ParsedNode | null>;
export type Collection = YAMLMap.Parsed | YAMLSeq.Parsed;
export type Member = YamlPair | ParsedNode;

/** Applies the settings reader's cleanup without changing any character's offset. */
const parsable = (text: string) =>
  withPlainSpaces(text.replace(/\r(?!\n)/g, "\n").replace(/^`(?=``\w* *$)/gm, "#"));

export const isEmptyNode = (node: ParsedNode | null | undefined) =>
  !node || (isScalar(node) && node.range[0] === node.range[1]);

export function rootOf(text: string): ParsedNode | undefined {
  const documents = parseAllDocuments(parsable(text), {
    uniqueKeys: false,
    keepSourceTokens: true,
  });
  return documents.map(({ contents }) => contents).find((node) => !isEmptyNode(node)) ?? undefined;
}

export function memberOf(parent: Collection, key: PropertyKey | undefined): Member | undefined {
  if (isSeq(parent)) return parent.items[Number(key)];
  return parent.items.find((pair) => isScalar(pair.key) && pair.key.source.trim() === key);
}

export const valueIn = (member: Member | undefined) =>
  (isPair(member) ? member.value : member) ?? undefined;

export function yamlNodeAt(text: string, path: Path): ParsedNode | undefined {
  let node = rootOf(text);
  for (const key of path) node = isCollection(node) ? valueIn(memberOf(node, key)) : undefined;
  return node;
}

export function yamlCollectionAt(text: string, path: Path): Collection {
  const node = yamlNodeAt(text, path);
  if (isCollection(node)) return node;
  const isAliased = !node || isAlias(node);
  const cause = isAliased ? "comes from an alias (*name)" : "is not written as a group or a list";
  throw new PlainError(`${formatPath(path) || "The file"} ${cause}. Write it out in full.`);
}

export const lineStart = (text: string, at: number) =>
  Math.max(text.lastIndexOf("\n", at - 1), text.lastIndexOf("\r", at - 1)) + 1;

/** The offset of the line break, or of the end of the text. */
export const lineEnd = (text: string, at: number) => at + text.slice(at).search(/[\r\n]|$/);

export const columnOf = (text: string, at: number) => at - lineStart(text, at);

export const afterColon = (text: string, { key }: YamlPair) =>
  key.range[1] + (/^[ \t]*:/.exec(text.slice(key.range[1]))?.[0].length ?? 0);

/** The offset of a pair's key, or of a list item's dash. */
export function startOffset(member: Member, parent: Collection): number {
  if (isPair(member)) return member.key.range[0];
  const tokens = parent.srcToken?.type === "block-seq" ? parent.srcToken.items : [];
  const dashes = tokens.flatMap(({ start }) => start.filter(({ type }) => type === "seq-item-ind"));
  return dashes.findLast(({ offset }) => offset < member.range[0])?.offset ?? member.range[0];
}

/** The offset after the last character. The parser's ranges include a block's trailing comments. */
export function endOffset(text: string, member: Member): number {
  if (isPair(member))
    return member.value && !isEmptyNode(member.value)
      ? endOffset(text, member.value)
      : afterColon(text, member);
  const last = (isMap(member) || isSeq(member)) && !member.flow ? member.items.at(-1) : undefined;
  return last ? endOffset(text, last) : text.slice(0, member.range[1]).trimEnd().length;
}
