import { printParseErrorCode, visit } from "jsonc-parser";
import {
  checkSizeLimits,
  groupOf,
  normalizeScalar,
  type Pair,
  type ReportAtLine,
  type Tree,
  UnreadableError,
} from "./tree";

const HINTS: Partial<Record<ReturnType<typeof printParseErrorCode>, string>> = {
  InvalidSymbol: 'Put keys and texts in straight double quotes (").',
  CommaExpected: "Add a comma after the value before this one.",
  ColonExpected: "Put a colon between the key and its value.",
  CloseBraceExpected: "Close the group with }.",
  CloseBracketExpected: "Close the list with ].",
  EndOfFileExpected: "Look for a closing bracket too many before this line.",
  UnexpectedEndOfString: "Close the text with a quote, and write a line break in it as \\n.",
  InvalidEscapeCharacter: "Write a backslash as two.",
  InvalidCharacter: "Write a tab in a text as \\t.",
  InvalidNumberFormat: "Put the value in double quotes.",
};

/** Parses JSON, allowing comments and trailing commas. */
export function parseJson(text: string, reportAt: ReportAtLine): Tree {
  let current = { pairs: [] as Pair[], key: "", line: 1 };
  const parents: (typeof current)[] = [];
  let values = 0;
  let trailingCommaLine: number | undefined;

  function begin(line: number): void {
    checkSizeLimits(parents.length, ++values, line);
    trailingCommaLine = undefined;
    // An object's value takes its key's line number.
    if (current.key === "") current.line = line;
  }
  function add(tree: Tree): void {
    current.pairs.push({ key: current.key, line: current.line, tree });
  }
  function open(_offset: number, _length: number, lineIndex: number): void {
    begin(lineIndex + 1);
    parents.push(current);
    current = { pairs: [], key: "", line: lineIndex + 1 };
  }
  function close(tree: Tree): void {
    const message = "Other tools refuse a comma after the last value. Remove it.";
    if (trailingCommaLine !== undefined) reportAt("warning", trailingCommaLine, message);
    trailingCommaLine = undefined;
    current = parents.pop() ?? current;
    add(tree);
  }

  visit(
    text,
    {
      onObjectBegin: open,
      onArrayBegin: open,
      onObjectEnd: () => close(groupOf(current.pairs, reportAt)),
      onArrayEnd: () => close(current.pairs),
      onObjectProperty(key, _offset, _length, lineIndex) {
        current.key = key;
        current.line = lineIndex + 1;
      },
      onLiteralValue(value: unknown, offset, length, lineIndex) {
        begin(lineIndex + 1);
        if (typeof value === "string") add(normalizeScalar(value));
        else add(value === null ? undefined : text.slice(offset, offset + length));
      },
      onSeparator(character, _offset, _length, lineIndex) {
        if (character === ",") trailingCommaLine = lineIndex + 1;
      },
      onError(code, _offset, _length, lineIndex) {
        const name = printParseErrorCode(code);
        const cause = name.replace(/\B[A-Z]/g, " $&").toLowerCase();
        const hint = HINTS[name] ?? "Check the commas and quotes here and just before.";
        throw new UnreadableError(`This is not valid JSON: ${cause}. ${hint}`, lineIndex + 1);
      },
    },
    { allowTrailingComma: true, allowEmptyContent: true },
  );
  return current.pairs[0]?.tree;
}
