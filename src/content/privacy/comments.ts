// The comment forms of every engine. Each is removed under all of them.

/** Code in a comment may hold a `%%` of its own. A match of the group `code` is skipped. */
const OBSIDIAN_END =
  /(?<code>^[ \t>]*(`{3,}|~{3,}).*\n[\s\S]{0,50000}?^[ \t>]*\2|(?<=[\s(])`[^`\n]+`)|%%/gm;

/** The same mark, where it is not in code. */
export const outsideCode = (mark: RegExp) =>
  new RegExp(
    OBSIDIAN_END.source.replace(/%%$/, () => mark.source),
    "gm",
  );

export const COMMENT_FORMS: [opening: RegExp, closing: RegExp][] = [
  [/<!(?=--)/, /-->/g],
  // "100%% sure" is printf's escape, and in a table's row a lone one is text: "| %% | percent |".
  [/%%(?:(?<!\d%%)|(?![\s.,;)]|$))(?:(?<!^ {0,8}\|.{0,202})|(?=.{0,2000}%%))/m, OBSIDIAN_END],
  [/\{%-?\s{0,80}#/, /%\}/g],
  [/\{\{-? ?\/\*/, /\*\/ ?-?\}\}/g],
  [/\{::comment\}/, /\{:\/(?:comment)?\}/g],
  [/\{\s{0,80}\/\*/, /\*\/\s*\}/g],
];

const BLOCK_FORM = [/\{[%{][-<% ]*comment[-%> ]*[%}]\}/, /(?:end|\/ ?)comment[-%> ]*[%}]\}/g];
const FORMS = [...COMMENT_FORMS, BLOCK_FORM];
export const CODE = /^ *```[\s\S]*?^ *```|`[^`\n]+`/gm;
const CODE_OR_OPENING = new RegExp(
  [CODE.source, ...FORMS.map(([opening]) => `(${opening?.source})`)].join("|"),
  "gm",
);

/** For a title or a resume's text. A comment that never ends takes the rest with it. */
export function stripComments(written: string): { text: string; isUnclosed: boolean } {
  const marks = new RegExp(CODE_OR_OPENING);
  let [text, position] = ["", 0];
  for (let mark = marks.exec(written); mark; mark = marks.exec(written)) {
    const closing = FORMS[mark.slice(1).findIndex(Boolean)]?.[1];
    if (!closing) continue;
    text += written.slice(position, mark.index).replace(/ $/, "");
    const end = findClosing(closing, written, marks.lastIndex);
    if (!end) return { text: text.trim(), isUnclosed: true };
    position = marks.lastIndex = end.index + end[0].length;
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
