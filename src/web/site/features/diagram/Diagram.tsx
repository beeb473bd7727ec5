import { useWords } from "../../runtime/context";
import type { EmbedProps } from "../../runtime/loading/Feature";
import { EmbedWindow } from "../../ui/document/EmbedWindow";
import wide from "../../ui/document/Wide.module.css";
import edges from "../../ui/edges.module.css";
import { Glyph } from "../../ui/Glyph";
import { EXTERNAL } from "../../ui/glyphs";
import { NewTabLink } from "../../ui/NewTabLink";
import { SafeImage } from "../../ui/pictures/SafeImage";
import styles from "./Diagram.module.css";

/** Smaller than this, its labels cannot be read, so it scrolls instead. */
const MIN_SCALE = 0.75;

export default function Diagram({ embed }: EmbedProps<"diagram">) {
  const words = { ...useWords("diagram"), ...useWords("lists") };
  const { src, source, width = 0, height } = embed;
  const title = embed.title || words.diagram;
  const link = (
    <NewTabLink href={src} aria-label={`${words.fullSize}: ${title}`}>
      {words.fullSize}
      <Glyph shape={EXTERNAL} />
    </NewTabLink>
  );
  return (
    <div className={wide.wide}>
      <EmbedWindow title={title} extra={link}>
        {/* biome-ignore lint/a11y/noNoninteractiveTabindex: lets keyboard users scroll it. */}
        <span className={`${styles.scroller} ${edges.right}`} tabIndex={0}>
          <span className={styles.sheet}>
            {/* Sets the least width, since the CSP forbids a style attribute. */}
            <svg width={Math.round(width * MIN_SCALE)} height="0" aria-hidden="true" />
            <SafeImage {...{ src, width, height }} alt={source} fallback={source} />
          </span>
        </span>
      </EmbedWindow>
    </div>
  );
}
