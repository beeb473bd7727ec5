// Reads an emulated terminal's rows as runs of text, in the player's sixteen colours.
import type { IBufferCell, IBufferLine } from "@xterm/headless";
import { differenceEuclidean, formatHex, nearest, wcagContrast } from "culori";
import { LRUCache } from "lru-cache";
import type { ScreenLine } from "../../model/embeds/screen";

/** Keep in sync with Recording.module.css. All but the first can be read on the first. */
const PALETTE = [
  ...["#0c0c14", "#f0605c", "#3fc54a", "#d3b62b", "#6b90ff", "#d673de", "#35c2cf", "#cfcfcf"],
  ...["#8b8b94", "#ff8f88", "#7bf07f", "#fdf06b", "#9fb9ff", "#f5a3fb", "#7ff0f5", "#ffffff"],
];
const [BLACK, GREY, WHITE, BRIGHT_WHITE] = [0, 8, 7, 15];
const MIN_CONTRAST = 4.5;
const CUBE_LEVELS = [0, 95, 135, 175, 215, 255];
/** Box drawing, blocks and Powerline's arrows make pictures, and need no contrast. */
const GRAPHIC = /^[\s\u2500-\u259f\ue000-\uf8ff]*$/;

const nearestColors = nearest(PALETTE, differenceEuclidean("oklab"));
const nearestIndex = new LRUCache<number, number>({
  max: 50_000,
  memoMethod(rgb) {
    const [r = 0, g = 0, b = 0] = [16, 8, 0].map((shift) => ((rgb >> shift) & 255) / 255);
    return PALETTE.indexOf(nearestColors(formatHex({ mode: "rgb", r, g, b }))[0] ?? "");
  },
});
const isReadable = PALETTE.map((a) => PALETTE.map((b) => wcagContrast(a, b) >= MIN_CONTRAST));

/** `color` is 24-bit, or an index into xterm's 256 colours: 16, then a cube, then greys. */
function indexOf(color: number, isRgb: boolean): number {
  if (isRgb) return nearestIndex.memo(color);
  if (color < 16) return color;
  if (color >= 232) return nearestIndex.memo((8 + 10 * (color - 232)) * 0x010101);
  const level = (step: number) => CUBE_LEVELS[Math.floor((color - 16) / step) % 6] ?? 0;
  return nearestIndex.memo((level(36) << 16) | (level(6) << 8) | level(1));
}

function stylesOf(cell: IBufferCell, text: string, isCursor: boolean): string {
  let ink = cell.isFgDefault() ? WHITE : indexOf(cell.getFgColor(), cell.isFgRGB());
  let paper = cell.isBgDefault() ? BLACK : indexOf(cell.getBgColor(), cell.isBgRGB());
  if (cell.isDim() && ink === WHITE) ink = GREY;
  if (cell.isBold() && ink === WHITE) ink = BRIGHT_WHITE;
  if (cell.isInverse()) [ink, paper] = [paper, ink];
  if (!isReadable[ink]?.[paper] && !GRAPHIC.test(text)) ink = paper === BLACK ? GREY : BLACK;
  let styles = ink === WHITE ? "" : ` f${ink}`;
  if (paper !== BLACK) styles += ` b${paper}`;
  if (cell.isBold()) styles += " bold";
  if (cell.isItalic()) styles += " italic";
  if (cell.isUnderline()) styles += " underline";
  if (cell.getWidth() === 2) styles += " wide";
  return (isCursor ? `${styles} cursor` : styles).trim();
}

/** `cell` is reused for speed. `width` is the count of columns up to the last one in use. */
export function readLine(row: IBufferLine, cell: IBufferCell, cursor: number) {
  const runs: [text: string, styles: string][] = [];
  let [width, blanks] = [0, 0];
  function add(text: string, styles: string): void {
    const last = runs.at(-1);
    // A wide character has a run of its own, which the player makes two columns wide.
    if (last?.[1] === styles && !styles.includes("wide")) last[0] += text;
    else runs.push([text, styles]);
  }
  for (let x = 0; x < row.length; x++) {
    row.getCell(x, cell);
    if (cell.getWidth() === 0) continue;
    // Concealed text, as at some password prompts, must not be selectable.
    const text = (!cell.isInvisible() && cell.getChars()) || " ";
    if (text === " " && cell.isBgDefault() && !cell.isInverse() && x !== cursor) {
      blanks++;
      continue;
    }
    if (blanks > 0)
      add(
        " ".repeat(blanks),
        /b\d|underline|wide|cursor/.test(runs.at(-1)?.[1] ?? "") ? "" : (runs.at(-1)?.[1] ?? ""),
      );
    add(text, stylesOf(cell, text, x === cursor));
    [width, blanks] = [x + cell.getWidth(), 0];
  }
  const line: ScreenLine = runs.map(([text, styles]) => (styles ? [text, styles] : [text]));
  return { line, width };
}
