import type { Printable } from "../../model/build/files";
import type { Report } from "../../model/build/problems";
import type { ResumeFormat } from "../../model/resume/design";
import { withTaggedLinks } from "../../model/resume/ownLinks";
import type { FontAssets } from "../packageAssets";

export interface WrittenResume {
  bytes: Uint8Array;
  /** Known only for a PDF. */
  pages?: number;
  excessLines?: number;
}

/** Each writer is imported lazily, since its library takes longer to load than to use. */
export async function writeResume(
  format: ResumeFormat,
  untagged: Printable,
  loadAssets: () => Promise<FontAssets>,
  report: Report,
): Promise<WrittenResume> {
  // Text and Markdown show their URLs, so they carry no tag.
  if (format === "txt")
    return { bytes: Buffer.from((await import("./plainText")).resumeText(untagged.document)) };
  if (format === "md")
    return { bytes: Buffer.from((await import("./markdown")).resumeMarkdown(untagged.document)) };

  const { linkTag } = untagged;
  const document = linkTag ? withTaggedLinks(untagged.document, linkTag) : untagged.document;
  const { flawProblem, layOutResume } = await import("../pdf/layOutResume");
  const layout = await layOutResume({ ...untagged, document }, await loadAssets(), report);
  if (format === "docx")
    return { bytes: await (await import("./word")).resumeWord(document, layout) };
  if (layout.flaw) report(flawProblem(layout.flaw, untagged.file));
  const bytes = await (await import("../pdf/drawPdf")).drawPdf(document, layout);
  return { bytes, pages: layout.filled.length, excessLines: layout.excessLines };
}
