/** Tablets get the desktop too. iPads claim a viewer, but show only page one in a frame. */
export function hasInlineViewer(): boolean {
  return navigator.pdfViewerEnabled && !matchMedia("(pointer: coarse)").matches;
}

export const VIEWER_OPTIONS = "#toolbar=0&navpanes=0&view=FitH";
