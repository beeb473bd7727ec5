// The sizes, colours and gaps of the two styles. The Word file uses them too.
import { MIN_FONT_SIZE, PAPERS, type ResumeDesign } from "../../model/resume/design";
import type { Variant } from "./fonts";

export interface TextStyle {
  font: Variant;
  size: number;
  color: string;
  linkColor?: string;
  /** The colour of a band behind each line. */
  shade?: string;
}

/** One step of the ladder that fits a resume. Lengths are in points. */
export interface Density {
  /** From 1, the usual gaps, down to 0, the tightest. */
  air: number;
  margin: number;
  fontSize: number;
}

const PALETTES = {
  sans: { ink: "#15181e", soft: "#4a5160", accent: "#17406f", rule: "#17406f" },
  serif: { ink: "#000000", soft: "#333333", accent: "#000000", rule: "#000000" },
};
const LINK_COLOR = "#17406f";

/** Large type, such as the name, needs less leading than body text. */
const MAX_EXTRA_LEADING = 4.5;

export const pitchOf = (size: number, { leading }: { leading: number }) =>
  Math.min(size * leading, size + MAX_EXTRA_LEADING);

export type Theme = ReturnType<typeof themeOf>;

export function themeOf({ style = "sans", paper = "A4" }: ResumeDesign, density: Density) {
  const { air, margin, fontSize: size } = density;
  const { ink, soft, accent, rule } = PALETTES[style];
  const isSerif = style === "serif";
  const small = Math.max(MIN_FONT_SIZE, size - 1);
  const leading = 1.2 + 0.18 * air;
  const pitch = pitchOf(size, { leading });
  const body: TextStyle = { font: "regular", size, color: ink, linkColor: LINK_COLOR };
  const styles = {
    name: { font: "bold", size: size * (2.1 + 0.3 * air), color: accent },
    label: { font: isSerif ? "italic" : "regular", size: size * 1.15, color: soft },
    contact: { font: "regular", size: small, color: ink },
    heading: { font: "bold", size: size * 1.2, color: accent },
    title: { ...body, font: "bold" },
    role: { ...body, font: isSerif ? "italic" : "regular" },
    aside: { ...body, color: soft },
    url: { ...body, size: small },
    body,
    code: { font: "regular", size: small, color: ink, shade: "#eef1f5" },
  } satisfies Record<string, TextStyle>;
  const [pageWidth, pageHeight] = PAPERS[paper];
  return {
    ...{ isSerif, styles, rule, leading, pitch },
    ...{ pageWidth, pageHeight, margin, width: pageWidth - 2 * margin },
    gaps: {
      section: pitch * (0.6 + 0.35 * air),
      underHeading: pitch * (0.25 + 0.1 * air),
      // Resume parsers start a new job at a gap of about half a line, so never go below that.
      entry: pitch * (0.5 + 0.1 * air),
      /** Between entries of one line each. */
      line: pitch * 0.15 * air,
      paragraph: pitch * (0.1 + 0.15 * air),
      letterParagraph: pitch * 0.7,
      letterPart: pitch * 1.4,
    },
  };
}
