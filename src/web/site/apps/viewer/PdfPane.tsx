import type { FileNode } from "../../../../model/desktop/fileTree";
import { fill } from "../../../../model/i18n/fill";
import { PATHS } from "../../../../model/pages/routes";
import { useShell, useUrl, useWords } from "../../runtime/context";
import { AppIcon } from "../../ui/appKit/AppIcon";
import chrome from "../../ui/appKit/chrome.module.css";
import type { Desk } from "../../ui/appKit/contract";
import { hasInlineViewer, VIEWER_OPTIONS } from "../../ui/document/pdfViewer";
import { NewTabLink } from "../../ui/NewTabLink";
import { DocumentPane } from "./DocumentPane";
import styles from "./FileViewer.module.css";

/** `pdf` is undefined if the PDF has missing glyphs. */
function useResumeFile() {
  const { owner, resumePath } = useShell();
  const url = useUrl(resumePath);
  const title = fill(useWords("resumeTab").resumeOf, { name: owner.name });
  return { resumePath, title, pdf: resumePath === PATHS.resumePdf ? url : undefined };
}

export function PdfTools() {
  const words = { ...useWords("resumeTab"), ...useWords("windows") };
  const { resumePath, title, pdf } = useResumeFile();
  return (
    <>
      {pdf && (
        <a href={pdf} download={`${title}.pdf`} className={chrome.tool}>
          <AppIcon name="save" size={24} />
          {words.download}
        </a>
      )}
      <NewTabLink href={resumePath} className={chrome.tool}>
        <AppIcon name="document" size={24} />
        {words.openInTab}
      </NewTabLink>
    </>
  );
}

/** Falls back to the resume's text where an iframe cannot show the PDF. */
export function PdfPane({ desk, node }: { desk: Desk; node: FileNode }) {
  const { title, pdf } = useResumeFile();
  if (!pdf || !hasInlineViewer()) return <DocumentPane desk={desk} node={node} />;
  return <iframe className={styles.pdf} title={title} src={pdf + VIEWER_OPTIONS} />;
}
