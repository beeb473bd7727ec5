import { fill } from "../../model/i18n/fill";
import type { Words } from "../../model/i18n/words";
import type { ResumeDocument } from "../../model/resume/resumeDocument";
import { type Block, elementOf, plainText, type TextNode } from "../../model/text/richText";
import { blocksOf } from "../text/prose";

/** A line of an address or a closing is shorter than this. */
const SHORT_LINE = 50;

const stacked = (lines: Block[]): Block => ({
  tag: "p",
  children: lines.flatMap((line, index): TextNode[] => [
    ...(index > 0 ? [{ tag: "br" as const, children: [] }] : []),
    ...elementOf(line).children,
  ]),
});

/** Short lines with no blank line between them, such as a closing and a name, stay together. */
function letterBlocks(text: string): Block[] {
  const isShort = (block: Block) =>
    elementOf(block).tag === "p" && plainText([block]).length < SHORT_LINE;
  const passages = text.split(/\n\s*\n(?=\S)/);
  // YAML's folded style leaves no blank line, and a code block may have its own.
  if (passages.length === 1 || /```|~~~/.test(text)) return blocksOf(text);
  return passages.flatMap((passage) => {
    const blocks = blocksOf(passage);
    return blocks[1] && blocks.every(isShort) ? stacked(blocks) : blocks;
  });
}

/** A cover letter under the resume's header, with today's date and the company. */
export function letterOf(
  resume: ResumeDocument,
  text: string,
  company: string | undefined,
  words: Words,
): ResumeDocument {
  const today = new Date().toLocaleDateString(resume.language, { dateStyle: "long" });
  const parts = [[stacked(company ? [today, company] : [today])], letterBlocks(text)];
  return {
    ...resume,
    title: fill(words.letterOf, { name: resume.name.text }),
    sections: parts.map((blocks) => ({ text: blocks, entries: [] })),
    isLetter: true,
  };
}
