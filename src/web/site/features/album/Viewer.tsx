import { useEffect, useRef } from "react";
import { usePage, useShell, useWords } from "../../runtime/context";
import { ReturnLink } from "../../runtime/navigation/ReturnLink";
import { Glyph } from "../../ui/Glyph";
import { EXTERNAL, UP } from "../../ui/glyphs";
import { Pager } from "../../ui/lists/Pager";
import { FolderList, Sidebar } from "../../ui/lists/Sidebar";
import { NewTabLink } from "../../ui/NewTabLink";
import { SizedPicture } from "../../ui/pictures/SizedPicture";
import { type DisplayWidth, prefetchImage, sourcesOf } from "../../ui/pictures/sources";
import { useRevealOnLeave } from "./useRevealOnLeave";
import { useViewerInput } from "./useViewerInput";
import styles from "./Viewer.module.css";

const STAGE: DisplayWidth = [614, 82];

export function Viewer() {
  const words = useWords("lists");
  const { base } = useShell();
  const { print, pager, back, folders, listPath, nextPicture } = usePage("viewer").content;
  const { picture, caption } = print;
  const root = useRef<HTMLDivElement>(null);
  useViewerInput(root);
  useRevealOnLeave(print.path);
  useEffect(() => {
    if (nextPicture) prefetchImage(base + nextPicture.src, sourcesOf(nextPicture, base, STAGE));
  }, [nextPicture, base]);

  return (
    <div ref={root} className={styles.viewer}>
      <div className={styles.stage}>
        <SizedPicture
          key={print.path}
          picture={picture}
          displayWidth={STAGE}
          inView="both"
          className={styles.picture}
        />
      </div>
      <h1 className={styles.caption} dir="auto" lang={print.lang} aria-live="polite">
        {caption ?? picture.alt}
      </h1>
      <div className={styles.tools}>
        <ReturnLink href={back.path} className={styles.back}>
          <Glyph shape={UP} />
          <bdi lang={back.lang}>{back.title}</bdi>
        </ReturnLink>
        <Pager pager={pager} labels={[words.previousPicture, words.nextPicture]} isStepping />
        <NewTabLink href={picture.src} className={styles.fullSize}>
          {words.fullSize}
          <Glyph shape={EXTERNAL} />
        </NewTabLink>
      </div>
      <Sidebar>
        <FolderList title={words.folders} links={folders} current={listPath} isHiddenOnPhone />
      </Sidebar>
    </div>
  );
}
