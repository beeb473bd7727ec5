import { PROJECT_ICON } from "../../../../../model/desktop/desktop";
import { useUrl, useWords } from "../../../runtime/context";
import { SafeImage } from "../../../ui/pictures/SafeImage";
import styles from "./ProjectIcon.module.css";

/** A project's icon at full size, as a program's window in miniature. */
export function ProjectIcon({ src, isFirst }: { src: string; isFirst: boolean }) {
  const { iconFailed } = useWords("common");
  const url = useUrl(src);
  const doubled = url.replace(/\d+(?=\.webp$)/, `${2 * PROJECT_ICON.width}`);
  return (
    <span className={styles.window}>
      <SafeImage
        src={src}
        sources={doubled === url ? undefined : { srcSet: `${url} 1x,${doubled} 2x` }}
        inView={isFirst ? "desktop" : undefined}
        alt=""
        className={styles.picture}
        fallback={iconFailed}
      />
    </span>
  );
}
