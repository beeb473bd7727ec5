// Tells whether a line goes on from the one above it.
import { monthCountOf } from "../../../content/text/dates";
import { isSameStyle, type Line, leadOf, textOfCell, wordCount } from "../lines";
import { CONTACT } from "../text/contactText";
import { findPeriod, isOneDate, isOpenRange, lacksOnlyYear } from "../text/periodInText";
import { isPlace } from "../text/places";
import type { Fragment } from "./fragments";

/** A cell that may have grown over several lines. `y` and `end` are of its last. */
export interface Block extends Fragment {
  end: number;
}

export interface Row extends Omit<Line, "cells"> {
  cells: Block[];
}

const ALIGNED = 3;
const LABEL = /^[\p{Lu}가-힣][\p{L} &/+-]{1,32} ?:/u;
const UNFINISHED = /([,&/·|-]|\([^)]{0,80}|\b(and|or|of|the|for|in|to|with|at))$/i;
/** LinkedIn ends a degree with "· (2019 - 2023)". */
const STARTS_MIDWAY = /^(\p{Ll}+\b(?![.@:]\S)|[(&]|(IN|OF|AND) )|· \(/u;

function isBelow(block: Block, next: Block, sizes = 0.6): boolean {
  const isNear = next.page > block.page || next.y - block.y < block.size * 1.95;
  return isNear && Math.abs(block.size - next.size) < sizes;
}

/** A range of dates in a narrow column takes two lines, beside any other text. */
export function continuesDate(block: Block, next: Block): boolean {
  if (next.y - block.y > block.size * 2.6 || next.page !== block.page) return false;
  const [before, after] = [textOfCell(block), textOfCell(next)];
  // At the right margin, the year of "May 2019 – July" wraps to the start of the next line.
  if (/^\d{4}$/.test(after) && lacksOnlyYear(before.slice(findPeriod(before)?.start))) return true;
  if (!isBelow(block, next, 1.1) || next.right < block.left || next.left > block.right)
    return false;
  const [first, joined] = [findPeriod(before), `${before} ${after}`];
  const isWhole = first?.isRange && !isOpenRange(before);
  // The "1" of "Developer 1" is no day of the range below it.
  if (isWhole || (findPeriod(after)?.isRange && (first || /\d$/.test(before)))) return false;
  const period = findPeriod(joined);
  const spansBoth =
    period !== undefined && period.start < before.length && period.end > before.length + 1;
  return lacksOnlyYear(joined) || (spansBoth && (period.isRange || period.start === 0));
}

/** Some templates set a start over its end, with no dash. A list of years runs the other way. */
export function isEndOf(block: Block, next: Block): boolean {
  const isTight = next.y - block.y < block.size * 1.4 && Math.abs(next.left - block.left) < 20;
  if (!isTight) return false;
  const [start, end] = [textOfCell(block), textOfCell(next)];
  const monthOf = (text: string) => monthCountOf(findPeriod(text)?.period.endDate ?? text);
  return isOneDate(start) && isOneDate(end) && monthOf(start) < monthOf(end);
}

export class Wrapping {
  /** For each left edge, where its longest line ends. */
  private readonly ends = new Map<number, number>();
  private readonly edge: number;
  /** The distances between lines that surely wrapped, since they start in lower case. */
  private readonly pitches: { size: number; pitch: number }[];

  constructor(rows: Row[]) {
    for (const { left, end } of rows.flatMap(({ cells }) => cells)) {
      for (let x = Math.round(left) - ALIGNED; x <= left + ALIGNED; x++) {
        this.ends.set(x, Math.max(this.ends.get(x) ?? 0, end));
      }
    }
    this.edge = Math.max(...this.ends.values());
    this.pitches = rows.flatMap(({ cells: [cell], marker }, at) => {
      const above = rows[at - 1]?.cells[0];
      const isWrapped = cell && above && !marker && /^\p{Ll}+ /u.test(textOfCell(cell));
      return isWrapped && isBelow(above, cell) ? { size: cell.size, pitch: cell.y - above.y } : [];
    });
  }

  private isWrapPitch(block: Block, next: Block): boolean {
    const pitch = next.y - block.y;
    if (next.page > block.page || pitch < next.size * 1.25) return true;
    const known = this.pitches.filter(({ size }) => Math.abs(size - next.size) < 0.3);
    if (known[0]) return known.some((one) => Math.abs(one.pitch - pitch) < 0.8);
    const widest = /[가-힣][^.]*$/.test(textOfCell(block)) ? 2 : 1.5;
    return pitch < next.size * widest && !isPlace(textOfCell(next));
  }

  /** A line is full if the next one's first word would not have fitted on it. */
  private fillOf(block: Block, next: Block, beside: Block | undefined) {
    const { left, end } = block;
    const column = Math.max(this.ends.get(Math.round(left)) ?? 0, left + (this.edge - left) * 0.7);
    const limit = Math.min(column, (beside?.left ?? Infinity) - 8);
    const after = textOfCell(next);
    const needed = ((next.right - next.left) * (after.search(/ |$/) + 2)) / after.length;
    return { isFull: end + needed * 1.15 > limit, isLong: end - left > (limit - left) * 0.6 };
  }

  continues(row: Row, block: Block, next: Block): boolean {
    const [before, after] = [textOfCell(block), textOfCell(next)];
    if (!after || !isBelow(block, next) || after.startsWith("www.")) return false;
    const beside = row.cells.find((cell) => cell.left > block.right && textOfCell(cell));
    const { isFull, isLong } = this.fillOf(block, next, beside);
    const isAlike = isSameStyle(leadOf(block.spans.toReversed()), leadOf(next.spans));
    const isMidway = STARTS_MIDWAY.test(after) && !/[.:]$/.test(before);
    const isUnfinished = isAlike && UNFINISHED.test(before);
    const [first, second] = [findPeriod(before), findPeriod(after)];
    const isDated = (second?.start ?? Infinity) < 2 || (first?.isRange && second?.isRange);
    const isWrapped = isFull && this.isWrapPitch(block, next);

    const indent = next.left - block.left;
    if (row.marker && next.left > row.left + ALIGNED && Math.abs(indent) < ALIGNED * 2) {
      const isHanging = isFull && isAlike && !beside && !isDated;
      return (
        isMidway || isUnfinished || isHanging || (isWrapped && (isAlike || !(beside ?? isDated)))
      );
    }
    // Some lists wrap under their marker, and some labelled lines under their text.
    const isAligned =
      Math.abs(indent) < ALIGNED || (isFull && isAlike && indent > -20 && indent < 130);
    if (!isAligned || LABEL.test(after)) return false;
    if (isUnfinished) return true;
    if (after.search(CONTACT) === 0 && !/@[\w-]*$|\.$/.test(before)) return false;
    const areTags =
      / [•|] .* [•|] /.test(before) && /[•|]|^\S+$/.test(after) && wordCount(before) < 14;
    if (isDated || areTags) return false;
    if (/^https?:\S+$/.test(before) && /^[\w/@.-]+$/.test(after) && isWrapped) return true;
    if (isMidway && isLong) return isAlike || isFull;
    return isWrapped && isAlike && !beside && !(first?.start === 0 && first.isRange);
  }
}
