// The Word file's named styles, derived from the PDF's theme.
import { AlignmentType, BorderStyle, type IStylesOptions, LineRuleType } from "docx";
import { pitchOf, type TextStyle, type Theme } from "../pdf/theme";

/** Fonts that Word has everywhere, and that LibreOffice replaces with ones of the same widths. */
const FONTS = {
  sans: { ascii: "Arial", hAnsi: "Arial", cs: "Arial", eastAsia: "Malgun Gothic" },
  serif: {
    ...{ ascii: "Times New Roman", hAnsi: "Times New Roman", cs: "Times New Roman" },
    eastAsia: "Batang",
  },
};
export const CODE_FONT = "Courier New";
/** Times New Roman is small for its size, so it gets half a point more. */
const SERIF_EXTRA = 0.5;
/** Arial is wider than the PDF's sans. In points. */
const SANS_TRACKING = -0.1;

export const twips = (points: number) => Math.round(points * 20);

export function runStyleOf({ font, size, color }: TextStyle, { isSerif }: Theme) {
  const halfPoints = Math.round(2 * (size + (isSerif ? SERIF_EXTRA : 0)));
  return { bold: font === "bold", italics: font === "italic", size: halfPoints, color };
}

export function wordStyles(theme: Theme, language: string): IStylesOptions {
  const { styles, gaps, isSerif, pitch } = theme;
  const run = (style: TextStyle) => runStyleOf(style, theme);
  const spacing = (line: number, before = 0, after = 0) => ({
    ...{ line: twips(line), lineRule: LineRuleType.EXACT },
    ...{ before: twips(before), after: twips(after) },
  });
  const alignment = isSerif ? AlignmentType.CENTER : undefined;
  const inHeader = (style: TextStyle) => ({
    run: run(style),
    paragraph: { alignment, spacing: spacing(pitchOf(style.size, theme)) },
  });
  const border = { bottom: { style: BorderStyle.SINGLE, size: 4, color: theme.rule, space: 0 } };
  const own = (id: string, name: string) => ({ id, name, basedOn: "Normal", quickFormat: true });
  return {
    default: {
      document: {
        run: {
          ...run(styles.body),
          characterSpacing: isSerif ? undefined : twips(SANS_TRACKING),
          font: FONTS[isSerif ? "serif" : "sans"],
          language: {
            value: language,
            eastAsia: /^(ko|ja|zh)/.test(language) ? language : undefined,
          },
        },
        paragraph: { spacing: spacing(pitch) },
      },
      title: inHeader(styles.name),
      heading1: {
        run: run(styles.heading),
        paragraph: {
          ...{ border, keepNext: true, outlineLevel: 0 },
          spacing: spacing(pitchOf(styles.heading.size, theme), gaps.section, gaps.underHeading),
        },
      },
      heading2: { run: run(styles.title), paragraph: { outlineLevel: 1 } },
      hyperlink: { run: { color: styles.body.linkColor } },
    },
    paragraphStyles: [
      { id: "Normal", name: "Normal", quickFormat: true },
      { ...own("Subtitle", "Subtitle"), ...inHeader(styles.label) },
      { ...own("Contacts", "Contacts"), ...inHeader(styles.contact) },
      own("Details", "Entry Details"),
      { ...own("Code", "Code"), run: { ...run(styles.code), font: CODE_FONT } },
    ],
  };
}
