import { fill } from "../../../../model/i18n/fill";
import { PATHS } from "../../../../model/pages/routes";
import { useShell, useUrl, useWords } from "../../runtime/context";
import { useBrowserValue } from "../../runtime/useBrowserValue";
import controls from "../../ui/controls.module.css";
import { hasInlineViewer, VIEWER_OPTIONS } from "../../ui/document/pdfViewer";
import { Glyph } from "../../ui/Glyph";
import { EXTERNAL } from "../../ui/glyphs";
import { NewTabLink } from "../../ui/NewTabLink";
import { Icon } from "../../ui/pictures/SafeImage";
import { ResumeText } from "../../ui/resume/ResumeText";
import styles from "./ResumeTab.module.css";

const DOWNLOAD = { name: "download", path: "M6.5 2h3v5H13l-5 5-5-5h3.5zM2 13h12v1.5H2z" };

export function ResumeTab() {
  const words = { ...useWords("resumeTab"), ...useWords("labels") };
  const { owner, resumePath } = useShell();
  const hasPdf = resumePath === PATHS.resumePdf;
  const pdf = useUrl(resumePath);
  const title = fill(words.resumeOf, { name: owner.name });
  const showsPdf = useBrowserValue(hasInlineViewer, false) && hasPdf;
  return (
    <div className={styles.resume}>
      <div className={styles.toolbar}>
        <Icon name="document" size={24} />
        <h2>{words.resumePdf}</h2>
        <NewTabLink href={resumePath} className={controls.button}>
          <Glyph shape={EXTERNAL} />
          {words.open}
        </NewTabLink>
        {hasPdf && (
          <a href={pdf} download={`${title}.pdf`} className={controls.button}>
            <Glyph shape={DOWNLOAD} />
            {words.download}
          </a>
        )}
      </div>
      {showsPdf ? (
        <iframe className={styles.viewer} title={title} src={pdf + VIEWER_OPTIONS} />
      ) : (
        <div className={styles.text}>
          <ResumeText />
        </div>
      )}
    </div>
  );
}
