import type { Print } from "../../../../model/album/album";
import { Link } from "../../runtime/navigation/Link";
import styles from "./Prints.module.css";
import { SizedPicture } from "./SizedPicture";

/** On a phone. */
const FIRST_ROW = 2;

/** A grid of photos with white borders. Small ones have no caption. */
export function Prints({ prints, isSmall }: { prints: Print[]; isSmall?: boolean }) {
  return (
    <ul className={isSmall ? styles.small : styles.prints}>
      {prints.map(({ path, picture, caption, lang }, index) => (
        <li key={path}>
          <Link href={path} className={styles.print}>
            <SizedPicture
              picture={picture}
              displayWidth={[188, isSmall ? 24 : 36, 4 / 3]}
              inView={!isSmall && index < FIRST_ROW ? "both" : undefined}
              className={styles.picture}
              isDecorative={!isSmall && caption === picture.alt}
            />
            {!isSmall && <bdi lang={lang}>{caption}</bdi>}
          </Link>
        </li>
      ))}
    </ul>
  );
}
