// A YAML or JSON file, or a document's front matter, as the editor reads and changes it.
import { extensionOf } from "../../../model/build/files";
import { messageOf } from "../../../model/build/problems";
import { splitFrontMatter } from "../../documents/frontMatter";
import type { Path } from "../../schema/source";
import { parseData } from "../../syntax/parseData";
import { normalizeScalar, type Tree, UnreadableError } from "../../syntax/tree";
import { moved } from "./entries";
import { lineBreakOf, withPlainBreaks } from "./lines";
import type { Value } from "./printValue";
import { type DataEdit, spliceData, UnsafeEditError } from "./splices";

export interface DataFile {
  text: string;
  tree: Tree;
  isJson: boolean;
  /** Where the data ends, and where a document's Markdown starts. */
  dataEnd: number;
  bodyStart: number;
  /** Why it can be edited only as source. */
  problem?: string;
}

const YAML_HEADER = /^(\s*---[ \t]*(?:\r\n?|\n)(?:.*(?:\r\n?|\n))*?)---[ \t]*(?:\r\n?|\n|$)/;
const JSON_HEADER = /^(\{\s*".*?[\r\n]\})[ \t]*(?:\r\n?|\n|$)/s;

export const isDataFile = (name: string) => ["yaml", "yml", "json"].includes(extensionOf(name));

function refuse(message: string): never {
  throw new UnreadableError(message);
}

/** Front matter must be what the build reads as such, and valid, or the two would disagree. */
function headerOf(text: string) {
  const [whole = "", data = ""] = YAML_HEADER.exec(text) ?? JSON_HEADER.exec(text) ?? [];
  const { header } = splitFrontMatter(
    withPlainBreaks(whole || text),
    (_, why) => refuse(why),
    false,
  );
  if ((header === undefined) !== (whole === ""))
    refuse("The front matter is not plain YAML or JSON.");
  return { isJson: data.startsWith("{"), dataEnd: data.length, bodyStart: whole.length };
}

function parse(name: string, text: string): DataFile {
  const whole = { text, isJson: extensionOf(name) === "json", dataEnd: text.length, bodyStart: 0 };
  try {
    const file = isDataFile(name) ? whole : { text, ...headerOf(text) };
    const tree = parseData(text.slice(0, file.dataEnd), file.isJson, (severity, _, message) => {
      if (severity === "error") refuse(message);
    });
    if (typeof tree === "string" || Array.isArray(tree)) refuse("This is not a group of keys.");
    return { ...file, tree };
  } catch (error) {
    return { ...whole, tree: undefined, problem: messageOf(error) };
  }
}

/** Each file's last few texts, since a form reads one for every field. */
const recent = new Map<string, DataFile[]>();

export function dataFileOf(name: string, text: string): DataFile {
  const known = recent.get(name) ?? [];
  const file = known.find((one) => one.text === text) ?? parse(name, text);
  if (known[0] !== file)
    recent.set(name, [file, ...known.filter((one) => one !== file).slice(0, 2)]);
  return file;
}

export function plainValueOf(tree: Tree): Value {
  if (typeof tree !== "object") return tree ?? "";
  if (Array.isArray(tree)) return tree.map((item) => plainValueOf(item.tree));
  return Object.fromEntries(tree.pairs.map((pair) => [pair.key, plainValueOf(pair.tree)]));
}

/** A value as the build tells it from others: blank is absent, and keys have no order. */
function signatureOf(value: Value): string {
  if (typeof value !== "object") return JSON.stringify(normalizeScalar(String(value))) ?? "";
  if (Array.isArray(value)) return value.map((item) => `[${signatureOf(item)}]`).join("");
  const pairs = Object.entries(value).map(([key, one]) => [key.normalize(), signatureOf(one)]);
  return pairs
    .flatMap(([key, signature]) => (signature ? `{${JSON.stringify(key)}${signature}}` : []))
    .sort()
    .join("");
}

/** `change` returns the values that take the place of the one at `path`: none, or one. */
function changedAt(value: Value, [key, ...rest]: Path, change: (old: Value) => Value[]): Value[] {
  if (key === undefined) return change(value);
  if (typeof key === "number") {
    const items = Array.isArray(value) ? value : [];
    return [items.toSpliced(key, 1, ...changedAt(items[key] ?? "", rest, change))];
  }
  const group = new Map(typeof value === "object" ? Object.entries(value) : []);
  const [inner = ""] = changedAt(group.get(String(key)) ?? "", rest, change);
  return [Object.fromEntries(group.set(String(key), inner))];
}

function expectedAfter(old: Value, edit: DataEdit): Value[] {
  if ("set" in edit) return changedAt(old, edit.set, () => [edit.value]);
  if ("add" in edit) return [{ ...Object(old || {}), ...edit.add }];
  if ("remove" in edit) return changedAt(old, edit.remove, () => []);
  return changedAt(old, edit.move, (all) => [
    Array.isArray(all) ? moved(all, edit.from, edit.to) : all,
  ]);
}

/**
 * Returns the edited text. It is read back as the build reads it, and an UnsafeEditError is thrown
 * unless only the intended value has changed. Anchors and aliases are the usual cause.
 */
export function editData(name: string, written: string, edit: DataEdit): string {
  const path =
    "set" in edit ? edit.set : "remove" in edit ? edit.remove : "move" in edit ? edit.move : [];
  const old = dataFileOf(name, written);
  if (old.problem) throw new UnsafeEditError([]);
  const fences =
    isDataFile(name) || old.bodyStart > 0 ? "" : `---${lineBreakOf(written)}`.repeat(2);
  const [text, dataEnd] = [fences + written, old.dataEnd + fences.length / 2];
  const edited = spliceData(text.slice(0, dataEnd), edit, old.isJson) + text.slice(dataEnd);
  const { tree, problem } = dataFileOf(name, edited);
  if (
    problem ||
    signatureOf([plainValueOf(tree)]) !== signatureOf(expectedAfter(plainValueOf(old.tree), edit))
  )
    throw new UnsafeEditError(path);
  return edited;
}
