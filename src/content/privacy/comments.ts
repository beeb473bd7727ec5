// The comment syntaxes of all engines. Each is removed whichever engine is in use.

/** The closing `%%`. Code in the comment may contain `%%`, so `findClosing` skips group `code`. */
const OBSIDIAN_END =
  /(?<code>^[ \t>]*(`{3,}|~{3,}).*\n[\s\S]{0,50000}?^[ \t>]*\2|(?<=[\s(])`[^`\n]+`)|%%/gm;

/** A regex for `findClosing` that matches `mark` only outside code. */
export const outsideCode = (mark: RegExp) =>
  new RegExp(
    OBSIDIAN_END.source.replace(/%%$/, () => mark.source),
    "gm",
  );

export const COMMENT_FORMS: [opening: RegExp, closing: RegExp][] = [
  [/<!(?=--)/, /-->/g],
  // Not a comment: printf's escape in "100%% sure", or a lone `%%` in a table row.
  [/%%(?:(?<!\d%%)|(?![\s.,;)]|$))(?:(?<!^ {0,8}\|.{0,202})|(?=.{0,2000}%%))/m, OBSIDIAN_END],
  [/\{%-?\s{0,80}#/, /%\}/g],
  [/\{\{-? ?\/\*/, /\*\/ ?-?\}\}/g],
  [/\{::comment\}/, /\{:\/(?:comment)?\}/g],
  [/\{\s{0,80}\/\*/, /\*\/\s*\}/g],
];

const BLOCK_FORM = [/\{[%{][-<% ]*comment[-%> ]*[%}]\}/, /(?:end|\/ ?)comment[-%> ]*[%}]\}/g];
const FORMS = [...COMMENT_FORMS, BLOCK_FORM];
export const MARKDOWN_CODE = /^ *```[\s\S]*?^ *```|`[^`\n]+`/gm;
const CODE_OR_OPENING = new RegExp(
  [MARKDOWN_CODE.source, ...FORMS.map(([opening]) => `(${opening?.source})`)].join("|"),
  "gm",
);

/** For titles and resume strings. An unclosed comment removes the rest of the string. */
export function stripComments(written: string): { text: string; isUnclosed: boolean } {
  const scanner = new RegExp(CODE_OR_OPENING);
  let [text, position] = ["", 0];
  for (let mark = scanner.exec(written); mark; mark = scanner.exec(written)) {
    const closing = FORMS[mark.slice(1).findIndex(Boolean)]?.[1];
    if (!closing) continue;
    text += written.slice(position, mark.index).replace(/ $/, "");
    const end = findClosing(closing, written, scanner.lastIndex);
    if (!end) return { text: text.trim(), isUnclosed: true };
    position = scanner.lastIndex = end.index + end[0].length;
    if (!/^(\s|$)/.test(written.slice(position)) && written[mark.index - 1] === " ") text += " ";
  }
  return { text: (text + written.slice(position)).trim(), isUnclosed: false };
}

export function findClosing(closing: RegExp, text: string, from: number): RegExpExecArray | null {
  closing.lastIndex = from;
  let found: RegExpExecArray | null;
  do found = closing.exec(text);
  while (found?.groups?.code);
  return found;
}
