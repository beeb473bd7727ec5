// A PDF has only lines. This joins those that one paragraph wrapped over.
import { type Line, textOfCell, textOfSpans, withMarker } from "../lines";
import { findPeriod } from "../text/periodInText";
import { type Fragment, rowsOf } from "./fragments";
import { endOfLine, type Hyphens } from "./joinLines";
import { type Block, continuesDate, isEndOf, type Row, Wrapping } from "./wrapping";

const isBullet = (cell: Block) => textOfCell(cell) === "•" && !cell.spans[0]?.font;

function append(block: Block, next: Block, hyphens: Hyphens): void {
  const [before, last] = [textOfSpans(block.spans).trimEnd(), block.spans.at(-1)];
  const ended = endOfLine(before, textOfCell(next), hyphens);
  if (last)
    last.text = `${last.text.trimEnd()} `.slice(0, ended.length - before.length - 1 || undefined);
  block.spans.push(...next.spans);
  Object.assign(block, { y: next.y, page: next.page, end: next.end });
  block.right = Math.max(block.right, next.right);
}

/** Justified text in a narrow column has gaps as wide as those between cells. */
function withoutJustifying(cells: Block[]): Block[] {
  const [first, ...rest] = cells;
  const words = cells.map(textOfCell);
  const isJustified =
    cells.length > 3 &&
    words.filter((word) => /^\p{Ll}+[,.]?$/u.test(word)).length > cells.length * 0.7 &&
    words.some((word) => /^(the|and|of|a|to|in)$/.test(word));
  if (!first || !isJustified) return cells;
  const spans = cells.flatMap((cell) =>
    cell.spans.map((span, at) =>
      at || cell === first ? span : { ...span, text: ` ${span.text}` },
    ),
  );
  const end = rest.at(-1)?.end ?? first.end;
  return [{ ...first, spans, right: end, end }];
}

function rowOf(all: Block[], column: number): Row {
  // An icon inside a line only separates, unless it is a bullet that stands beside a date.
  const cells = withoutJustifying(
    all.filter(
      (cell, at) =>
        !isBullet(cell) || at === 0 || (at === 1 && textOfCell(all[2] ?? cell).length > 40),
    ),
  );
  const line = withMarker<Row>({ cells, left: cells[0]?.left ?? 0, gap: 0, column });
  const [side, ...rest] = line.cells;
  const isDated = side && rest[1] && !line.marker && findPeriod(textOfCell(side));
  const item = isDated ? withMarker<Row>({ ...line, cells: rest, left: rest[0]?.left ?? 0 }) : line;
  return side && item !== line && item.marker ? { ...item, cells: [...item.cells, side] } : line;
}

/** Moves the second half of a wrapped date up to its first, and returns the rest of each row. */
function withWholeDates(rows: Block[][], hyphens: Hyphens): Block[][] {
  const kept: Block[][] = [];
  for (const row of rows) {
    const above = kept.slice(-2).flat();
    const rest = row.filter((cell) => {
      const open = above.find((one) => continuesDate(one, cell) || isEndOf(one, cell));
      const dash =
        open && isEndOf(open, cell)
          ? cell.spans.slice(0, 1).map((span) => ({ ...span, text: "– " }))
          : [];
      // The line keeps its own baseline, which the next line is measured from.
      if (open) append(open, { ...cell, spans: [...dash, ...cell.spans], y: open.y }, hyphens);
      return !open;
    });
    if (rest[0]) kept.push(rest);
  }
  return kept;
}

const overlaps = (one: Block, other: Block) => one.left < other.right && other.left < one.right;

/** In a table, a cell of one line is centred beside those of two. This makes them one row. */
function withCentredCells(rows: Block[][], hyphens: Hyphens): Block[][] {
  const kept: Block[][] = [];
  for (const row of rows) {
    const [upper = [], middle = []] = kept.slice(-2);
    const [[top], [centre], [bottom]] = [upper, middle, row];
    const isCentred =
      top &&
      centre &&
      bottom?.page === top.page &&
      bottom.y - top.y < top.size * 1.7 &&
      Math.abs(top.y + bottom.y - 2 * centre.y) < 3 &&
      middle.length > 1 &&
      !middle.some((cell) => upper.some((one) => overlaps(one, cell))) &&
      row.every((cell) => upper.some((one) => overlaps(one, cell)));
    if (!isCentred) {
      kept.push(row);
      continue;
    }
    for (const cell of row)
      append(upper.find((one) => overlaps(one, cell)) as Block, cell, hyphens);
    kept.splice(
      -2,
      2,
      [...upper, ...middle].sort((a, b) => a.left - b.left),
    );
  }
  return kept;
}

export function paragraphsOf(fragments: Fragment[], column: number, hyphens: Hyphens): Line[] {
  const blocks = rowsOf(fragments).map((row) => row.map((one) => ({ ...one, end: one.right })));
  const rows = withWholeDates(withCentredCells(blocks, hyphens), hyphens)
    .map((row) => rowOf(row, column))
    .filter(({ cells }) =>
      cells.some((cell) => /[\p{L}\d]/u.test(textOfCell(cell)) || cell.spans[0]?.link),
    );
  const wrapping = new Wrapping(rows);
  const lines: Row[] = [];
  for (const row of rows) {
    const [last, [next, ...others]] = [lines.at(-1), row.cells];
    if (!next) continue;
    const widest = last?.cells.reduce((a, b) => (b.right - b.left > a.right - a.left ? b : a));
    // Beside a bullet's second line may stand a place, or how long a job lasted.
    const isAlone = others.every(
      (one) =>
        !textOfCell(one) ||
        (last?.marker && one.left - next.right > 12 && !findPeriod(textOfCell(one))),
    );
    if (last && widest && !row.marker && isAlone && wrapping.continues(last, widest, next)) {
      append(widest, next, hyphens);
      last.cells.push(...others);
      continue;
    }
    const above = last?.cells.filter(({ page }) => page === next.page).map(({ y }) => y) ?? [];
    lines.push({ ...row, gap: above[0] ? next.y - Math.max(...above) - next.size * 1.2 : 0 });
  }
  return lines;
}
