// Extracts literals from JavaScript configuration without executing it.

const STRING = /"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'|`[^`$]*`/g;
const STRING_OR_COMMENT = new RegExp(`(${STRING.source})|//.*|/\\*[^]*?\\*/`, "g");

export const withoutComments = (script: string) => script.replace(STRING_OR_COMMENT, "$1");

/** The expression from `start` to the comma or closing bracket that ends it. */
export function expressionAt(script: string, start: number): string {
  const tokens = new RegExp(`${STRING.source}|[()[\\]{},]`, "g");
  tokens.lastIndex = start;
  let depth = 0;
  for (let match = tokens.exec(script); match; match = tokens.exec(script)) {
    if ("([{".includes(match[0])) depth++;
    else if (depth === 0 && ")]},".includes(match[0]))
      return script.slice(start, match.index).trim();
    else if (")]}".includes(match[0])) depth--;
  }
  return script.slice(start).trim();
}

/** The source of a property's value. For the shorthand `{ key }`, that is the key. */
export function propertyIn(script: string, key: string): string | undefined {
  const found = new RegExp(`[{,]\\s*["']?${key}["']?\\s*(?:(:)|(?=[,}]))`).exec(script);
  if (!found) return undefined;
  return found[1] ? expressionAt(script, found.index + found[0].length) : key;
}

/** The values of a string literal or an array of them. Undefined for any other expression. */
export function stringsIn(expression: string): string[] | undefined {
  const isLiteral = /^[[\],\s]*(as const)?$/.test(expression.replace(STRING, ""));
  return isLiteral ? (expression.match(STRING) ?? []).map((one) => one.slice(1, -1)) : undefined;
}
