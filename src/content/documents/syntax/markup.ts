// Parses an engine's tags, and builds the Markdown and HTML fragments that replace them.
import { escapeHtml } from "../../../model/text/escape";
import type { EngineTag } from "./syntax";

/** Matches the names of arguments that hold visible text. */
export const TEXT_KEY =
  /(^|[_-])(title|caption|text|label|content|description|desc|summary|author|quote|message|body|heading|subtitle|note|credit|attr|alt)$/;
const ARGUMENT =
  /(?:([\w:-]+)\s*=\s*)?(?:"((?:\\"|[^"])*)"|'([^']*)'|`([^`]*)`|\{["'`]([^{}]*)["'`]\}|\{((?:[^{}]|\{[^{}]*\})*)\}|(\S+))/g;

/** `variable` resolves a named argument whose value is not a string literal. */
export function parseTag(
  written: string,
  variable?: (name: string) => string | null | undefined,
): EngineTag {
  const [, slash, first = "", rest = ""] =
    /^\s*(\/|end(?=\w))?\s*([\w./-]*)([\s\S]*)/.exec(written) ?? [];
  const text = rest.replace(/(?<=^|[\s"'}])\/\s*$/, "").trim();
  const args: string[] = [];
  const named: EngineTag["named"] = Object.create(null);
  for (const [, key, ...forms] of text.matchAll(ARGUMENT)) {
    const [value, bare] = [forms.join("").replaceAll('\\"', '"'), forms[4] ?? forms[5]];
    if (key) named[key.toLowerCase()] = (bare && variable?.(bare)) || value;
    // Hugo accepts needlessly escaped quotes around an argument.
    else args.push(bare ? value.replace(/^"(.*)"$/, "$1") : value);
  }
  const isInclude = /^include(_cached|_relative)?$/.test(first);
  const name = isInclude
    ? (/([\w-]+)(\.\w+)?$/.exec(args.shift() ?? "")?.[1] ?? "")
    : first.replace(/\/$/, "");
  const [isClosing, isSelfClosing] = [
    Boolean(slash),
    /(?<=^[\w-]+|[\s"'}])\/$/.test(written.trim()),
  ];
  return { name: name.toLowerCase(), text, args, named, isClosing, isSelfClosing, isInclude };
}

export const block = (html: string) => `\n\n${html}\n\n`;

export const attribute = (name: string, value: string | undefined) =>
  value ? ` ${name}="${escapeHtml(value.replace(/\s+/g, " "))}"` : "";

export const imageHtml = (src: string, alt?: string) =>
  `<img${attribute("src", src)}${attribute("alt", alt)}>`;

export const linkTo = (url: string | undefined, text?: string) =>
  url && `<a${attribute("href", url)}>${text ?? ""}</a>`;

export function figureHtml(pictures: string, caption: string): string {
  if (!caption) return pictures;
  return block(`<figure>${pictures}<figcaption>\n\n${caption}\n\n</figcaption></figure>`);
}

export function fenced(code: string, info = ""): string {
  const longest = code.match(/`+/g)?.reduce((most, { length }) => Math.max(most, length), 2) ?? 2;
  const fence = "`".repeat(longest + 1);
  const indent = /\n([ \t]*)$/.exec(code)?.[1] ?? "";
  const lines = code.replace(/^[ \t]*\n|\s+$/g, "");
  return `\n${indent}${fence}${info.replaceAll("`", "")}\n${lines}\n${indent}${fence}\n`;
}
