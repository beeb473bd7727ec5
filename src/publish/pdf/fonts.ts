import { create, type Font } from "fontkit";
import type { NamedFile, Printable } from "../../model/build/files";
import type { Report } from "../../model/build/problems";
import { SERIF_FONTS } from "../../model/fonts/serifFonts";
import { memoize } from "../../model/memoize";
import { Typeface } from "../fonts/typeface";
import type { FontAssets } from "../packageAssets";

export type Variant = "regular" | "italic" | "bold" | "boldItalic";

/** A standard PDF font, so code blocks need no embedded font. */
export const COURIER = {
  has: (character: string) => /[ -~]/.test(character),
  widthOf: (text: string, size: number) => text.length * size * 0.6,
};

export type Face = Typeface | typeof COURIER;

/** Typefaces in fallback order. */
type FontStack = [Typeface, ...Typeface[]];
export type PdfFonts = Record<Variant, FontStack>;

/** A fontkit font for pdfkit to embed, with `layout` replaced by the `Typeface`'s shaping. */
export const embeddable = memoize((face: Typeface): Font => {
  const opened = create(Buffer.from(face.bytes));
  const font = "fonts" in opened ? opened.fonts[0] : opened;
  if (!font) throw new Error("The collection holds no font.");
  const layout = (text: string) => {
    const shaped = face.shape(text);
    // pdfkit scales the positions in place and then reads `advanceWidth`, hence the getter.
    const positions = shaped.map(({ id, codePoints, ...position }) => position);
    return {
      glyphs: shaped.map(({ id, codePoints }) => font.getGlyph(id, codePoints)),
      positions,
      get advanceWidth() {
        return positions.reduce((sum, { xAdvance }) => sum + xAdvance, 0);
      },
    };
  };
  return Object.assign(font, { layout });
});

async function openOwnFont({ name, bytes, namedAt }: NamedFile, report: Report) {
  try {
    const isForWeb = /^wOF[F2]/.test(Buffer.from(bytes.subarray(0, 4)).toString("latin1"));
    const unpack = async () =>
      (await import("fontverter")).default.convert(Buffer.from(bytes), "sfnt");
    const face = new Typeface(isForWeb ? await unpack() : bytes);
    // Test embedding here, where the error can name the font, rather than midway through the PDF.
    embeddable(face).createSubset().encode();
    return [face];
  } catch {
    const message = `"${name}" cannot be read as a font. Use a TTF, OTF, WOFF or WOFF2 file.`;
    report({ severity: "error", ...namedAt, message });
    return [];
  }
}

async function openSerif({ readFont }: FontAssets): Promise<Record<Variant, Typeface[]>> {
  const open = async (file: string) => new Typeface(await readFont(file));
  const [latin, hangul] = [SERIF_FONTS.latin.files, SERIF_FONTS.hangul.files];
  const [regular, bold] = [await open(hangul.regular), await open(hangul.bold)];
  return {
    regular: [await open(latin.regular), regular],
    italic: [await open(latin.italic), regular],
    bold: [await open(latin.bold), bold],
    boldItalic: [await open(latin.boldItalic), bold],
  };
}

/** Opening a font takes longer than writing a PDF, so a run of many applications opens each once. */
const [ownFont, serifFonts] = [memoize(openOwnFont), memoize(openSerif)];

/** The owner's fonts come first, then the style's. The sans has the most characters, so it is last. */
export async function pdfFontsOf(
  { design: { style }, fonts: { font, boldFont } }: Printable,
  assets: FontAssets,
  report: Report,
): Promise<PdfFonts> {
  const regular = font ? await ownFont(font, report) : [];
  const bold = boldFont ? await ownFont(boldFont, report) : regular;
  const serif = style === "serif" ? await serifFonts(assets) : undefined;
  const stack = (variant: Variant, own: Typeface[], sans: Typeface): FontStack => {
    const [first = sans, ...rest] = [...own, ...(serif?.[variant] ?? []), sans];
    return [first, ...rest];
  };
  const { typefaces } = assets;
  return {
    regular: stack("regular", regular, typefaces.regular),
    italic: stack("italic", regular, typefaces.regular),
    bold: stack("bold", bold, typefaces.bold),
    boldItalic: stack("boldItalic", bold, typefaces.bold),
  };
}
