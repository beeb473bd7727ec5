// Markdown treats * _ ` [ and \ as markup. This plugin keeps them literal inside a word, formula,
// path or URL: A*A*A, 3*3*3, C:\build\_cache, src/**/*.ts.
import type { MarkdownIt, StateInline } from "markdown-it";

/** These scripts put no space between an emphasized word and its neighbours. */
const UNSPACED = /[\p{Script=Han}\p{Script=Hangul}\p{scx=Hiragana}\p{scx=Katakana}]/u;
const LETTER = /[\p{L}\p{N}]/u;
const BEFORE_WORD = /[\s*_>"'\p{Ps}\p{Pi}\p{Pd}、。，：]/u;
const WORD_START = /[\p{L}\p{N}\p{Ps}\p{Pi}\p{Sc}\p{So}\p{Cs}*_<`"'#@~&]/u;
const WORD_END = /^(?:[\s*_<'"\p{Pe}\p{Pf}\p{Pd}、。，：]|[.,;:!?…](?![\p{L}\p{N}]))/u;
const PATH = /\\[\p{L}\p{N}\\]|[:.%]\\|\\\*\.\w/u;
/** How many characters of context to examine on each side. */
const CONTEXT_LENGTH = 200;

const isSpacedLetter = (character: string) => LETTER.test(character) && !UNSPACED.test(character);

/** Whether a run of * or _ can open or close emphasis, given the text on either side. */
function rolesOf(run: string, before: string, after: string): { opens: boolean; closes: boolean } {
  const [last = " ", next = " "] = [before.at(-1), after[0]];
  // Programmers write __init__ more often than they mean it as bold.
  const isMark = run.length <= (run[0] === "_" ? 1 : 3) && !(last === next && /[/\\.-]/.test(last));
  const mayOpen = isMark && /\S/.test(next);
  const mayClose = isMark && /[^\s/\\]/.test(last);
  if (run.length > 1) {
    return {
      opens: mayOpen && !isSpacedLetter(last) && !/[)\]]/.test(last),
      closes: mayClose && !(isSpacedLetter(last) && /\d/.test(next)),
    };
  }
  // "A*" is a grade or a search algorithm.
  const followsInitial = /[\s(/,][A-Z]$/.test(before);
  const endsWord = WORD_END.test(`${after} `) || UNSPACED.test(next);
  return {
    opens: mayOpen && BEFORE_WORD.test(last) && WORD_START.test(next),
    closes: mayClose && endsWord && !followsInitial,
  };
}

function isEscape(before: string, after: string): boolean {
  const word = `${before.split(/\s/).at(-1)}\\${after.split(/\s/)[0]}`;
  if (PATH.test(word)) return false;
  if (/^_[^\s.,;:!?)]/.test(after)) return !/[^\s(]$/.test(before);
  return (before === "" ? /^[-+#*_`[<&]/ : /^[*_`[\]<&]/).test(after);
}

function around({ src, posMax }: StateInline, start: number, end: number): [string, string] {
  return [
    src.slice(Math.max(0, start - CONTEXT_LENGTH), start),
    src.slice(end, Math.min(posMax, end + CONTEXT_LENGTH)),
  ];
}

/** Consumes a literal backslash, backtick or bracket before markdown-it's own rules see it. */
function literalRule(state: StateInline, silent: boolean): boolean {
  const character = state.src.charAt(state.pos);
  if (!/[\\`[]/.test(character)) return false;
  const [before, after] = around(state, state.pos, state.pos + 1);
  const isText = character === "\\" ? !isEscape(before, after) : isSpacedLetter(before.slice(-1));
  if (!isText) return false;
  if (!silent) state.pending += character;
  state.pos++;
  return true;
}

export function literalMarkup(markdown: MarkdownIt): void {
  markdown.inline.ruler.before("escape", "literal_markup", literalRule);
  markdown.inline.State = class extends markdown.inline.State {
    override scanDelims(start: number, canSplitWord: boolean) {
      const { length } = super.scanDelims(start, canSplitWord);
      const run = this.src.slice(start, start + length);
      const { opens, closes } = rolesOf(run, ...around(this, start, start + length));
      return { can_open: opens, can_close: closes, length };
    }
  };
}
