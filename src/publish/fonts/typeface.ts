import * as harfbuzz from "harfbuzzjs";

export interface ShapedGlyph {
  id: number;
  /** The glyph's source characters, which make a PDF's text selectable. */
  codePoints: number[];
  xAdvance: number;
  yAdvance: number;
  xOffset: number;
  yOffset: number;
}

/** Ligatures are off, because resume parsers misread them. */
const FEATURES = ["liga", "calt"].map((tag) => new harfbuzz.Feature(tag, 0));

/** A TTF or OTF font, shaped by HarfBuzz, which is ten times as fast as the PDF library's shaper. */
export class Typeface {
  readonly unitsPerEm: number;
  private readonly font: harfbuzz.Font;
  private readonly buffer = new harfbuzz.Buffer();
  private readonly shaped = new Map<string, ShapedGlyph[]>();
  private readonly coverage = new Map<string, boolean>();

  constructor(readonly bytes: Uint8Array) {
    const face = new harfbuzz.Face(new harfbuzz.Blob(bytes));
    this.unitsPerEm = face.upem;
    this.font = new harfbuzz.Font(face);
  }

  /** Spaces and invisible marks need no glyph. */
  has(character: string): boolean {
    let isCovered = this.coverage.get(character);
    if (isCovered === undefined) {
      isCovered =
        /[\s\p{Default_Ignorable_Code_Point}]/u.test(character) ||
        Boolean(this.font.nominalGlyph(character.codePointAt(0) ?? 0));
      this.coverage.set(character, isCovered);
    }
    return isCovered;
  }

  canSet(text: string): boolean {
    return [...text].every((character) => this.has(character));
  }

  shape(text: string): ShapedGlyph[] {
    const cached = this.shaped.get(text);
    if (cached) return cached;
    this.buffer.clearContents();
    this.buffer.addText(text);
    this.buffer.guessSegmentProperties();
    harfbuzz.shape(this.font, this.buffer, FEATURES);
    const infos = this.buffer.getGlyphInfos();
    const starts = [...new Set(infos.map(({ cluster }) => cluster))].sort((a, b) => a - b);
    const glyphs = this.buffer.getGlyphPositions().map((position, index) => {
      const { codepoint: id = 0, cluster = 0 } = infos[index] ?? {};
      const isFirstOfCluster = infos[index - 1]?.cluster !== cluster;
      const source = isFirstOfCluster
        ? text.slice(cluster, starts[starts.indexOf(cluster) + 1])
        : "";
      return { ...position, id, codePoints: [...source].map((one) => one.codePointAt(0) ?? 0) };
    });
    this.shaped.set(text, glyphs);
    return glyphs;
  }

  widthOf(text: string, size: number): number {
    const units = this.shape(text).reduce((sum, { xAdvance }) => sum + xAdvance, 0);
    return (units * size) / this.unitsPerEm;
  }

  /** A glyph's outline, as SVG path data in font units. */
  outlineOf(id: number): string {
    return this.font.glyphToPath(id);
  }
}
