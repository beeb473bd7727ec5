// beautiful-mermaid skips or misreads much valid Mermaid without an error. So each diagram is
// read here first, and rewritten in the few forms that it draws correctly.
import { decodeHTML } from "entities";
import { PlainError, snippetOf } from "../../../model/build/problems";
import { escapeHtml } from "../../../model/text/escape";

/** Punctuation in a label moves to the Private Use Area until it is drawn, so it is not syntax. */
const PRIVATE_USE = 0xe000;
export const BLANK_LABEL = "\u200b";
const FORMATTING = /(<br\s*\/?>|<\/?(?:b|strong|i|em|u|s)>|\\n)/i;
const IGNORED_TAG = /<\/?(?:small|su[bp]|code|span|font|div|p|center)\b[^<>]*>/gi;

export const restorePunctuation = (svg: string) =>
  svg.replace(/[\ue020-\ue07e]/g, (one) =>
    escapeHtml(String.fromCharCode(one.charCodeAt(0) - PRIVATE_USE)),
  );

export function unsupported(statement: string): never {
  throw new PlainError(`"${snippetOf(statement)}" cannot be drawn`);
}

/** The rewritten diagram, and what its drawing must have. */
export class Script {
  readonly lines: string[] = [];
  readonly labels: string[] = [];
  edges = 0;
  private readonly ids = new Map<string, string>();

  /** A safe ID for a name, which may be Korean or start with a keyword. */
  idOf(name: string): string {
    const id = this.ids.get(name) ?? `n${this.ids.size}`;
    this.ids.set(name, id);
    return id;
  }

  /** Records a label, and returns it in a form that is drawn as written. */
  label(written: string): string {
    if (/<(img|a|svg|table|ul)\b[^<>]*>|\$\$/i.test(written)) unsupported(written);
    const unquoted = written.trim().replace(/^"([\s\S]*)"$/, "$1");
    const text = unquoted
      .replace(/^`([\s\S]*)`$/, (_, markdown: string) =>
        markdown
          .replace(/\*\*(.+?)\*\*/g, "<b>$1</b>")
          .replace(/(?<!\w)([*_])(.+?)\1(?!\w)/g, "<i>$2</i>"),
      )
      .replace(IGNORED_TAG, "")
      .replace(/\s*\n\s*/g, "<br>");
    const parts = text.split(FORMATTING).map((part, index) => {
      if (index % 2) return part;
      // Mermaid writes entities as #quot; and #9829;.
      const plain = decodeHTML(
        part.replace(/(?<!&)#(\d+|[a-z]+);/g, (_, name) => `&${+name ? "#" : ""}${name};`),
      ).replace(/\p{Cc}/gu, " ");
      this.labels.push(plain);
      return plain.replace(/[[\](){}|"&<>*~\\/:]/g, (one) =>
        String.fromCharCode(PRIVATE_USE + one.charCodeAt(0)),
      );
    });
    return parts.join("").trim() || BLANK_LABEL;
  }

  /** A label for where a space would end it. */
  word(written: string): string {
    return this.label(written).replace(/\s/g, String.fromCharCode(PRIVATE_USE + 0x20));
  }
}

type Rule = [pattern: RegExp, read: (...groups: string[]) => unknown];

/** Applies the first rule that matches. A group that matched nothing is "". */
export function readStatement(statement: string, rules: Rule[]): void {
  for (const [pattern, read] of rules) {
    const match = pattern.exec(statement);
    if (match) return void read(...[...match].slice(1).map((group) => group ?? ""));
  }
  unsupported(statement);
}
