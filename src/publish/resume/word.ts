// The resume as a Word file. It takes the margins, the type size and the lines of the fitted PDF.
import {
  BorderStyle,
  Document,
  ExternalHyperlink,
  HeadingLevel,
  type INumberingOptions,
  type IParagraphOptions,
  type IRunOptions,
  LevelFormat,
  Packer,
  Paragraph,
  type ParagraphChild,
  Tab,
  TabStopType,
  TextRun,
} from "docx";
import type { Phrase, ResumeDocument, ResumeSection } from "../../model/resume/resumeDocument";
import { type Block, RIGHT_TO_LEFT } from "../../model/text/richText";
import type { Layout } from "../pdf/fit";
import { type HeadLine, partsOf } from "../pdf/resumeRows";
import { LIST_INDENTS, type Part } from "../pdf/rows";
import type { Theme } from "../pdf/theme";
import { markerText, paragraphsOf, type Span } from "./spans";
import { CODE_FONT, runStyleOf, twips, wordStyles } from "./wordStyles";

const LIST_LEVELS = [0, 1, 2, 3, 4, 5];

function runsOf(spans: Span[], style: IRunOptions = {}) {
  return spans.flatMap(({ text, bold, italic, mono, link, lang }): ParagraphChild[] => {
    const options: IRunOptions = {
      ...style,
      ...(bold && { bold }),
      ...(italic && { italics: true }),
      ...(mono && { font: CODE_FONT }),
      ...(lang && { language: { value: lang } }),
      ...(link && { style: "Hyperlink" }),
      rightToLeft: RIGHT_TO_LEFT.test(text) || undefined,
    };
    const children = text
      .split("\n")
      .map((line, index) => new TextRun({ ...options, text: line, break: index > 0 ? 1 : 0 }));
    return link ? [new ExternalHyperlink({ link: new URL(link).href, children })] : children;
  });
}

class WordBody {
  readonly lists: INumberingOptions["config"][number][] = [];
  /** For each depth, the open numbered list and the number that Word would print next. */
  private readonly counters: { reference: string; next: number }[] = [];
  private readonly theme: Theme;

  constructor(
    private readonly document: ResumeDocument,
    private readonly layout: Layout,
  ) {
    this.theme = layout.theme;
    this.addList(0);
  }

  private indentOf(level: number, tag: "ul" | "ol") {
    const step = twips(LIST_INDENTS[tag] * this.theme.styles.body.size);
    return { left: step * (level + 1), hanging: step };
  }

  /** `start` is the first number, or 0 for bullets. */
  private addList(start: number): string {
    const reference = `list${this.lists.length}`;
    const levels = LIST_LEVELS.map((level) => ({
      level,
      start: start || 1,
      format: start ? LevelFormat.DECIMAL : LevelFormat.BULLET,
      text: start ? `%${level + 1}.` : markerText(0, level + 1),
      style: { paragraph: { indent: this.indentOf(level, start ? "ol" : "ul") } },
    }));
    this.lists.push({ reference, levels });
    return reference;
  }

  /** Word counts by itself, so a number that does not follow the last one starts a new list. */
  private numberingOf(marker: number, level: number) {
    if (!marker) return { reference: "list0", level };
    const open = this.counters[level];
    const reference = open?.next === marker ? open.reference : this.addList(marker);
    this.counters[level] = { reference, next: marker + 1 };
    return { reference, level };
  }

  private block(block: Block, before = 0): Paragraph[] {
    return paragraphsOf([block]).map(({ spans, lists, marker, isCode }, index) => {
      const level = Math.min(lists.length, LIST_LEVELS.length) - 1;
      const { left } = this.indentOf(level, lists.at(-1) ?? "ul");
      return new Paragraph({
        children: runsOf(spans),
        style: isCode ? "Code" : undefined,
        spacing: index === 0 && before ? { before: twips(before) } : undefined,
        bidirectional: RIGHT_TO_LEFT.test(spans[0]?.text[0] ?? "") || undefined,
        ...(marker === undefined
          ? { indent: left ? { left } : undefined }
          : { numbering: this.numberingOf(marker, level) }),
      });
    });
  }

  private line({ parts, right }: HeadLine, options: IParagraphOptions): Paragraph[] {
    const { aside } = this.theme.styles;
    const divider = () => new TextRun({ ...runStyleOf(aside, this.theme), text: "  |  " });
    const runs = ({ text, style }: Part) => {
      const color = (text[0]?.link && style.linkColor) || style.color;
      return runsOf(text, runStyleOf({ ...style, color }, this.theme));
    };
    const children = [
      ...parts.flatMap((part, index) => [...(index > 0 ? [divider()] : []), ...runs(part)]),
      ...(right ? [new TextRun({ children: [new Tab()] }), ...runs(right)] : []),
    ];
    const tabStops = right && [{ type: TabStopType.RIGHT, position: twips(this.theme.width) }];
    return children[0] ? [new Paragraph({ ...options, tabStops, children })] : [];
  }

  private section({ heading, text, entries }: ResumeSection): Paragraph[] {
    const { gaps, styles } = this.theme;
    const heads = entries.flatMap((entry) => {
      const { lines = [], urls = [], gap = 0 } = this.layout.heads.get(entry) ?? {};
      const spacing = { before: twips(gap) };
      const keepNext = entry.text.length > 0;
      return [
        ...lines.flatMap((line, at) =>
          at === 0
            ? this.line(line, { heading: HeadingLevel.HEADING_2, spacing, keepNext })
            : this.line(line, { style: "Details", keepNext }),
        ),
        ...entry.text.flatMap((block) => this.block(block)),
        ...this.line({ parts: urls }, { style: "Details" }),
      ];
    });
    const gap = this.document.isLetter ? gaps.letterParagraph : gaps.paragraph;
    const opening = heading ? 0 : gaps.letterPart;
    return [
      ...this.phrases([heading], styles.heading, { heading: HeadingLevel.HEADING_1 }),
      ...text.flatMap((block, index) => this.block(block, index > 0 ? gap : opening)),
      ...heads,
    ];
  }

  private phrases(all: (Phrase | undefined)[], style: Part["style"], options: IParagraphOptions) {
    return this.line({ parts: partsOf(style, ...all) }, options);
  }

  paragraphs(): Paragraph[] {
    const { name, label, sections, isLetter } = this.document;
    const { styles, rule: color } = this.theme;
    const rule = { bottom: { style: BorderStyle.SINGLE, size: 4, color, space: 6 } };
    return [
      ...this.phrases([name], styles.name, { heading: HeadingLevel.TITLE }),
      ...this.phrases([label], styles.label, { style: "Subtitle" }),
      ...this.layout.contactLines.flatMap((parts) =>
        this.line({ parts }, { style: "Contacts", border: isLetter ? rule : undefined }),
      ),
      ...sections.flatMap((section) => this.section(section)),
    ];
  }
}

export function resumeWord(document: ResumeDocument, layout: Layout): Promise<Uint8Array> {
  const { theme } = layout;
  const body = new WordBody(document, layout);
  const children = body.paragraphs();
  const margin = twips(theme.margin);
  const page = {
    size: { width: twips(theme.pageWidth), height: twips(theme.pageHeight) },
    // Word's fonts may wrap a line that the PDF does not, so leave room for one more.
    margin: { top: margin, right: margin, bottom: margin - twips(theme.pitch), left: margin },
  };
  return Packer.toBuffer(
    new Document({
      title: document.title,
      creator: document.name.text,
      lastModifiedBy: document.name.text,
      styles: wordStyles(theme, document.language),
      numbering: { config: body.lists },
      sections: [{ properties: { page }, children }],
    }),
  );
}
