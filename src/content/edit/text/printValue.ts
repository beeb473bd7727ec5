// Prints one new value as YAML or JSON, in the style of the text around it.
import { stringify } from "yaml";
import { lineBreakOf } from "./lines";

export type Value = string | number | boolean | Value[] | { [key: string]: Value };

export interface Place {
  text: string;
  isJson: boolean;
  isFlow?: boolean;
  /** The indentation of the key or the dash that the value belongs to. */
  indent: string;
  isItem?: boolean;
  /** The source of the scalar that is replaced, whose quoting is kept where the text allows. */
  old?: string;
  /** The text below, whose comments a block scalar could swallow. */
  below?: string;
}

/** What only an escape can carry, or what the reader would take for indentation. */
const NEEDS_ESCAPE = /[^\P{Cc}\n]|[\p{Cs}\u00a0\u2028\u2029\ufeff\ufffe\uffff]/gu;
/** A longer list or list item is printed on several lines. */
const MAX_INLINE_LENGTH = 72;

const indentStepOf = (text: string) =>
  /^[^\s#-].*[:{][ \t]*(?:#.*)?[\r\n]+(?:[ \t]*#.*[\r\n]+)*([ \t]+)[^\s#]/m.exec(text)?.[1] ??
  /^\{[\r\n]+([ \t]+)/m.exec(text)?.[1] ??
  "  ";

const doubleQuoted = (text: string) =>
  JSON.stringify(text).replace(
    NEEDS_ESCAPE,
    (one) => `\\u${one.charCodeAt(0).toString(16).padStart(4, "0")}`,
  );

const isOneLine = (text: string) => !text.includes("\n") && text.search(NEEDS_ESCAPE) < 0;

function printScalar(value: string | number | boolean, place: Partial<Place>): string {
  if (typeof value !== "string") return String(value);
  const { old = "", isJson, isFlow } = place;
  // `year: 2004` stays a number, and `date: 2024-06` stays bare.
  const isNumber = /^(0|[1-9]\d*)(\.\d+)?$/.test(value);
  if (isNumber && (isJson ? /^[\d.]+$/ : /^\d[\d.-]*$/).test(old)) return value;
  if (isJson) return JSON.stringify(value);
  // Between brackets, "" is also what a cleared bare value becomes.
  const keepsQuotes = old.startsWith('"') && !(isFlow && old === '""');
  if (keepsQuotes || !isOneLine(value)) return doubleQuoted(value);
  if (old.startsWith("'")) return `'${value.replaceAll("'", "''")}'`;
  if (value === "" && !isFlow) return "";
  const options = { lineWidth: 0, flowCollectionPadding: false };
  const printed = stringify([value], { ...options, collectionStyle: isFlow ? "flow" : "block" });
  const isBare = printed === (isFlow ? `[${value}]\n` : `- ${value}\n`);
  return isBare && !value.includes("\t") ? value : doubleQuoted(value);
}

export const printKey = (key: string, place: Pick<Place, "isJson" | "isFlow">) =>
  printScalar(key, { isJson: place.isJson, isFlow: place.isFlow }) || '""';

function printInline(value: Value, isJson: boolean): string {
  const place = { isJson, isFlow: true };
  if (typeof value !== "object") return printScalar(value, place);
  if (Array.isArray(value)) return `[${value.map((one) => printInline(one, isJson)).join(", ")}]`;
  const pairs = Object.entries(value).map(
    ([key, one]) => `${printKey(key, place)}: ${printInline(one, isJson)}`,
  );
  return pairs[0] ? `{ ${pairs.join(", ")} }` : "{}";
}

/** People write a list of tags, or a list item of a few short facts, on one line. */
function fitsInline(value: object, { isItem }: Place): boolean {
  const members: Value[] = Object.values(value);
  const isShort =
    members.every((one) => typeof one !== "object" && one !== "" && isOneLine(`${one}`)) &&
    JSON.stringify(value).length <= MAX_INLINE_LENGTH;
  return !members.length || (isShort && (Array.isArray(value) || (!!isItem && members.length > 2)));
}

function printBlockScalar(value: string, place: Place): [string, string] | undefined {
  const { text, old = "", below = "" } = place;
  const [, header, oldIndent] = /^([|>][-+]?)(?:\s.*)?[\r\n]+( +)\S/.exec(old) ?? [];
  const indent = oldIndent ?? place.indent + indentStepOf(text);
  const isWanted = header ?? (value.includes("\n") && !/^["']./s.test(old));
  const swallows = (/^(?:[ \t]*[\r\n])+( *)/.exec(below)?.[1] ?? "").length >= indent.length;
  if (!isWanted || swallows || !/^\S(.*\S)?$/s.test(value) || value.search(NEEDS_ESCAPE) >= 0)
    return undefined;
  // In a folded scalar a line break is an empty line, except next to indented lines.
  const isFolded = header?.[0] === ">" && !/\n /.test(value);
  const lines = (isFolded ? value.replace(/\n+/g, "$&\n") : value).split("\n");
  return [
    ` ${isFolded ? header : (header?.replace(">", "|") ?? "|-")}`,
    lines.map((line) => lineBreakOf(text) + (line && indent + line)).join(""),
  ];
}

/** Returns what follows the colon or the dash on its line, and the lines below it. */
export function printValue(value: Value, place: Place): [inline: string, below: string] {
  const { text, indent, isJson, isFlow, isItem } = place;
  if (typeof value !== "object") {
    const block = typeof value === "string" && !isFlow && printBlockScalar(value, place);
    return block || [` ${printScalar(value, place)}`.trimEnd(), ""];
  }
  const step = indentStepOf(text);
  if (isJson && /[\r\n]/.test(text.trim())) {
    const printed = JSON.stringify(value, null, step);
    return [` ${printed.replaceAll("\n", lineBreakOf(text) + indent)}`, ""];
  }
  if (isFlow || fitsInline(value, place)) return [` ${printInline(value, isJson)}`, ""];

  const inner = { ...place, old: undefined, indent: indent + (isItem ? "  " : step) };
  const members = Object.entries(value).map(([key, one]): [string, string] => {
    const [inline, below] = printValue(one, { ...inner, isItem: Array.isArray(value) });
    return [(Array.isArray(value) ? "-" : `${printKey(key, place)}:`) + inline, below];
  });
  const lines = (all: typeof members) =>
    all.map((member) => lineBreakOf(text) + inner.indent + member.join("")).join("");
  const [first, ...rest] = members;
  return isItem && first ? [` ${first[0]}`, first[1] + lines(rest)] : ["", lines(members)];
}
