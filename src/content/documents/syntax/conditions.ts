// Liquid's `if`, `unless`, `for` and `case`. A block that cannot be evaluated is dropped.
import { snippetOf } from "../../../model/build/problems";
import { END_OF_TEXT, type RewriteContext, type RewriteRule } from "./syntax";

const CONTROL = /\{%-?\s*(end)?(if|unless|for|case|els?e?if|elif|else)\b([^%]{0,500}?)-?%\}/g;

/** Evaluates a literal or variable. Null if it is known to be unset, undefined if unknown. */
export function liquidValue(
  written: string,
  { dialect, state }: RewriteContext,
): string | null | undefined {
  const name = written.trim();
  const quoted = /^"([^"]*)"$|^'([^']*)'$/.exec(name);
  if (quoted) return quoted[1] ?? quoted[2];
  if (/^(true|false|\d+)$/.test(name)) return name;
  if (name === "jekyll.environment") return "production";
  const [scope, ...keys] = name.split(".");
  const key = keys.pop();
  const root =
    scope === "page" ? dialect.fields : scope === "site" ? dialect.siteVariables : undefined;
  if (!root || !key || !/^[\w.-]+$/.test(name)) return state.variables.get(name);
  const group = keys.reduce((outer, segment) => outer.group(segment), root);
  return group.text(key) ?? (scope === "page" && group.items(key).length === 0 ? null : undefined);
}

function isTruthy(condition: string, context: RewriteContext): boolean | undefined {
  const [left = "", comparison, right = ""] = condition.split(/([!=]=)/);
  const [a, b] = [liquidValue(left, context), comparison && liquidValue(right, context)];
  if (a === undefined || (comparison && b === undefined)) return undefined;
  return comparison ? (a === b) === (comparison === "==") : a !== null && a !== "false";
}

/** Skips to the block's end tag, or its next branch if `stopsAtBranch`, and returns that tag. */
function skipBranch({ readUntil }: RewriteContext, stopsAtBranch: boolean): string[] | undefined {
  let depth = 0;
  for (let found = readUntil(CONTROL); found; found = readUntil(CONTROL)) {
    const [, isEnd, name = ""] = found.closing;
    if (depth === 0 && (isEnd || (stopsAtBranch && name.startsWith("el")))) return found.closing;
    if (!name.startsWith("el")) depth += isEnd ? -1 : 1;
  }
  readUntil(END_OF_TEXT);
  return undefined;
}

const control: RewriteRule[1] = (match, context) => {
  if (context.state.isRaw) return undefined;
  if (match[1]) return "";
  const isBranch = match[2]?.startsWith("el");
  const isClosed = context.hasAhead(/\{%-?\s*end(if|unless|for|case)\b/g);
  if (!isClosed && isTruthy(match[3] ?? "", context) !== false) return undefined;
  // An `else` or `elsif` is reached only after an earlier branch was kept, so skip the rest.
  if (isBranch) return skipBranch(context, false) && "";
  for (let tag: string[] | undefined = match; tag; tag = skipBranch(context, true)) {
    const [whole = "", isEnd, name = "", condition = ""] = tag;
    if (isEnd || name === "else") return "";
    const value = name === "for" || name === "case" ? undefined : isTruthy(condition, context);
    if (value === (name !== "unless")) return "";
    if (value !== undefined) continue;
    context.warn(`${snippetOf(whole)} needs its engine, so it is left out with all that it holds.`);
    skipBranch(context, false);
    return "";
  }
  context.warn(`${snippetOf(match[0] ?? "")} never ends, so the rest of the file is left out.`);
  return "";
};

export const CONTROL_RULE: RewriteRule = [new RegExp(CONTROL.source, "y"), control];

/** `{% if false %}` is a comment under every engine. */
export const LIQUID_HIDING_RULE: RewriteRule = [/\{%-?\s*()(if)\s+(false)\s*-?%\}/y, control];
