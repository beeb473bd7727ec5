import { LineBreaker } from "linebreak";
import type { Span, Text } from "../resume/spans";
import { COURIER, type Face, type PdfFonts, type Variant } from "./fonts";

/** The part of a span that is set in one typeface. */
export interface FontRun {
  text: string;
  span: Span;
  face: Face;
  /** Italic text in a typeface that has no italic. */
  isOblique?: boolean;
  width: number;
}

export type PdfLine = FontRun[];

interface PdfWord {
  pieces: FontRun[];
  endsLine: boolean;
}

const EMOJI = /[\p{Extended_Pictographic}\p{Emoji_Modifier}\p{Regional_Indicator}]/u;

/** Unicode lets Korean break between syllables. The PDF breaks it at spaces, as the pages do. */
function isInsideKoreanWord(text: string, position: number): boolean {
  const pair = text.slice(position - 1, position + 1);
  return /^[\p{L}\p{N}]{2}$/u.test(pair) && /\p{Script=Hangul}/u.test(pair);
}

export const widthOfLine = (pieces: FontRun[]) => pieces.reduce((sum, { width }) => sum + width, 0);

/** Breaks text into lines, and records the characters that no typeface has. */
export class Typesetter {
  readonly missing = new Set<string>();
  /** Measured at size 1, since each step of a fit sets the same texts again. */
  private readonly words = new Map<string, PdfWord[]>();

  constructor(private readonly fonts: PdfFonts) {}

  private piecesOf(chunk: string, span: Span, font: Variant): FontRun[] {
    const isBold = span.bold || font === "bold";
    const upright = isBold ? "bold" : "regular";
    const italic = isBold ? "boldItalic" : "italic";
    const faces = this.fonts[span.italic || font === "italic" ? italic : upright];
    const pieces: FontRun[] = [];
    for (const character of chunk) {
      const found =
        span.mono && COURIER.has(character) ? COURIER : faces.find((face) => face.has(character));
      if (!found) this.missing.add(character);
      // A missing character shows as a box, but a missing emoji is dropped.
      if (!found && EMOJI.test(character)) continue;
      const face = found ?? faces[0];
      // The font's .notdef glyph is wider than its advance, and would overflow the page.
      const text = found ? character : "□";
      const last = pieces.at(-1);
      if (last?.face === face) last.text += text;
      else pieces.push({ text, span, face, width: 0 });
    }
    for (const piece of pieces) {
      piece.width = piece.face.widthOf(piece.text, 1);
      piece.isOblique = span.italic && this.fonts[upright].some((face) => face === piece.face);
    }
    return pieces;
  }

  /** Splits text at its line break opportunities. A word may cross spans. */
  private wordsOf(text: Text, font: Variant): PdfWord[] {
    const spans = typeof text === "string" ? [{ text }] : text;
    const whole = spans.map((span) => span.text).join("");
    const spanAt = spans.flatMap((span) => Array<Span>(span.text.length).fill(span));
    const words: PdfWord[] = [];
    let start = 0;
    for (const { position, required } of new LineBreaker(whole)) {
      if (isInsideKoreanWord(whole, position)) continue;
      const pieces: FontRun[] = [];
      for (let end = start + 1; end <= position; end++) {
        const span = spanAt[start];
        if (!span || (end < position && spanAt[end] === span)) continue;
        pieces.push(...this.piecesOf(whole.slice(start, end).replace("\n", ""), span, font));
        start = end;
      }
      words.push({ pieces, endsLine: required });
    }
    return words;
  }

  lines(text: Text, { font, size }: { font: Variant; size: number }, points: number): PdfLine[] {
    const key = JSON.stringify([text, font]);
    const words = this.words.get(key) ?? this.wordsOf(text, font);
    this.words.set(key, words);
    const width = points / size;
    const lines: PdfLine[] = [];
    let line: PdfLine = [];
    const endLine = () => {
      for (const piece of line) piece.width *= size;
      lines.push(line);
      line = [];
    };
    const add = (word: FontRun[]) => {
      if (line.length > 0 && widthOfLine(line) + widthOfLine(word) > width) endLine();
      for (const piece of word) {
        const last = line.at(-1);
        if (last?.span !== piece.span || last.face !== piece.face) line.push({ ...piece });
        else Object.assign(last, { text: last.text + piece.text, width: last.width + piece.width });
      }
    };

    for (const { pieces: word, endsLine } of words) {
      if (widthOfLine(word) <= width) add(word);
      else {
        for (const { text: long, span } of word) {
          for (const character of long) add(this.piecesOf(character, span, font));
        }
      }
      if (endsLine) endLine();
    }
    if (line.length > 0) endLine();
    return lines;
  }
}
