// MDX imports, components and expressions. No code is executed.

import { snippetOf } from "../../../model/build/problems";
import { escapeHtml } from "../../../model/text/escape";
import { parseTag } from "./markup";
import { END_OF_TEXT, type RewriteContext, type RewriteRule } from "./syntax";
import { rewriteTag } from "./tags";

const ATTRIBUTES = `(?:"[^"]*"|'[^']*'|\\{(?:[^{}]|\\{(?:[^{}]|\\{[^{}]*\\})*\\})*\\}|[^<>"'{]){0,2000}`;
const BRACE = /(?<code>"[^"\n]*"|`[^`]*`|(?<![\p{L}\d])'[^'\n]*')|[{}]/gu;

/** Consumes up to the matching `}`. If there is none, consumes everything and returns undefined. */
function restOfExpression({ readUntil }: RewriteContext): string | undefined {
  let [text, depth] = ["", 1];
  for (let found = readUntil(BRACE); found; found = readUntil(BRACE)) {
    depth += found.closing[0] === "{" ? 1 : -1;
    if (depth === 0) return text + found.inside;
    text += found.inside + found.closing[0];
  }
  readUntil(END_OF_TEXT);
  return undefined;
}

const NEVER_ENDS = "This { never ends, so the rest of the file is left out. As text, it is \\{.";

/** `{false && …}`, and expressions that render only in development. */
export const HIDDEN_EXPRESSION_RULE: RewriteRule = [
  /\{(?=\s{0,80}(?:false|null|0|import\.meta\.env\.DEV|!import\.meta\.env\.PROD|process\.env\.NODE_ENV *[!=]==? *["']\w+["'])\s*&&)/y,
  (_, context) => {
    if (restOfExpression(context) === undefined) context.warn(NEVER_ENDS);
    return "";
  },
];

const expression: RewriteRule[1] = (_, context) => {
  if (context.isInMaths()) return undefined;
  const code = restOfExpression(context)?.trim();
  const [, , literal] = /^(["'`])((?:(?!\1|\$\{)[^\\]|\\.)*)\1$/s.exec(code ?? "") ?? [];
  if (literal !== undefined) return escapeHtml(literal.replace(/\\(.)/g, "$1"));
  const key = /^frontmatter\.(\w+)$/.exec(code ?? "")?.[1];
  const value = key
    ? context.dialect.fields.text(key)
    : /^[\d.]*$/.test(code ?? "x")
      ? code
      : undefined;
  if (value !== undefined) return escapeHtml(value);
  context.warn(
    code === undefined ? NEVER_ENDS : `{${snippetOf(code)}} is code, so it is left out.`,
  );
  return "";
};

/** Converts an element with JSX attributes to HTML. */
const element: RewriteRule[1] = ([whole = "", inside = ""], { state }) => {
  if (!inside.includes("={")) return undefined;
  const { name, named } = parseTag(inside.replace(/=\{\{(?:[^{}]|\{[^{}]*\})*\}\}/g, '=""'));
  const attributes = Object.entries(named).map(([key, value = ""]) => {
    const file = state.variables.get(value.replace(/\.src$/, ""));
    return ` ${key}="${escapeHtml(file ?? value)}"`;
  });
  const isHidden = /display: *["']none|\shidden(?![\w-])/.test(whole);
  return `<${name}${attributes.join("")}${isHidden ? " hidden" : ""}${whole.endsWith("/>") ? "/" : ""}>`;
};

/** MDX blogs use `style={{ … }}` in their .md files too. */
export const STYLE_OBJECT_RULE: RewriteRule = [
  new RegExp(`<(?=[^<>]{0,500}style=\\{\\{)([a-z]${ATTRIBUTES})>`, "y"),
  element,
];

export const MDX_RULES: RewriteRule[] = [
  [/\{(?:\s*\/\/.*\n)+\s*\}/y, () => ""],
  [
    /import (?:(\w+)|[^;"']{0,500}?)(?:\s*from )?["'](.*?)["'];?/y,
    ([, name, file = ""], { state }) => {
      if (name) state.variables.set(name, file);
      return "";
    },
  ],
  [
    /export (?:const|default|function|let|\{)/y,
    (_, { readUntil }) => readUntil(/\n(?=\n[^\s})\]])|$/g) && "\n",
  ],
  [
    new RegExp(`<(/?[A-Z]${ATTRIBUTES})>`, "y"),
    ([whole = "", inside = ""], context) => rewriteTag(whole, inside, context),
  ],
  [new RegExp(`<([a-z]${ATTRIBUTES})>`, "y"), element],
  [/\{(?!#[\w-]+\})/y, expression],
];
