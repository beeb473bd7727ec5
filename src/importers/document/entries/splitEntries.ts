// Divides a section's lines into entries. They are all set like the first, and each has its dates.
import {
  isSameStyle,
  type Line,
  type Span,
  spansOf,
  textOf,
  textOfCell,
  wordCount,
} from "../lines";
import { DEGREE, isNameLike, ROLE } from "../text/vocabulary";
import { isDated, isText, type Row, rowOf, splitOpening } from "./rows";

export interface RawEntry {
  rows: Row[];
  /** True if it lacks the line that entries open with, as a second role at one employer does. */
  isContinued: boolean;
}

const ALIGNED = 24;
/** How much more space there is between entries than inside one, at least. */
const ENTRY_GAP = 4;
const MAX_HEAD_WORDS = 14;
const LABELLED = /^[^:]{2,25}:(?!\/\/)/;
const COLUMN_LABEL =
  /^(degree|course|exam(ination)?|qualification|program|institut\w+|school|university|board|college|city|c?gpa|cpi|percentage|score|marks|year|period|dates?|of|passing|certificate|name|status|total|grade|stream|class|(재학|재직|근무|취득|기간|개발|스택|설명|데모|일자|[년월일및명]|회사|학교|기관|과정|교육|학과|전공|졸업|학점|소재지|직[무위급책]|담당|업무|구분|이름|상세|활동|내용|대상|시간|발[급행]처|자격증|비고)+)$/i;

const wordsOf = (row: Row) => row.cells.map(textOfCell).join(" ");
const namesRole = (row: Row) =>
  !row.isProse && (ROLE.test(wordsOf(row)) || DEGREE.test(wordsOf(row)));

function mainStyleOf(row: Row): Span | undefined {
  return spansOf(row).toSorted((a, b) => b.text.length - a.text.length)[0];
}

function isTableHead(line: Line): boolean {
  const text = textOf(line);
  const words = text.match(/\p{L}+/gu) ?? [];
  const labels = words.filter((word) => COLUMN_LABEL.test(word));
  const isWide = line.cells.length > 2 || /[가-힣]{6}/.test(text.replaceAll(" ", ""));
  return isWide && !/\d/.test(text) && labels.length > words.length * 0.8;
}

const isSameKind = (marker: string, other: string | undefined) =>
  other !== undefined && (marker === "-") === (other === "-");

/** Each row of a table heads an entry. So does each top bullet, if the section starts with one. */
function rowsOf(all: Line[]) {
  const lines = all.filter((line) => !isTableHead(line));
  const [first] = lines;
  const openers = new Set<Row>();
  const rows = lines.map((line) => {
    const isOpener =
      (first?.marker && isSameKind(first.marker, line.marker) && line.left < first.left + 3) ||
      (lines.length < all.length && line.cells.length > 2);
    const [row, plain] = [rowOf(line), rowOf({ ...line, marker: undefined })];
    if (isOpener) openers.add(plain);
    // So does a bullet that is only a role and its dates.
    const isRole =
      row.period?.startDate && namesRole(row) && isNameLike(wordsOf(row)) && !row.place;
    return isOpener || isRole ? plain : row;
  });
  return { rows: rows.filter((row) => row.cells[0] ?? row.period), openers };
}

class Layout {
  /** Whether only the first lines of entries are set like the first line. */
  private readonly isDistinct: boolean;
  /** The first entry's lines above its dates, or undefined if it has no dates. */
  readonly aboveDate?: Row[];
  private readonly gaps: { least: number; most: number };

  constructor(
    private readonly first: Row,
    private readonly rows: Row[],
  ) {
    const isLikeLead = (row: Row) => isSameStyle(mainStyleOf(row), first.lead);
    const textIsAlike = rows
      .slice(1)
      .some(
        (row) => (row.line.marker ?? wordCount(wordsOf(row)) > MAX_HEAD_WORDS) && isLikeLead(row),
      );
    this.isDistinct = !rows.every(isLikeLead) && (first.lead?.isBold || !textIsAlike);
    const dateAt = rows.slice(0, 5).findIndex(isDated);
    if (dateAt >= 0) this.aboveDate = rows.slice(0, dateAt).filter(({ line }) => !line.marker);
    // A gap of 0 is the top of a page.
    const gaps = rows.slice(1).flatMap(({ line }) => line.gap || []);
    this.gaps = { least: Math.max(0, Math.min(...gaps, 9)), most: Math.max(...gaps) };
  }

  isLikeFirst(row: Row): boolean {
    const isAligned =
      Math.abs(row.left - this.first.left) < ALIGNED || isDated(row) || row.lead?.isBold;
    // In a file that was formatted by hand, bold heads of one size may differ in typeface.
    const lead = row.lead?.isBold ? { ...row.lead, font: this.first.lead?.font ?? "" } : row.lead;
    return !row.line.marker && isSameStyle(lead, this.first.lead) && isAligned === true;
  }

  private isApart = ({ line }: Row) => line.gap > this.gaps.least + ENTRY_GAP;

  private opensByStyle(row: Row, current: Row[], next: Row | undefined): boolean {
    const [last, second] = [current.at(-1) as Row, this.rows[1]];
    const isLabel = LABELLED.test(wordsOf(row)) && !LABELLED.test(wordsOf(this.first));
    if (isLabel && !isDated(row) && !(next && (isDated(next) || next.line.marker))) return false;
    const isOnlyEmphasis =
      row.isProse && !this.first.isProse && !isSameStyle(mainStyleOf(row), row.lead);
    const isAmidBullets = last.line.marker && next?.line.marker;
    if (isOnlyEmphasis && !isDated(row) && !this.isApart(row) && !isAmidBullets) return false;
    // A head may take two lines of one style.
    const followsHead =
      current.length === 1 && this.isLikeFirst(last) && !(isDated(row) && isDated(last));
    const isSecondLine =
      followsHead && ((second && this.isLikeFirst(second)) || row.line.gap < 1.5);
    return !isSecondLine || this.isApart(row) || (!this.aboveDate && !this.rows.some(isText));
  }

  opensEntry(row: Row, current: Row[], next: Row | undefined): boolean {
    // Dates on a line of their own still wait for their head.
    if (!this.isLikeFirst(row) || current.every(({ lead }) => !lead)) return false;
    if (this.isDistinct) return this.opensByStyle(row, current, next);
    const followsText = !row.isProse && isText(current.at(-1) as Row);
    if (this.aboveDate)
      return followsText && !isDated(row) && this.isApart(row) && !!next?.line.marker;
    if (this.first.isProse || this.rows.some(({ line }) => line.marker))
      return this.first.isProse || followsText;
    const isEven = !(this.gaps.most > this.gaps.least + ENTRY_GAP);
    return isEven
      ? !row.isProse || !this.rows.every((one) => !one.isProse || one === row)
      : this.isApart(row);
  }

  /** Takes from the current entry the lines above a second date that belong with that date. */
  takeHead(current: Row[]): Row[] {
    const taken: Row[] = [];
    for (const model of this.aboveDate?.toReversed() ?? []) {
      const last = current.length > 1 && current.at(-1);
      if (!last || isText(last) || isDated(last) || !isSameStyle(last.lead, model.lead)) break;
      taken.unshift(...current.splice(-1));
    }
    return taken;
  }
}

export function splitEntries(lines: Line[]): RawEntry[] {
  const { rows, openers } = rowsOf(lines);
  const [first, ...rest] = rows;
  if (!first) return [];
  const layout = new Layout(first, rows);
  let current = splitOpening(first);
  const entries: RawEntry[] = [{ rows: current, isContinued: false }];
  function open(head: Row[], isContinued = false): void {
    current = head;
    entries.push({ rows: head, isContinued });
  }
  for (const [index, row] of rest.entries()) {
    const next = rest[index + 1];
    const isSecondDate =
      isDated(row) && !row.line.marker && current.some((one) => isDated(one) || one.line.marker);
    if (openers.size > 0 ? openers.has(row) : layout.opensEntry(row, current, next)) {
      open(splitOpening(row));
      continue;
    }
    const above = isSecondDate ? layout.takeHead(current) : [];
    // A date in an entry's text, such as that of a project at a job, opens nothing.
    const head = above[0] ?? (row.lead || !next || isDated(next) ? row : next);
    const isAlike = !first.lead || layout.isLikeFirst(head);
    if (isSecondDate && (above[0] || isAlike || namesRole(row))) open([...above, row], !isAlike);
    else current.push(row);
  }
  return entries;
}
