import { useWords } from "../../runtime/context";
import type { EmbedProps } from "../../runtime/loading/Feature";
import { EmbedWindow } from "../../ui/document/EmbedWindow";
import wide from "../../ui/document/Wide.module.css";
import { Glyph } from "../../ui/Glyph";
import { EXTERNAL } from "../../ui/glyphs";
import { NewTabLink } from "../../ui/NewTabLink";
import { SafeImage } from "../../ui/pictures/SafeImage";
import styles from "./Diagram.module.css";

export default function Diagram({ embed }: EmbedProps<"diagram">) {
  const words = useWords("diagram", "lists");
  const { src, source, width, height } = embed;
  const title = embed.title || words.diagram;
  const link = (
    <NewTabLink href={src} className={styles.link} aria-label={`${words.fullSize}: ${title}`}>
      {words.fullSize}
      <Glyph shape={EXTERNAL} />
    </NewTabLink>
  );
  return (
    <div className={wide.wide}>
      <EmbedWindow title={title} extra={link}>
        <SafeImage
          {...{ src, width, height }}
          className={styles.drawing}
          alt={source}
          fallback={source}
        />
      </EmbedWindow>
    </div>
  );
}
