// Korean forms spread a label over its box, as in "주   소". This closes such labels up.
import { type Cell, type Line, type Span, textOfCell } from "./lines";

/** 남 and 여 are values, not letters of the label before them. */
const SYLLABLES = /^(?![남여]$)[가-힣]( [가-힣])*$/;

/** A name may be spread too, with a birth date or an age after it. */
const withWholeName = (span: Span): Span => ({
  ...span,
  text: span.text.replace(/^([가-힣]) ([가-힣]) ([가-힣])(?= ?(\(|$))/, "$1$2$3"),
});

export function withoutSpreading(line: Line): Line {
  const cells: Cell[] = [];
  let open: Cell | undefined;
  for (const cell of line.cells) {
    const isSpread = SYLLABLES.test(textOfCell(cell));
    const spans = cell.spans.map((span) => ({ ...span, text: span.text.replace(/\s/g, "") }));
    // A cell of several syllables is a whole label or value already.
    if (!isSpread || textOfCell(cell).length > 1) {
      cells.push({ ...cell, spans: isSpread ? spans : cell.spans.map(withWholeName) });
      open = undefined;
    } else if (open) {
      open.spans.push(...spans);
      open.right = cell.right;
    } else {
      open = { ...cell, spans };
      cells.push(open);
    }
  }
  return { ...line, cells };
}
