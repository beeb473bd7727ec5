// Edits YAML source in place. The yaml library's serializer would reformat the rest of the file.
import { isCollection, isMap, isPair, isScalar, isSeq } from "yaml";
import { PlainError } from "../../../model/build/problems";
import { formatPath, type Path } from "../../schema/source";
import {
  afterColon,
  type Collection,
  columnOf,
  endOffset,
  isEmptyNode,
  lineEnd,
  lineStart,
  type Member,
  memberOf,
  rootOf,
  startOffset,
  valueIn,
  yamlCollectionAt,
  yamlNodeAt,
} from "./yamlPlaces";

/** A plain scalar, or the YAML source of each member of a mapping or list. */
export type YamlValue = string | { group: string[] } | { list: string[] };

const splice = (text: string, from: number, to: number, put = "") =>
  text.slice(0, from) + put + text.slice(to);

const lineBreakOf = (text: string) => /\r\n?|\n/.exec(text)?.[0] ?? "\n";

const newLine = (text: string, column: number) => lineBreakOf(text) + " ".repeat(column);

const indentWidthOf = (text: string) =>
  /^\w.*:[ \t]*(?:#.*)?[\r\n]+( +)[^\s#]/m.exec(text)?.[1]?.length ?? 2;

const indentAt = (text: string, at: number) => text.slice(lineStart(text, at)).search(/\S|$/);

/** Formats a value as [the text after its key's colon, the lines below the key]. */
function layOut(text: string, value: YamlValue, column: number, isFlow = false): [string, string] {
  if (typeof value === "string") return [` ${value}`, ""];
  const inner = newLine(text, column + indentWidthOf(text));
  const lines = (members: string[]) => members.map((member) => inner + member).join("");
  if ("group" in value)
    return isFlow ? [` { ${value.group.join(", ")} }`, ""] : ["", lines(value.group)];
  if (value.list.length === 0) return [" []", ""];
  if (isFlow) return [` [${lines(value.list.map((item) => `${item},`))}${inner}]`, ""];
  return ["", lines(value.list.map((item) => `- ${item}`))];
}

/** The base indentation for a member added to `parent`. */
function columnIn(text: string, parent: Collection): number {
  const last = parent.items.at(-1);
  const at = last ? startOffset(last, parent) : parent.range[0];
  return parent.flow ? indentAt(text, at) : columnOf(text, at);
}

function appendToFlow(text: string, parent: Collection, member: string): string {
  const [last, close] = [parent.items.at(-1), parent.range[1] - 1];
  if (!last) return splice(text, parent.range[0] + 1, parent.range[0] + 1, ` ${member} `);
  const end = endOffset(text, last);
  if (lineEnd(text, end) > close) return splice(text, end, end, `, ${member}`);
  const hasComma = /^\s*,/.test(text.slice(end));
  const line = newLine(text, columnIn(text, parent) || 1) + member + (hasComma ? "," : "");
  const added = splice(text, lineEnd(text, end), lineEnd(text, end), line);
  return hasComma ? added : splice(added, end, end, ",");
}

function append(text: string, parent: Collection, member: string): string {
  if (parent.flow) return appendToFlow(text, parent, member);
  const at = lineEnd(text, endOffset(text, parent));
  return splice(text, at, at, newLine(text, columnIn(text, parent)) + member);
}

/** Appends at the end of the file, so that no trailing comment is split from its setting. */
function addSetting(text: string, entry: string, column: number): string {
  const gap = text === "" || /[\r\n]$/.test(text) ? "" : lineBreakOf(text);
  return text + gap + " ".repeat(column) + entry + lineBreakOf(text);
}

function addEntry(text: string, path: Path, value: YamlValue): string {
  const entry = (column: number, isFlow?: boolean) =>
    `${String(path.at(-1))}:${layOut(text, value, column, isFlow).join("")}`;
  if (!rootOf(text)) return addSetting(text, entry(0), 0);
  const parent = yamlCollectionAt(text, path.slice(0, -1));
  const column = columnIn(text, parent);
  const endsTheFile = !/^\s*[^\s#]/m.test(text.slice(lineEnd(text, endOffset(text, parent))));
  return path.length === 1 && !parent.flow && endsTheFile
    ? addSetting(text, entry(column), column)
    : append(text, parent, entry(column, parent.flow));
}

/** Sets a key in an existing mapping. A scalar keeps the quote style of the one it replaces. */
export function setValue(text: string, path: Path, value: YamlValue): string {
  const parent = rootOf(text) && yamlCollectionAt(text, path.slice(0, -1));
  const pair = parent && memberOf(parent, path.at(-1));
  if (!parent || !isPair(pair)) return addEntry(text, path, value);
  const [old, end] = [pair.value, endOffset(text, pair)];
  if (typeof value === "string" && isScalar(old) && !isEmptyNode(old)) {
    const quote = /^["']/.exec(text.slice(old.range[0]))?.[0] ?? "";
    return splice(text, old.range[0], end, quote + value + quote);
  }
  const [inline, lines] = layOut(text, value, columnIn(text, parent), parent.flow);
  const withLines = splice(text, lineEnd(text, end), lineEnd(text, end), lines);
  const from = afterColon(text, pair);
  // A value on a later line may have comments before it.
  const between = text.slice(from, old && !isEmptyNode(old) ? old.range[0] : from);
  const comments = between.includes("#") ? between.trimEnd() : "";
  // In a flow collection, a comment after the value would swallow the next comma.
  return splice(
    withLines,
    from,
    end,
    parent.flow && comments ? between + inline.trim() : inline + comments,
  );
}

/** Turns `key: value` into a mapping with the value under `inner`, keeping its comment. */
export function nestValue(text: string, path: Path, inner: string): string {
  const parent = yamlCollectionAt(text, path.slice(0, -1));
  const pair = memberOf(parent, path.at(-1));
  const old = valueIn(pair);
  if (!isPair(pair) || !isScalar(old))
    throw new PlainError(`${formatPath(path)} comes from an alias (*name). Write it out in full.`);
  const [start, end] = [old.range[0], endOffset(text, old)];
  if (lineEnd(text, pair.key.range[0]) < start && !parent.flow)
    return splice(text, start, start, `${inner}: `);
  const group = [`${inner}: ${text.slice(start, end)}`];
  const nested = layOut(text, { group }, columnIn(text, parent), parent.flow).join("");
  return splice(text, afterColon(text, pair), end, nested);
}

export function appendItems(text: string, path: Path, list: string[]): string {
  const old = yamlNodeAt(text, path);
  if (isMap(old)) throw new PlainError(`${formatPath(path)} is not a list. Put a dash before it.`);
  if (isSeq(old) && old.items.length === 0 && !hasComments(text, path))
    return setValue(text, path, { list });
  return list.reduce((grown, item) => {
    const parent = yamlCollectionAt(grown, path);
    return append(grown, parent, parent.flow ? item : `- ${item}`);
  }, text);
}

/** Deletes a range, and its lines if nothing else is on them. Comment-only lines are kept. */
function deleteRange(text: string, from: number, to: number, keepsComment: boolean): string {
  const [start, end] = [lineStart(text, from), lineEnd(text, to)];
  const [before, after] = [text.slice(start, from), text.slice(to, end)];
  if (before.trim() || !/^\s*(#|$)/.test(after)) return splice(text, from, to);
  if (keepsComment && after.trim()) return splice(text, from, end, after.trimStart());
  const comments = text.slice(from, to).match(/(\r\n?|\n)[ \t]*#.*/g) ?? [];
  const lineBreak = /(\r\n?|\n)?$/.exec(text.slice(Math.max(0, start - 2), start))?.[0] ?? "";
  return splice(text, start - lineBreak.length, end, comments.join(""));
}

function removeFromFlow(text: string, parent: Collection, member: Member): string {
  const [from, to] = [startOffset(member, parent), endOffset(text, member)];
  const following = /^\s*,[ \t]*/.exec(text.slice(to))?.[0];
  const leading = /,[ \t]*$/.exec(text.slice(lineStart(text, from), from))?.[0] ?? "";
  return following
    ? deleteRange(text, from, to + following.length, false)
    : deleteRange(text, from - leading.length, to, false);
}

export function removeAt(text: string, path: Path): string {
  const parent = yamlCollectionAt(text, path.slice(0, -1));
  const member = memberOf(parent, path.at(-1));
  if (!member) return text;
  if (parent.flow) return removeFromFlow(text, parent, member);
  const value = valueIn(member);
  // Item by item, so that the comment after the key is kept.
  if (isPair(member) && isSeq(value) && !value.flow)
    return removeAt(removeAt(text, [...path, value.items.length - 1]), path);
  return deleteRange(text, startOffset(member, parent), endOffset(text, member), isPair(member));
}

/** Whether the mapping or list at `path` contains comments, which replacing it would lose. */
export function hasComments(text: string, path: Path): boolean {
  const node = yamlNodeAt(text, path);
  if (!isCollection(node)) return false;
  const end = endOffset(text, node);
  return /\s#/.test(text.slice(node.range[0], node.flow ? end : lineEnd(text, end)));
}
