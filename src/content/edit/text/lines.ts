// Offsets of lines in a text with any kind of line break.

export interface Span {
  start: number;
  end: number;
}

export const splice = (text: string, start: number, end: number, put = "") =>
  text.slice(0, start) + put + text.slice(end);

export const lineBreakOf = (text: string) => /\r\n?|\n/.exec(text)?.[0] ?? "\n";

export function lineStart(text: string, at: number): number {
  let start = at;
  while (start > 0 && !"\r\n".includes(text.charAt(start - 1))) start--;
  return start;
}

/** The offset of the line break, or of the end of the text. */
export const lineEnd = (text: string, at: number) => at + text.slice(at).search(/[\r\n]|$/);

export const columnOf = (text: string, at: number) => at - lineStart(text, at);

export const indentAt = (text: string, at: number) =>
  /^[ \t]*/.exec(text.slice(lineStart(text, at)))?.[0] ?? "";

/** Each line keeps its line break. */
export const linesOf = (text: string) => text.split(/(?<=\n|\r(?!\n))/);

export const withPlainBreaks = (text: string) => text.replace(/\r\n?/g, "\n");

/** How many items two sequences share at their start, and then at their end. */
export function commonEnds<Item>(a: ArrayLike<Item>, b: ArrayLike<Item>): [number, number] {
  const most = Math.min(a.length, b.length);
  let [head, tail] = [0, 0];
  while (head < most && a[head] === b[head]) head++;
  while (head + tail < most && a[a.length - 1 - tail] === b[b.length - 1 - tail]) tail++;
  return [head, tail];
}

/** Applies an edit that was made with "\n" line breaks. Untouched lines keep their own. */
export function keepingBreaks(written: string, edited: string, lineBreak: string): string {
  const [old, lines] = [linesOf(written), linesOf(edited)];
  const [head, tail] = commonEnds(old.map(withPlainBreaks), lines);
  const changed = lines.slice(head, lines.length - tail).join("");
  return [
    ...old.slice(0, head),
    changed.replaceAll("\n", /\r\n?|\n/.exec(old[head] ?? "")?.[0] ?? lineBreak),
    ...old.slice(old.length - tail),
  ].join("");
}
