import { create, type Font } from "fontkit";
import type { NamedFile, SiteContent } from "../../model/build/files";
import type { Report } from "../../model/build/problems";
import { Typeface } from "../fonts/typeface";

export type Weight = "regular" | "bold";

/** A standard PDF font, so code blocks need no embedded font. */
export const COURIER = {
  has: (character: string) => /[ -~]/.test(character),
  widthOf: (text: string, size: number) => text.length * size * 0.6,
};

export type Face = Typeface | typeof COURIER;

/** For each weight, the typefaces in fallback order. */
export type PdfFonts = Record<Weight, [Typeface, ...Typeface[]]>;

/** A fontkit font for pdfkit to embed, with `layout` replaced by the `Typeface`'s shaping. */
export function embeddable(face: Typeface): Font {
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
}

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

/** The owner's fonts, with the built-in ones as fallbacks. */
export async function pdfFontsOf(
  { font, boldFont }: SiteContent["pdf"],
  builtIn: Record<Weight, Typeface>,
  report: Report,
): Promise<PdfFonts> {
  const [regular] = font ? await openOwnFont(font, report) : [];
  const [bold = regular] = boldFont ? await openOwnFont(boldFont, report) : [];
  return {
    regular: regular ? [regular, builtIn.regular] : [builtIn.regular],
    bold: bold ? [bold, builtIn.bold] : [builtIn.bold],
  };
}
