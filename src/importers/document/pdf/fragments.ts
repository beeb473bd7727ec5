// Joins a page's runs into fragments: stretches of one baseline with no wide gap in them.
import { type Cell, type Span, textOfSpans } from "../lines";
import { repaired, withoutIcons } from "./glyphs";
import type { Run } from "./readPages";

export interface Fragment extends Cell {
  y: number;
  size: number;
  page: number;
}

/** As shares of the type size. A gap before an edge that many lines share may be narrower. */
const GAP = { space: 0.16, cell: 0.95, atEdge: 0.55 };

/** Whether at least two lines start at `x`, or two cells that stand well apart. */
function sharedEdgesOf(all: Run[]): (x: number) => boolean {
  const runs = all.filter(({ text }) => text.trim());
  const counts = new Map<string, number>();
  for (const [index, { x, y, size }] of runs.entries()) {
    const last = runs[index - 1];
    const isStart =
      !last || Math.abs(last.y - y) > size / 2 || x - last.x - last.width > size * GAP.cell;
    if (isStart) counts.set(x.toFixed(1), (counts.get(x.toFixed(1)) ?? 0) + 1);
  }
  return (x) => (counts.get(x.toFixed(1)) ?? 0) >= 2;
}

export function fragmentsOf(runs: Run[], page: number): Fragment[] {
  const fragments: Fragment[] = [];
  let [last, hasSpace]: [Fragment | undefined, boolean] = [undefined, false];
  const isEdge = sharedEdgesOf(runs);
  for (const run of withoutIcons(runs)) {
    const { x, y, width, text, ...style } = run;
    if (text && !text.trim()) {
      hasSpace = true;
      continue;
    }
    const span: Span = { ...style, text };
    const gap = last ? (x - last.right) / Math.max(run.size, last.size) : 0;
    const isNear = gap > -0.8 && gap < (isEdge(x) ? GAP.atEdge : GAP.cell);
    const isBeside = last && Math.abs(y - last.y) < last.size * 0.5 && isNear;
    if (last && isBeside && text && run.font) {
      const isSpaced = gap > GAP.space || (hasSpace && gap > GAP.space / 3);
      const before = last.spans.at(-1);
      if (before && isSpaced && !before.text.endsWith(" ")) before.text += " ";
      last.spans.push(span);
      last.right = x + width;
      // A superscript or a small capital leaves the baseline and the size as they are.
      if (run.size > last.size) Object.assign(last, { y, size: run.size });
    } else if (text || run.link) {
      last = { spans: [span], left: x, right: x + width, y, size: run.size, page };
      fragments.push(last);
      // A bullet stays apart, so that the text after it keeps its own left edge.
      if (!run.font || /^[•◦▪●○‣∙·–-]$/.test(text)) last = undefined;
    } else last = undefined;
    hasSpace = false;
  }
  // Some programs draw a text twice to make it bold.
  const keyOf = ({ spans, left, y }: Fragment) =>
    `${Math.round(left / 3)} ${Math.round(y / 3)} ${textOfSpans(spans)}`;
  const unique = new Map(fragments.map((one) => [keyOf(one), one]));
  return [...unique.values()].map((one) => ({ ...one, spans: repaired(one.spans) }));
}

/** Groups fragments by baseline, from the top, and each row from the left. */
export function rowsOf(fragments: Fragment[]): Fragment[][] {
  const rows: Fragment[][] = [];
  for (const one of fragments.toSorted((a, b) => a.page - b.page || a.y - b.y)) {
    const [row, first] = [rows.at(-1), rows.at(-1)?.[0]];
    const reach = Math.min(Math.max(one.size, first?.size ?? 0), 12) * 0.45;
    if (row && first?.page === one.page && one.y - first.y < reach) row.push(one);
    else rows.push([one]);
  }
  return rows.map((row) => row.sort((a, b) => a.left - b.left));
}
