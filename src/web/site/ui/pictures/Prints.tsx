import type { Print } from "../../../../model/album/album";
import { Link } from "../../runtime/navigation/Link";
import styles from "./Prints.module.css";
import { SizedPicture } from "./SizedPicture";

/** A grid of photos with white borders. Small ones have no caption. */
export function Prints({ prints, isSmall }: { prints: Print[]; isSmall?: boolean }) {
  return (
    <ul className={isSmall ? styles.small : styles.prints}>
      {prints.map(({ path, picture, caption, lang }) => (
        <li key={path}>
          <Link href={path} className={styles.print}>
            <SizedPicture
              picture={picture}
              displayWidth={[200, isSmall ? 30 : 45]}
              isDecorative={!isSmall && caption === picture.alt}
            />
            {!isSmall && <bdi lang={lang}>{caption}</bdi>}
          </Link>
        </li>
      ))}
    </ul>
  );
}
