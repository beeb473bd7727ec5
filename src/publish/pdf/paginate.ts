import type { Row } from "./rows";
import { pitchOf, type Theme } from "./theme";

/** A line's page, from 0, and its top edge. */
export interface LinePlace {
  page: number;
  top: number;
}

export interface PlacedRow extends Row {
  pitch: number;
  places: LinePlace[];
  end: LinePlace;
}

export interface Pages {
  rows: PlacedRow[];
  /** The height that is filled on each page. */
  filled: number[];
}

/** A group of rows taller than this may split across pages, rather than leave a large gap. */
const MAX_UNBROKEN_HEIGHT = 190;
/** A group that may split still needs this much space to start on the current page. */
const MIN_HEIGHT_BEFORE_BREAK = 100;
/** Keeps the text of a later page clear of its running header. */
const RUNNING_HEADER_SPACE = 10;

export const textHeightOf = ({ pageHeight, margin }: Theme) => pageHeight - 2 * margin;

/** The last of `maxPages` never ends, so that its overflow can be measured. */
export function paginate(
  groups: Row[][],
  theme: Theme,
  maxPages = Number.POSITIVE_INFINITY,
): Pages {
  const { margin, pageHeight } = theme;
  const lineCountOf = ({ cells }: Row) => Math.max(0, ...cells.map(({ lines }) => lines.length));
  const pitchIn = ({ cells }: Row) =>
    pitchOf(Math.max(0, ...cells.map(({ style }) => style.size)), theme);
  const heightOf = (row: Row) =>
    (row.spaceAbove ?? 0) + lineCountOf(row) * pitchIn(row) + (row.spaceBelow ?? 0);

  const pages: Pages = { rows: [], filled: [0] };
  let [page, top, isPageEmpty] = [0, margin, true];
  function ensureSpace(points: number): void {
    if (isPageEmpty || page + 1 >= maxPages || top + points <= pageHeight - margin) return;
    [page, top, isPageEmpty] = [page + 1, margin + RUNNING_HEADER_SPACE, true];
  }

  function place(row: Row): void {
    const [pitch, count] = [pitchIn(row), lineCountOf(row)];
    if (!isPageEmpty) top += row.spaceAbove ?? 0;
    const places = Array.from({ length: count }, (_, index) => {
      // No widows or orphans: at least two lines go on each page.
      const needed = index === 0 && count <= 3 ? count : index === 0 || index === count - 2 ? 2 : 1;
      ensureSpace(needed * pitch);
      isPageEmpty = false;
      top += pitch;
      pages.filled[page] = top - margin;
      return { page, top: top - pitch };
    });
    pages.rows.push({ ...row, pitch, places, end: { page, top } });
    top += row.spaceBelow ?? 0;
  }

  for (const rows of groups) {
    const height = rows.reduce((sum, row) => sum + heightOf(row), 0);
    ensureSpace(height > MAX_UNBROKEN_HEIGHT ? MIN_HEIGHT_BEFORE_BREAK : height);
    rows.forEach(place);
  }
  return pages;
}
