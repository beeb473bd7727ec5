import type { FileNode } from "../../../../model/desktop/fileTree";
import { useWords } from "../../runtime/context";
import { AppIcon } from "../../ui/appKit/AppIcon";
import chrome from "../../ui/appKit/chrome.module.css";
import type { Desk } from "../../ui/appKit/contract";
import { hasInlineViewer, useResumeFile, VIEWER_OPTIONS } from "../../ui/document/pdfViewer";
import { NewTabLink } from "../../ui/NewTabLink";
import { DocumentPane } from "./DocumentPane";
import styles from "./FileViewer.module.css";

export function PdfTools() {
  const words = useWords("resumeTab", "windows");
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
