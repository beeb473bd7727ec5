// Rules that remove comments and hidden blocks under every engine.
import { COMMENT_FORMS } from "../../privacy/comments";
import { LIQUID_HIDING_RULE } from "./conditions";
import { HIDDEN_EXPRESSION_RULE } from "./jsx";
import { END_OF_TEXT, type RewriteRule } from "./syntax";

/** Removes a comment up to `closing`, and warns if the owner may have meant it as text. */
function comment(closing: RegExp): RewriteRule[1] {
  return ([opening = ""], { readUntil, warn, startsLine, state, dialect }) => {
    if (state.isRaw && /^\{[{%]/.test(opening)) return undefined;
    const inside = readUntil(closing)?.inside;
    const hint = "If it is no comment, put the mark in `backticks`.";
    const mayBeText = opening === "%%" || (/^\{\s*\/\*/.test(opening) && !dialect.isMdx);
    if (inside === undefined) {
      warn(
        `The comment that "${opening}" opens never ends, so the rest of the file is left out. ${hint}`,
      );
      readUntil(END_OF_TEXT);
    } else if (!startsLine() && /\n\s*\n/.test(inside)) {
      warn(`The comment that "${opening}" opens hides ${inside.split("\n").length} lines. ${hint}`);
    } else if (mayBeText && !startsLine()) {
      warn(`"${opening}" opens a comment, which is left out. ${hint}`, "note");
    }
    return "";
  };
}

export const COMMENT_TAG_RULE: RewriteRule = [
  /\{[%{][-<% ]*comment(?:\s[^{}]{0,200}?)?[-%> ]*[%}]\}/iy,
  (match, context) =>
    comment(/\{[%{][-<% ]*(?:end|\/ ?)comment[-%> ]*[%}]\}/gi)(match, {
      ...context,
      startsLine: () => true,
    }),
];

export const COMMENT_RULES: RewriteRule[] = [
  [/<!---?>/y, () => ""],
  ...COMMENT_FORMS.map(
    ([opening, closing]): RewriteRule => [
      new RegExp(opening.source.replace("(?=--)", "--"), "my"),
      comment(closing),
    ],
  ),
  COMMENT_TAG_RULE,
  LIQUID_HIDING_RULE,
  HIDDEN_EXPRESSION_RULE,
];
