// What each of the other engines' marks becomes.
import { escapeHtml } from "../../model/escape";
import { snippetOf } from "../../model/problems";
import { calloutKindOf } from "./callouts";
import { parseTag, translateTag } from "./engineTags";
import type { Dialect } from "./parser";

const RAW_TAG = /\{%-?\s*(?:end)?raw\s*-?%\}/g;

export interface Context {
  warn(message: string, severity?: "note"): void;
  /** Whether only indentation, or the marks of a quote or a list, stand before the match. */
  startsLine(): boolean;
  /** Whether this comes further on. */
  has(closing: RegExp): boolean;
  /** The text up to a closing mark, which is then passed. Undefined when there is none. A match of
   * the group `code` is passed over. */
  until(closing: RegExp): string | undefined;
  /** The files that an MDX document imports, by name. */
  imports: Map<string, string>;
  /** For each open `:::`, the tag that ends it. */
  directives: string[];
}

/** Returns what takes the match's place, or undefined to leave it as text. */
type Rule = [pattern: RegExp, rewrite: (match: string[], context: Context) => string | undefined];

/** Code in a comment may hold a `%%` of its own. */
const COMMENT_END =
  /(?<code>^[ \t>]*(`{3,}|~{3,}).*\n[\s\S]{0,50000}?^[ \t>]*\2|(?<=[\s(])`[^`\n]+`)|%%/gm;

/** A comment is never published. Where the owner may not have meant one, they are told. */
function comment(closing: RegExp): Rule[1] {
  return ([opening], { until, warn, startsLine }) => {
    const inside = until(closing);
    const hint = "If it is no comment, put the mark in `backticks`.";
    if (inside === undefined) {
      warn(
        `The comment that "${opening}" opens never ends, so the rest of the file is left out. ${hint}`,
      );
      until(/$/g);
    } else if (!startsLine() && /\n\s*\n/.test(inside)) {
      warn(`The comment that "${opening}" opens hides ${inside.split("\n").length} lines. ${hint}`);
    } else if (opening === "%%" && !startsLine()) {
      warn(`Text between two "%%" is a comment, and is left out. ${hint}`, "note");
    }
    return "";
  };
}

function fenced(code: string, language = ""): string {
  const longest = code.match(/`+/g)?.reduce((most, { length }) => Math.max(most, length), 2) ?? 2;
  const fence = "`".repeat(longest + 1);
  const lines = code.replace(RAW_TAG, "").replace(/^[ \t]*\n|\s+$/g, "");
  const indent = /\n([ \t]*)$/.exec(code)?.[1] ?? "";
  return `\n${indent}${fence}${language}\n${lines}\n${indent}${fence}\n`;
}

const engineTag: Rule[1] = ([whole = "", inside = ""], { until, has, warn, imports }) => {
  const tag = parseTag(inside);
  const name = tag.name.replace(/\W/g, ".");
  const closing = new RegExp(`\\{[%{][-<% ]*(?:end|/ ?)${name}[-%> ]*[%}]\\}|</${name}>`, "gi");
  const body = () => until(closing);
  if (tag.isClosing) return translateTag(tag) ?? "";
  const isComment = tag.name === "comment" || (tag.name === "if" && tag.words.join() === "false");
  if (isComment) return (body() ?? until(/$/g)) && "";
  if (tag.name === "raw") return body() ?? "";
  if (tag.name === "highlight") return fenced(body() ?? "", tag.words[0]);
  if (["katex", "math"].includes(tag.name)) {
    const tex = body()?.trim();
    return !tex ? "" : tag.words[0] === "inline" ? `$${tex}$` : `\n$$\n${tex}\n$$\n`;
  }
  tag.named.src &&= imports.get(tag.named.src.replace(/\.src$/, "")) ?? tag.named.src;
  const isUnclosed = translateTag({ ...tag, isClosing: true }) && !has(closing);
  const translated = isUnclosed ? undefined : translateTag(tag);
  const shown = snippetOf(whole);
  if (translated === undefined) warn(`${shown} needs another engine, so the tag is left out.`);
  return translated ?? "";
};

const liquidOutput: Rule[1] = ([whole, inside = ""], { warn }) => {
  const [value = "", ...filters] = inside.split("|").map((part) => part.trim());
  const quoted = /^(["'])(.*)\1$/.exec(value)?.[2];
  const isAddress = filters.some((filter) =>
    /^(relative_url|absolute_url|prepend: *site)/.test(filter),
  );
  if (quoted !== undefined && (isAddress || /^\{[{%]/.test(quoted))) return quoted;
  if (!/^(site|page|post|include)\./.test(value)) return undefined;
  if (!/^site\.(url|baseurl|base_url|github\.url)$/.test(value))
    warn(`${whole} needs Jekyll, so it is left out.`);
  return "";
};

/** `:::tip Title`, `:::tip[Title]`, `::github{repo="a/b"}`, and the `:::` that closes. */
const directive: Rule[1] = ([whole = "", colons, name, rest = ""], context) => {
  if (!name) return colons === "::" || rest.trim() ? undefined : context.directives.pop();
  const [, label, values = ""] = /^\s*\[?(.*?)\]?\s*(?:\{(.*)\})?\s*$/.exec(rest) ?? [];
  if (colons === "::") return values ? engineTag([whole, `${name} ${values}`], context) : undefined;
  const tag = parseTag(`${name} ${values}`);
  tag.named.title ??= label || undefined;
  context.directives.push(translateTag({ ...tag, isClosing: true }) ?? "");
  return translateTag(tag) ?? label;
};

export const RULES: Rule[] = [
  [/<!---?>/y, () => ""],
  [/<!--/y, comment(/-->/g)],
  // In a table's row, a lone one is text: "| %% | a percent sign |".
  [/(?<!^ {0,8}\|.{0,200})%%|%%(?=.{0,2000}%%)/my, comment(COMMENT_END)],
  [/\{%-?\s*#/y, comment(/%\}/g)],
  [/\{\{-? ?\/\*/y, comment(/\*\/ ?-?\}\}/g)],
  [/\{::comment\}/y, comment(/\{:\/(?:comment)?\}/g)],
  [
    /\{\{[<%]\s*\/\*([\s\S]{0,500}?)\*\/\s*[>%]\}\}/y,
    ([, inside]) => escapeHtml(`{{<${inside}>}}`),
  ],
  [/\{\{[<%]([\s\S]{0,2000}?)[>%]\}\}/y, engineTag],
  [/\{%-?(\s*[a-z][\s\S]{0,2000}?)-?%\}/y, engineTag],
  [/\{\{-?([^\n]{0,500}?)-?\}\}/y, liquidOutput],
  [
    /\{:([^{}\n]{0,300})\}/y,
    ([, inside = ""]) => {
      const kind = calloutKindOf(/\.(?:prompt-|notice--|box-)?(\w+)/.exec(inside)?.[1] ?? "");
      if (kind) return `<span data-callout="${kind}"></span>`;
      const file = /\bfile=["']([^"']+)/.exec(inside)?.[1];
      if (file) return `<span data-file="${escapeHtml(file)}"></span>`;
      return inside.trim() === "toc" ? "<span data-toc></span>" : "";
    },
  ],
  [/[ \t]*(:{2,}) ?([a-z]+)?(.{0,500})$/my, directive],
  [/!(\w+)\[([^\]\s]+)\]/y, ([, name, id]) => translateTag(parseTag(`${name} ${id}`))],
  [/\^[a-z\d-]{6}$/my, () => ""],
];

export const MDX_RULES: Rule[] = [
  [/\{\s*\/\*/y, comment(/\*\/\s*\}/g)],
  [/\{(?:\s*\/\/.*\n)+\s*\}/y, () => ""],
  [
    /import (?:(\w+)|[^;"']{0,500}?)(?:\s*from )?["'](.*?)["'];?/y,
    ([, name, file = ""], { imports }) => {
      if (name) imports.set(name, file);
      return "";
    },
  ],
  [
    /export (?:const|default|function|let|\{)/y,
    (_, { until }) => until(/\n(?=\n[^\s})\]])|$/g) && "\n",
  ],
  [/<(\/?[A-Z](?:"[^"]*"|'[^']*'|\{(?:[^{}]|\{[^{}]*\})*\}|[^<>"'{]){0,2000})>/y, engineTag],
];

/** What the engine itself would take out of code: Jekyll's `raw`, and Hugo's escapes. */
export function unescapeCode(code: string, { isJekyll }: Dialect): string {
  if (!code.includes("{")) return code;
  const unescaped = code.replace(/(\{\{[<%]\s*)\/\*(.*?)\*\/(\s*[>%]\}\})/g, "$1$2$3");
  return isJekyll
    ? unescaped.replace(new RegExp(`^${RAW_TAG.source}\n|${RAW_TAG.source}`, "gm"), "")
    : unescaped;
}
