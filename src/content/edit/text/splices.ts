// Edits YAML or JSON source in place. A serializer would reformat the rest of the file.
import { PlainError } from "../../../model/build/problems";
import { formatPath, type Path } from "../../schema/source";
import { endOfEntries, moveEntry, removeEntry } from "./entries";
import { columnOf, indentAt, lineBreakOf, lineEnd, splice } from "./lines";
import { type Place, printKey, printValue, type Value } from "./printValue";
import { indexIn, type Member, type SyntaxNode, syntaxTreeOf } from "./syntaxTree";

/** `set` also makes the missing parents, and appends when an index is the list's length. */
export type DataEdit =
  | { set: Path; value: Value }
  // A list item goes with the comments above it. So does a key with `isEntry`.
  | { remove: Path; isEntry?: boolean }
  // New top-level keys, in one pass.
  | { add: Record<string, Value> }
  | { move: Path; from: number; to: number };

/** An edit that would change or lose more than its own value. */
export class UnsafeEditError extends PlainError {
  constructor(path: Path) {
    super(`${formatPath(path) || "This file"} cannot be changed safely in a form.`);
  }
}

export const nested = (path: Path, value: Value): Value =>
  path.reduceRight<Value>(
    (inner, key) => (typeof key === "number" ? [inner] : { [String(key)]: inner }),
    value,
  );

/** Whether replacing a mapping or a list would lose a comment. */
export function hasComments(text: string, node: SyntaxNode): boolean {
  if (node.kind !== "map" && node.kind !== "list") return false;
  const gaps = [
    node.start,
    ...node.members.flatMap(({ value }) => [value.start, value.end]),
    node.isFlow ? node.end : lineEnd(text, node.end),
  ];
  return (
    gaps.some(
      (at, index) => index % 2 === 0 && /\s#|\/[/*]/.test(text.slice(at, gaps[index + 1])),
    ) || node.members.some(({ value }) => hasComments(text, value))
  );
}

function placeIn(text: string, parent: SyntaxNode, at: number, isJson: boolean): Place {
  const { isFlow, kind } = parent;
  const indent = isFlow ? indentAt(text, at) : " ".repeat(columnOf(text, at));
  return { text, isJson, isFlow, indent, isItem: kind === "list" };
}

function replace(parent: SyntaxNode, member: Member, value: Value, place: Place): string {
  const { text } = place;
  const { value: old, valueStart } = member;
  const source = old.kind === "scalar" ? text.slice(old.start, old.end) : undefined;
  const end = lineEnd(text, old.end);
  const [inline, below] = printValue(value, { ...place, old: source, below: text.slice(end) });
  const header = /^[|>][-+\d]*/.exec(source ?? "")?.[0];
  // A block scalar's comment is on its first line.
  const [rest, oldEnd] = header
    ? [splice(text, lineEnd(text, old.start), end, below), old.start + header.length]
    : [splice(text, end, end, below), old.end];
  const between = text.slice(valueStart, old.start);
  const staysInPlace = parent.isFlow || (inline && (header ? typeof value !== "object" : !below));
  if (staysInPlace && (source !== undefined || (parent.isFlow && old.kind !== "empty")))
    return splice(rest, old.start, oldEnd, inline.slice(1));
  // In `{ a, b }` a key has no colon yet.
  const colon = parent.isFlow && text[valueStart - 1] !== ":" ? ":" : "";
  return splice(
    rest,
    valueStart,
    oldEnd,
    colon + inline + (between.includes("#") ? between.trimEnd() : ""),
  );
}

function append(text: string, parent: SyntaxNode, key: PropertyKey, value: Value, isJson: boolean) {
  const last = parent.members.at(-1);
  const place = placeIn(text, parent, last?.start ?? parent.start, isJson);
  const end = endOfEntries(text, parent);
  // An item follows its neighbour, when that is written on one line.
  const isFlow =
    parent.isFlow || (place.isItem && last?.value.isFlow && last.value.members.length > 0);
  const printed = printValue(value, { ...place, isFlow, below: text.slice(end) }).join("");
  const lead = place.isItem ? (parent.isFlow ? "" : "-") : `${printKey(String(key), place)}:`;
  const member = (lead + printed).trimStart();
  // In a file with mixed line breaks, the line before keeps its own.
  const line = lineBreakOf(text.slice(end) + text) + place.indent + member;
  if (!parent.isFlow) return splice(text, end, end, line);
  if (!last) return splice(text, parent.start + 1, parent.start + 1, member);
  if (lineEnd(text, last.end) >= parent.end) return splice(text, last.end, last.end, `, ${member}`);
  const hasComma = /^\s*,/.test(text.slice(last.end));
  const added = splice(text, end, end, line + (hasComma ? "," : ""));
  return hasComma ? added : splice(added, last.end, last.end, ",");
}

const isOpenEnded = (text: string, root: SyntaxNode) =>
  !root.isFlow && !/^\s*[^\s#]/m.test(text.slice(lineEnd(text, root.end)));

/** Appends at the very end, so that no comment is parted from the key that it explains. */
function addToRoot(text: string, root: SyntaxNode, value: Value, isJson: boolean): string {
  const lineBreak = lineBreakOf(text);
  const gap = /(^|[\r\n])$/.test(text) ? "" : lineBreak;
  const indent = indentAt(text, root.members[0]?.start ?? text.length);
  const lines = isJson
    ? [JSON.stringify(value, null, 2).replaceAll("\n", lineBreak)]
    : Object.entries(value).map(([key, one]) => {
        const place = { text, isJson, indent };
        return `${indent}${printKey(key, place)}:${printValue(one, place).join("")}`;
      });
  return text + gap + lines.join(lineBreak) + lineBreak;
}

function set(text: string, root: SyntaxNode, path: Path, value: Value, isJson: boolean): string {
  let parent = root;
  for (const [depth, key] of path.entries()) {
    const inner = nested(path.slice(depth + 1), value);
    const member = parent.members[indexIn(parent, key)];
    if (!member && parent === root && isOpenEnded(text, root))
      return addToRoot(text, root, nested(path, value), isJson);
    if (parent.kind !== (typeof key === "number" ? "list" : "map")) break;
    if (!member) return append(text, parent, key, inner, isJson);
    const old = member.value;
    const isBlank = /^(|""|''|~|null|\{\s*\}|\[\s*\])$/.test(text.slice(old.start, old.end));
    if (depth === path.length - 1 || isBlank) {
      if (hasComments(text, old)) break;
      return replace(parent, member, inner, placeIn(text, parent, member.start, isJson));
    }
    parent = old;
  }
  throw new UnsafeEditError(path);
}

export function nodeAt(root: SyntaxNode, path: Path): SyntaxNode | undefined {
  return path.reduce<SyntaxNode | undefined>(
    (node, key) => node?.members[indexIn(node, key)]?.value,
    root,
  );
}

export function spliceData(text: string, edit: DataEdit, isJson: boolean): string {
  const root = syntaxTreeOf(text, isJson);
  if ("set" in edit) return set(text, root, edit.set, edit.value, isJson);
  if ("add" in edit)
    return isOpenEnded(text, root)
      ? addToRoot(text, root, edit.add, isJson)
      : Object.entries(edit.add).reduce(
          (edited, [key, value]) => spliceData(edited, { set: [key], value }, isJson),
          text,
        );
  const path = "move" in edit ? edit.move : edit.remove.slice(0, -1);
  const parent = nodeAt(root, path);
  if (!parent) throw new UnsafeEditError(path);
  if ("move" in edit) return moveEntry(text, parent, edit.from, edit.to);
  const keepsAbove = parent.kind === "map" && !edit.isEntry;
  return removeEntry(text, parent, indexIn(parent, edit.remove.at(-1)), keepsAbove);
}
