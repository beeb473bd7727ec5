import { useWords } from "../../runtime/context";
import { useBrowserValue } from "../../runtime/useBrowserValue";
import controls from "../../ui/controls.module.css";
import { hasInlineViewer, useResumeFile, VIEWER_OPTIONS } from "../../ui/document/pdfViewer";
import { Glyph } from "../../ui/Glyph";
import { EXTERNAL } from "../../ui/glyphs";
import { NewTabLink } from "../../ui/NewTabLink";
import { Icon } from "../../ui/pictures/SafeImage";
import { ResumeText } from "../../ui/resume/ResumeText";
import styles from "./ResumeTab.module.css";

const DOWNLOAD = { name: "download", path: "M6.5 2h3v5H13l-5 5-5-5h3.5zM2 13h12v1.5H2z" };

export function ResumeTab() {
  const words = useWords("resumeTab", "labels");
  const { resumePath, title, pdf } = useResumeFile();
  const canEmbed = useBrowserValue(hasInlineViewer, false);
  return (
    <div className={styles.resume}>
      <div className={styles.toolbar}>
        <Icon name="document" size={24} />
        <h2>{words.resumePdf}</h2>
        <NewTabLink href={resumePath} className={controls.button}>
          <Glyph shape={EXTERNAL} />
          {words.open}
        </NewTabLink>
        {pdf && (
          <a href={pdf} download={`${title}.pdf`} className={controls.button}>
            <Glyph shape={DOWNLOAD} />
            {words.download}
          </a>
        )}
      </div>
      {pdf && canEmbed ? (
        <iframe className={styles.viewer} title={title} src={pdf + VIEWER_OPTIONS} />
      ) : (
        <div className={styles.text}>
          <ResumeText />
        </div>
      )}
    </div>
  );
}
