import type { MarkdownIt, StateInline } from "markdown-it";
import { escapeHtml } from "../../model/text/escape";
import { isPlayableFile } from "../embeds/embeds";
import { isPicture } from "../folder/fileNames";

const WIKI_LINK = /(!?)\[\[([^[\]|\n]{1,300}?)(?:\\?\|([^[\]\n]{0,300}))?\]\](?![([])/y;

function htmlOf(isEmbed: boolean, target: string, label: string | undefined): string {
  const url = escapeHtml(target.trim());
  const name = target.replace(/#.*/, "").trim();
  if (isEmbed && (isPicture(name) || isPlayableFile(name))) {
    const [, alt = "", width = ""] =
      /^(.*?) *(?:(?:^|\|) *(\d+)(?:x\d+)?)?$/.exec(label?.trim() ?? "") ?? [];
    return `<img data-wiki src="${url}" alt="${escapeHtml(alt)}" width="${width}">`;
  }
  if (isEmbed) return `<a data-wiki data-embed href="${url}"></a>`;
  const text =
    label?.trim() ??
    target
      .trim()
      .replace(/^#|#\^.*/, "")
      .replace("#", " › ");
  return `<a data-wiki href="${url}">${escapeHtml(text)}</a>`;
}

function wikiRule(state: StateInline, silent: boolean): boolean {
  WIKI_LINK.lastIndex = state.pos;
  const [whole, bang, target = "", label] = WIKI_LINK.exec(state.src) ?? [];
  // [[1, 2]] is an array, and [[ -f x ]] is a shell test.
  const isCode = !bang && /^[\d\s,.-]*,[\d\s,.-]*$|^ .* $/.test(target);
  if (!whole || isCode || WIKI_LINK.lastIndex > state.posMax) return false;
  if (!silent) state.push("wiki", "", 0).content = htmlOf(Boolean(bang), target, label);
  state.pos += whole.length;
  return true;
}

/** Obsidian's `[[note|text]]` and `![[picture.png|300]]`. */
export function wikiLinks(markdown: MarkdownIt): void {
  markdown.inline.ruler.before("link", "wiki", wikiRule);
}
