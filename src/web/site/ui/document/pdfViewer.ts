/** Excludes tablets: iPads report a PDF viewer, but show only the first page in an iframe. */
export function hasInlineViewer(): boolean {
  return navigator.pdfViewerEnabled && !matchMedia("(pointer: coarse)").matches;
}

export const VIEWER_OPTIONS = "#toolbar=0&navpanes=0&view=FitH";
