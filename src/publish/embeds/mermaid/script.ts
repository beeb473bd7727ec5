// beautiful-mermaid skips or misreads much valid Mermaid without an error. So each diagram is
// read here first, and rewritten in the few forms that it draws correctly.
import { decodeHTML } from "entities";
import { PlainError, snippetOf } from "../../../model/build/problems";
import { escapeHtml } from "../../../model/text/escape";

/** Punctuation in a label moves to the Private Use Area until it is drawn, so it is not syntax. */
const PRIVATE_USE = 0xe000;
/** The layout of a flowchart takes seconds at this size. */
const MAX_EDGES = 150;
export const BLANK_LABEL = "\u200b";
/** Starts the label of an arrow that is laid out backwards, and whose head is then moved. */
export const REVERSED = "\u200c";
const FORMATTING = /(<br\s*\/?>|<\/?(?:b|strong|i|em|u|s)>|\\n)/i;
const IGNORED_TAG = /<\/?(?:small|su[bp]|code|span|font|div|p|center)\b[^<>]*>/gi;

export const restorePunctuation = (svg: string) =>
  svg.replace(/[\ue020-\ue07e]/g, (one) =>
    escapeHtml(String.fromCharCode(one.charCodeAt(0) - PRIVATE_USE)),
  );

export function checkEdgeCount(count: number): void {
  if (count > MAX_EDGES) throw new PlainError(`it is past the limit of ${MAX_EDGES} arrows`);
}

export function unsupported(statement: string): never {
  throw new PlainError(`"${snippetOf(statement)}" cannot be drawn`);
}

/** The rewritten diagram, and what its drawing must have. */
export class Script {
  readonly lines: string[] = [];
  readonly labels: string[] = [];
  edges = 0;
  private readonly arrows: [from: string, to: string][] = [];
  private readonly ids = new Map<string, string>();

  /** A safe ID for a name, which may be Korean or start with a keyword. */
  idOf(name: string): string {
    const id = this.ids.get(name) ?? `n${this.ids.size}`;
    this.ids.set(name, id);
    return id;
  }

  /**
   * Counts an arrow, and tells whether it closes a loop. The layout reverses some arrow of each
   * loop, and by itself may pick the first, which puts the start of the diagram at its end.
   */
  closesLoop(from: string, to: string): boolean {
    checkEdgeCount(++this.edges);
    const reached = new Set([to]);
    for (const id of reached)
      for (const [start, end] of this.arrows) if (start === id) reached.add(end);
    const isLoop = from !== to && reached.has(from);
    if (!isLoop) this.arrows.push([from, to]);
    return isLoop;
  }

  /** Records a label, and returns it in a form that is drawn as written. */
  label(written: string): string {
    if (/<(img|a|svg|table|ul)\b[^<>]*>|\$\$/i.test(written)) unsupported(written);
    const unquoted = written.trim().replace(/^"([\s\S]*)"$/, "$1");
    const text = unquoted
      .replace(/\*\*([\p{L}\d].*?)\*\*/gu, "<b>$1</b>")
      .replace(/^`([\s\S]*)`$/, (_, markdown: string) =>
        markdown.replace(/(?<!\w)([*_])(.+?)\1(?!\w)/g, "<i>$2</i>"),
      )
      .replace(IGNORED_TAG, "")
      // A Font Awesome icon beside a text.
      .replace(/\bfa[bsr]?:fa-[\w-]+ (?=\S)/g, "")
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
