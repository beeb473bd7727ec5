import { clamp } from "../../../model/clamp";
import type { Typeface } from "../../fonts/typeface";

/** More than any line of the card can hold. */
const MAX_CHARACTERS = 120;

interface TextBox {
  x: number;
  baseline: number;
  size: number;
  /** To fit this width, the text shrinks as far as `smallest`, and is then truncated. */
  width: number;
  smallest?: number;
  fill: string;
}

/** Text as SVG outlines, so the card looks the same whatever fonts the machine has. */
export function textOutline(font: Typeface, text: string, line: TextBox): string {
  const characters = [...text.replace(/\s+/g, " ")].slice(0, MAX_CHARACTERS);
  let shown = characters.join("");
  const fitting = line.width / font.widthOf(shown, 1);
  const size = clamp(Math.floor(fitting), line.smallest ?? line.size, line.size);
  while (characters.length > 0 && font.widthOf(shown, size) > line.width) {
    characters.pop();
    shown = `${characters.join("").trimEnd()}…`;
  }

  let pen = 0;
  const outlines = font.shape(shown).map(({ id, xAdvance }) => {
    const outline = `<path transform="translate(${pen})" d="${font.outlineOf(id)}"/>`;
    pen += xAdvance;
    return outline;
  });
  const scale = size / font.unitsPerEm;
  const place = `translate(${line.x} ${line.baseline}) scale(${scale} ${-scale})`;
  return `<g fill="${line.fill}" transform="${place}">${outlines.join("")}</g>`;
}
