// Splits the head of an entry into its parts, and sorts out those that their form gives away.
import { toLink } from "../../../content/text/links";
import { type Cell, isSameStyle, type Span, sliceSpans, textOfSpans } from "../lines";
import { isUrl } from "../text/contactText";
import { withoutLength } from "../text/periodInText";
import { isPlace, withoutPlace } from "../text/places";
import { NOTE, ROLE } from "../text/vocabulary";
import type { Row } from "./rows";

export interface Part {
  text: string;
  kind: "name" | "place" | "link" | "score" | "note";
  row: Row;
  link?: string;
  /** True if it stands at the right margin. */
  isAside?: boolean;
}

const SEPARATOR = /(?:^|\s)[•·∙⋅](?:\s|$)|\|(?![^(]*\))/g;
const EDGES = /^[\s,;:/•·–—-]+|[\s,;:/•·–—@-]+$| at$|(?<=\p{Ll}{4})\.$/gu;
const LINK_LABEL =
  /^[[(]?(git ?hub|gitlab|link|code|source( code)?|repo(sitory)?|(live )?demo|live|website|site|video|paper|view|certificate|credential|링크)( link| repo)?[\])]?$/i;
const SCORE =
  /[([]?(?:(?:cumulative|overall|major|current) )?(?:c?gpa|cpi|wam|grade|percentage|학점|평점) ?[:=–-]? ?(?!\d+(?:st|nd|rd|th))(\d[\d.]*(?: ?(?:\/|out of) ?\d[\d.]*\d?| ?%)?)[)\]]?|[([]?(\d\.\d\d?(?: ?\/ ?\d[\d.]*)?) c?gpa[)\]]?/i;

const FIELD_LABEL =
  /^\s*(company( name)?|organi[sz]ation|employer|role|position( held)?|designation|(project|job) (name|title)|project|title|institute|degree|major|회사명?|(부서\()?직[책무]\)?|재직기간|프로젝트 ?명?) ?(: ?|[–-] |$)|^\s*(university|college|school) ?: ?/i;
/** What follows a name and says more of it: a label, a class of degree, or its URL. */
const ADDITION =
  /^(.+?)(?:, (\p{Lu}\p{L}+: .+)|(?:[,;]| [–-]) ((?:[Ww]ith )?(?:First Class|(?:High )?Honou?rs|(?:Summa |Magna )?[Cc]um [Ll]aude|Distinction).*)| \(([\w-]+(?:\.[a-z]{2,3})+)\))$/u;
const KOREAN_STATUS = /^(.*[가-힣]) ?\(?((?:졸업(?: ?예정)?|재학(?: ?중)?|[24]년제))\)?$/;
/** As in a table of degrees. */
const BARE_SCORE = /(?:^|, | [–-] )(\d\d?\.\d\d? ?(?:\/ ?\d[\d.]*)?|\d\d(?:\.\d+)? ?%)$/;

/** Where bold or italics end, if punctuation there shows that a new part starts. */
function styleCuts(spans: Span[]): number[] {
  const text = textOfSpans(spans);
  let [offset, last]: [number, Span | undefined] = [0, undefined];
  return spans.flatMap((span) => {
    const start = offset + Math.max(0, span.text.search(/[\p{L}\d([]/u));
    offset += span.text.length;
    if (!/[\p{L}\d]/u.test(span.text)) return [];
    const before = text.slice(0, start);
    const isLabelled = span.link !== last?.link && LINK_LABEL.test(span.text.trim());
    const differs = last && (!isSameStyle(last, { ...span, size: last.size }) || isLabelled);
    last = span;
    const isInside = /\b(in|of|and|for)\s*$|&\s*$|[\p{L}\d]$|\([^)]*$/u.test(before);
    return differs && !isInside && text[start] !== "(" ? start : [];
  });
}

function piecesOf({ spans }: Cell): Span[][] {
  const text = textOfSpans(spans);
  const marks = [...text.matchAll(SEPARATOR)].flatMap(({ 0: mark, index }) => [
    index,
    index + mark.length,
  ]);
  const cuts = [...new Set([0, ...marks, ...styleCuts(spans)])].sort((a, b) => a - b);
  return text ? cuts.map((cut, at) => sliceSpans(spans, cut, cuts[at + 1])) : [spans];
}

export function partsOfText(written: string, base: Omit<Part, "text" | "kind">): Part[] {
  const text = withoutLength(written)
    .replace(FIELD_LABEL, "")
    .replace(/^ ?(from|at) (?=\p{Lu})/u, "")
    .replace(/\s+/g, " ")
    .replace(/^ ?\||\| ?$|\p{Emoji_Presentation}/gu, "")
    .trim()
    .replace(EDGES, "")
    .trim();
  const part = (kind: Part["kind"], value: string): Part => ({ ...base, kind, text: value });
  const score = SCORE.exec(text) ?? BARE_SCORE.exec(text);
  if (score) {
    const [before, after] = [text.slice(0, score.index), text.slice(score.index + score[0].length)];
    const notes = partsOfText(after, base).map(
      (one): Part => (one.kind === "name" ? { ...one, kind: "note" } : one),
    );
    return [...partsOfText(before, base), part("score", score[1] ?? score[2] ?? ""), ...notes];
  }
  if (
    isUrl(text) &&
    (text.includes("/") ||
      (base.link?.includes(text.toLowerCase()) && base.row.lead?.text.trim() !== text))
  ) {
    return [{ ...part("link", text), link: base.link ?? toLink(text) }];
  }
  if (!/[\p{L}\d]/u.test(text) || (base.link && LINK_LABEL.test(text)))
    return base.link ? [part("link", text)] : [];
  if (isPlace(text)) return [part("place", text)];
  if (NOTE.test(text)) return [part("note", text)];
  const [, named, ...additions] = ADDITION.exec(text) ?? [];
  // In "Acme, Lyon: Intern", the colon follows no label.
  if (named && !ROLE.test(additions[0] ?? ""))
    return [...partsOfText(named, base), part("note", additions.join(""))];
  const [, town = "", afterTown] = /^(.+?,.+?) [–—] (.+)$/.exec(text) ?? [];
  if (afterTown && isPlace(town)) return [part("place", town), ...partsOfText(afterTown, base)];
  const [, study, status] = KOREAN_STATUS.exec(text) ?? [];
  if (study && status) return [...partsOfText(study, base), part("note", status)];
  const [name, place] = withoutPlace(text);
  return [part("name", name), ...(place ? [{ ...part("place", place), link: undefined }] : [])];
}

export function partsOf(row: Row): Part[] {
  return row.cells.flatMap((cell, index) => {
    const before = row.cells[index - 1];
    const isAside =
      before !== undefined && cell.left - before.right > 30 && index === row.cells.length - 1;
    return piecesOf(cell).flatMap((spans) =>
      partsOfText(textOfSpans(spans), { row, isAside, link: spans.find(({ link }) => link)?.link }),
    );
  });
}
