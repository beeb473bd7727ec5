import { fill } from "../../../../model/i18n/fill";
import { PATHS } from "../../../../model/pages/routes";
import { useShell, useUrl, useWords } from "../../runtime/context";

/** Excludes tablets: iPads report a PDF viewer, but show only the first page in an iframe. */
export function hasInlineViewer(): boolean {
  return navigator.pdfViewerEnabled && !matchMedia("(pointer: coarse)").matches;
}

export const VIEWER_OPTIONS = "#toolbar=0&navpanes=0&view=FitH";

/** `pdf` is undefined if the PDF has missing glyphs. */
export function useResumeFile() {
  const { owner, resumePath } = useShell();
  const url = useUrl(resumePath);
  const title = fill(useWords("resumeTab").resumeOf, { name: owner.name });
  return { resumePath, title, pdf: resumePath === PATHS.resumePdf ? url : undefined };
}
