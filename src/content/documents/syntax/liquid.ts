// Jekyll's Liquid. Hexo and dev.to share its tag syntax, but not its variables.
import { snippetOf } from "../../../model/build/problems";
import { outsideCode } from "../../privacy/comments";
import { COMMENT_TAG_RULE } from "./commentRules";
import { CONTROL_RULE, liquidValue } from "./conditions";
import type { RewriteContext, RewriteRule } from "./syntax";
import { rewriteTag } from "./tags";

const END_RAW = /\{%-?\s*endraw\s*-?%\}/g;
const END_RAW_IN_PROSE = outsideCode(END_RAW);
const OWN_URL = /^site\.(url|baseurl|base_url|github\.url)$/;
const TEXT_FILTER =
  /^(relative_url|absolute_url|markdownify|strip|escape|uri_escape|prepend: *site\.|remove: *['"]<)/;

function raw(isInCode: boolean): RewriteRule {
  return [
    isInCode
      ? /(?<=^[ \t]*)\{%-?\s*(end)?raw\s*-?%\}\n|\{%-?\s*(end)?raw\s*-?%\}/my
      : /\{%-?\s*(end)?raw\s*-?%\}/y,
    ([whole, ...ends], { state, hasAhead, dialect }) => {
      const opens = !ends.some(Boolean);
      // Without `codeRules`, a `raw` whose only `endraw` is inside code is literal text.
      const isPaired = opens
        ? !state.isRaw && hasAhead(dialect.codeRules ? END_RAW : END_RAW_IN_PROSE)
        : state.isRaw;
      if (!isPaired) return whole;
      state.isRaw = opens;
      return "";
    },
  ];
}

/** Evaluates `value | filter`. Undefined if the value or a filter is unknown. */
function evaluate(expression: string, context: RewriteContext): string | undefined {
  const [value = "", ...filters] = expression
    .split(/\|(?=\s*[a-z_]+\s*(?:[:|]|$))/)
    .map((part) => part.trim());
  const valueIn = (text: string) => (OWN_URL.test(text.trim()) ? "" : liquidValue(text, context));
  return filters.reduce((text: string | undefined, filter) => {
    if (text === undefined || TEXT_FILTER.test(filter)) return text;
    const [, side, argument = ""] = /^(append|prepend):(.*)/.exec(filter) ?? [];
    const added = side && valueIn(argument);
    if (typeof added !== "string") return undefined;
    return side === "append" ? text + added : added + text;
  }, valueIn(value) ?? undefined);
}

const output: RewriteRule[1] = ([whole = "", inside = ""], context) => {
  if (context.state.isRaw) return undefined;
  // Outside Jekyll, {{ "a" }} or {{ 7 }} may be an example of template syntax.
  const isExample =
    !context.dialect.isKramdown && /^\s*(\d|true|false|["'](?!\{[{%])[^|]*$)/.test(inside);
  const value =
    isExample || (context.isInMaths() && /^\s*\d/.test(inside))
      ? undefined
      : evaluate(inside, context);
  if (value !== undefined || !/^\s*(site|page|post|include)\./.test(inside)) return value;
  context.warn(`${snippetOf(whole)} needs Jekyll, so it is left out.`);
  return "";
};

const assignment: RewriteRule[1] = ([, keyword, name = "", expression = ""], context) => {
  if (context.state.isRaw) return undefined;
  const body = keyword === "capture" ? context.readBody("capture") : undefined;
  if (
    body !== undefined &&
    !context.hasAhead(new RegExp(`\\{[{%][^{}]{0,2000}?\\b${name}\\b`, "g"))
  )
    context.warn(`Nothing here uses the capture "${name}", so it is left out.`);
  const value = body === undefined ? evaluate(expression, context) : context.rewrite(body);
  if (value === undefined) return undefined;
  context.state.variables.set(name, value.includes("\n") ? `\n\n${value}\n\n` : value);
  return "";
};

const tag: RewriteRule[1] = ([whole = "", inside = ""], context) => {
  if (context.state.isRaw) return undefined;
  const filled = inside.replace(/\{\{(.*?)\}\}/g, (own, value) => evaluate(value, context) ?? own);
  return rewriteTag(whole, filled, context);
};

export const LIQUID_TAG_RULES: RewriteRule[] = [
  raw(false),
  CONTROL_RULE,
  [/\{%-?(\s*[a-z][\s\S]{0,20000}?)-?%\}/iy, tag],
];

export const LIQUID_RULES: RewriteRule[] = [
  [/\{%-?\s*(assign|capture)\s+([\w-]+)\s*=?([^\n]{0,2000}?)-?%\}/y, assignment],
  ...LIQUID_TAG_RULES,
  [/\{\{-?([^\n]{0,500}?)-?\}\}/y, output],
];

/** Jekyll runs Liquid before Markdown, so these rules apply inside code too. */
export const LIQUID_CODE_RULES: RewriteRule[] = [
  raw(true),
  [
    COMMENT_TAG_RULE[0],
    (match, context) =>
      context.isClosed("comment") ? COMMENT_TAG_RULE[1](match, context) : undefined,
  ],
  [/\{\{ *(["'])(\{[{%].*?)\1 *\}\}/y, ([, , text], { state }) => (state.isRaw ? undefined : text)],
];
