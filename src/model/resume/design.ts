export const RESUME_FORMATS = ["pdf", "docx", "txt", "md"] as const;
export type ResumeFormat = (typeof RESUME_FORMATS)[number];

export const PDF_STYLES = ["sans", "serif"] as const;

/** Width and height, in points. */
export const PAPERS: Record<"A4" | "Letter", [number, number]> = {
  A4: [595.28, 841.89],
  Letter: [612, 792],
};

export const POINTS_PER_MM = 72 / 25.4;
export const MIN_FONT_SIZE = 9;

/** The `pdf` settings that shape a document. Lengths are in points. */
export interface ResumeDesign {
  style?: (typeof PDF_STYLES)[number];
  paper?: keyof typeof PAPERS;
  pages?: number;
  margin?: number;
  fontSize?: number;
}
