// Extracts literals from JavaScript configuration without executing it.

const STRING = /"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'|`[^`$]*`/g;
const STRING_OR_COMMENT = new RegExp(`(${STRING.source})|//.*|/\\*[^]*?\\*/`, "g");

export const withoutComments = (script: string) => script.replace(STRING_OR_COMMENT, "$1");

/** The expression from `start` to the comma or closing bracket that ends it. */
export function expressionAt(script: string, start: number): string {
  const marks = new RegExp(`${STRING.source}|[()[\\]{},]`, "g");
  marks.lastIndex = start;
  let depth = 0;
  for (let mark = marks.exec(script); mark; mark = marks.exec(script)) {
    if ("([{".includes(mark[0])) depth++;
    else if (depth === 0 && ")]},".includes(mark[0])) return script.slice(start, mark.index).trim();
    else if (")]}".includes(mark[0])) depth--;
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
