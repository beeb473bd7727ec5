// What each line of a section looks like: a bullet, a sentence, or part of an entry's head.
import type { Period } from "../../../content/text/dates";
import {
  type Cell,
  type Line,
  leadOf,
  type Span,
  sliceSpans,
  spansOf,
  textOf,
  textOfCell,
  textOfSpans,
  wordCount,
} from "../lines";
import { type FoundPeriod, findPeriod, isLengthOfTime, isOneDate } from "../text/periodInText";
import { isPlace } from "../text/places";
import { isSentence } from "../text/vocabulary";

export interface Row {
  /** As it was written. */
  line: Line;
  /** Its cells without the dates. */
  cells: Cell[];
  period?: Period;
  /** A place that stands beside a bullet. */
  place?: string;
  lead?: Span;
  left: number;
  isProse: boolean;
}

export const isText = ({ line, isProse }: Row) => line.marker !== undefined || isProse;
export const isDated = ({ period }: Row) => period !== undefined;

const DASH_AT_EDGE = /^[~–-] ?| ?[~–-]$/g;
const SEPARATOR = /[|•·,;:([\])/–—-]/;

/** A date is an entry's own if it stands apart, and is not a word of a name or a sentence. */
function standsApart(cell: Cell, { start, end, isRange }: FoundPeriod, isItem: boolean): boolean {
  const text = textOfSpans(cell.spans);
  const [before, after] = [text.slice(0, start).trim(), text.slice(end).trim()];
  if (!/[\p{L}\d]/u.test(before + after)) return true;
  if (isItem) return false;
  const [opens, closes] = [before.at(-1), after[0]].map((edge) => !edge || SEPARATOR.test(edge));
  if (!before && /^(졸업|수료|입학)/.test(after)) return true;
  if (/^year( of passing)? ?[:-]?$/i.test(before)) return true;
  const isYear = end - start <= 5;
  if (isSentence(`${before} ${after}`))
    return isRange && (!before || (Boolean(opens) && after.length <= 1));
  // "Graduated in 2021" ends with its date, but "Best paper of 2021" is a name.
  if (/\b(in|since|of|during|from|by|until)$/.test(before) && !isRange)
    return /, .* in$|^\S* ?\S+$/.test(before) && !after;
  return isRange || (isYear ? Boolean(opens && closes) : Boolean(opens || closes));
}

function withoutRange(cell: Cell, { start, end }: FoundPeriod): Cell[] {
  const text = textOfSpans(cell.spans);
  const opening =
    /(\b(from|in|duration|dates?|period|graduation( date)?|year( of passing)?)|기간)? ?[:-]?[ ]?[([]? ?$/i.exec(
      text.slice(0, start),
    )?.[0] ?? "";
  const closing = /[([]/.test(opening) ? /^ ?[)\]]/.exec(text.slice(end))?.[0] : "";
  const from = closing === undefined ? start : start - opening.length;
  return [sliceSpans(cell.spans, 0, from), sliceSpans(cell.spans, end + (closing?.length ?? 0))]
    .filter((spans) => leadOf(spans) ?? spans.some(({ link }) => link))
    .map((spans) => ({ ...cell, spans }));
}

/** A start and an end may have a cell each, with or without a dash. */
function withWholeRange(cells: Cell[]): Cell[] {
  for (const [at, next] of cells.slice(1).entries()) {
    const cell = cells[at] as Cell;
    const [start = "", end = ""] = [cell, next].map((one) =>
      textOfCell(one).replace(DASH_AT_EDGE, ""),
    );
    const text = `${start} – ${end}`;
    if (!isOneDate(start) || !isOneDate(end) || !findPeriod(text)?.period.startDate) continue;
    const spans = cell.spans.slice(0, 1).map((span) => ({ ...span, text }));
    return cells.toSpliced(at, 2, { ...cell, spans, right: next.right });
  }
  return cells;
}

export function rowOf(line: Line): Row {
  let cells = withWholeRange(line.cells).filter(
    (cell) => !isLengthOfTime(textOfCell(cell)) && !/^graduated:?$/i.test(textOfCell(cell)),
  );
  const dates = cells.flatMap((cell) => {
    const found = findPeriod(textOfSpans(cell.spans));
    return found && standsApart(cell, found, line.marker !== undefined) ? { cell, found } : [];
  });
  const date = dates.find(({ found }) => found.isRange) ?? dates.at(-1);
  if (date)
    cells = cells.flatMap((cell) => (cell === date.cell ? withoutRange(cell, date.found) : cell));
  const side = line.marker && cells.slice(1).find((cell) => isPlace(textOfCell(cell)));
  cells = cells.filter((cell) => cell !== side);
  const first = cells.find(textOfCell);
  const pieces = cells.flatMap((cell) => textOfCell(cell).split(/ [|•·] /));
  return {
    // A date after an icon or a dot is no list item.
    line:
      first && !(date && isPlace(textOf({ ...line, cells }).replace(/^• /, "")))
        ? line
        : { ...line, marker: undefined },
    cells,
    period: date?.found.period,
    place: side ? textOfCell(side) : undefined,
    lead: leadOf(spansOf({ cells })),
    left: line.marker ? line.left : (first?.left ?? line.left),
    isProse: pieces.some(isSentence) && !(date && pieces.every((piece) => wordCount(piece) < 14)),
  };
}

/** Where a line's opening ends: with its bold text, or else at a colon or a dash. */
function openingEndOf({ spans }: Cell): number {
  const text = textOfSpans(spans);
  const plain = spans.findIndex((span) => !span.isBold && /[\p{L}\d]/u.test(span.text));
  const bold = plain > 0 && leadOf(spans)?.isBold ? textOfSpans(spans.slice(0, plain)).length : 0;
  // "**Won** the prize" only stresses a word.
  const isStress =
    /^ ?(?!an? |for )\p{Ll}/u.test(text.slice(bold)) && /\p{L} ?$/u.test(text.slice(0, bold));
  return bold && !isStress ? bold : text.search(/: | [–—|•·-] /);
}

/** Splits an entry's first row into its name and the sentence after that, if it has one. */
export function splitOpening(row: Row): Row[] {
  const [cell, ...others] = row.cells.filter(textOfCell);
  if (!cell) return [row];
  const asText = (one: Cell): Row => ({
    ...rowOf({ ...row.line, cells: [one] }),
    cells: [one],
    period: undefined,
    isProse: true,
  });
  const long = others.find((one) => isSentence(textOfCell(one)));
  if (long)
    return [
      { ...row, cells: row.cells.filter((one) => one !== long), isProse: false },
      asText(long),
    ];

  const [text, end] = [textOfSpans(cell.spans), openingEndOf(cell)];
  const start = end + (/^[\s:,.–—|•·-]*/.exec(text.slice(end))?.[0].length ?? 0);
  const isProse = row.isProse || isSentence(text.slice(start));
  if (!isProse || end < 1 || start >= text.length || wordCount(text.slice(0, end)) > 12)
    return [row];
  const name = text.slice(0, end).replace(/(?<=\p{Ll}{3})\.\s*$/u, "");
  const head = rowOf({
    ...row.line,
    cells: [{ ...cell, spans: sliceSpans(cell.spans, 0, name.length) }, ...others],
  });
  const rest = asText({ ...cell, spans: sliceSpans(cell.spans, start) });
  return [{ ...head, period: row.period ?? head.period, isProse: false }, rest];
}
