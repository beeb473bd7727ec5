// Finds page numbers, and the headers and footers that run over the pages.
import { textOfCell } from "../lines";
import { type Fragment, rowsOf } from "./fragments";

/** The share of a page's height at each end. */
const MARGIN = 0.085;
const PAGE_NOTE =
  /(^|[\s|·–-])(page \d+( ?(of|\/) ?\d+)?|\d\d? ?(\/|of) ?\d\d?쪽?|- ?\d\d? ?-|\d+ 페이지|페이지 \d+( ?\/ ?\d+)?)$|^\d\d?$|^(last )?updated\b|· (r[ée]sum[ée]|curriculum vitae|cv)\b/i;

export function withoutMargins(pages: Fragment[][], heights: number[]) {
  const edgeRows = pages.map((page, index) => {
    const [height = 0, rows] = [heights[index], rowsOf(page)];
    return rows.filter(
      ([first], at) =>
        (at === 0 || at >= rows.length - 2) &&
        Math.abs((first?.y ?? 0) / height - 0.5) > 0.5 - MARGIN,
    );
  });
  const keyOf = (row: Fragment[]) =>
    `${Math.round((row[0]?.y ?? 0) / 4)} ${row.map(textOfCell).join(" ").replace(/\d+/g, "")}`;
  const seen = new Set<string>();
  const dropped = edgeRows.flat().flatMap((row) => {
    const texts = row.map(textOfCell);
    const isNote = [texts.join(" "), ...texts].some((text) => PAGE_NOTE.test(text));
    // The first of a repeated line stays, since it may hold the contacts.
    const isRepeat = seen.has(keyOf(row));
    seen.add(keyOf(row));
    if (isRepeat) return [row];
    const hasMore =
      /@/.test(texts.join()) || (row[0]?.page === 0 && row.some((one) => one.size > 13));
    const notes = hasMore ? row.filter((one) => PAGE_NOTE.test(textOfCell(one))) : row;
    return isNote && notes[0] ? [notes] : [];
  });
  const gone = new Set(dropped.flat());
  return {
    pages: pages.map((page) => page.filter((one) => !gone.has(one))),
    count: dropped.length,
  };
}
