import { PATHS } from "../../../../model/pages/routes";
import { useWords } from "../../runtime/context";
import { Link } from "../../runtime/navigation/Link";
import { Icon, Photo } from "../../ui/pictures/SafeImage";
import styles from "./StartMenu.module.css";

export function StartMenu({ onChoose }: { onChoose?: () => void }) {
  const words = useWords("desktop");
  return (
    <nav className={styles.menu} aria-label={words.startMenu}>
      <div className={styles.header}>
        <Photo className={styles.picture} alt={words.userPicture} displayWidth={[48, 12, 1]} />
        <h2>{words.administrator}</h2>
      </div>
      <div className={styles.programs}>
        <Link href={PATHS.portfolio} className={styles.program} onClick={onChoose}>
          <Icon name="browser" size={32} />
          {words.browser}
        </Link>
      </div>
      <div className={styles.places} />
      <div className={styles.footer}>
        {(["logOff", "turnOff"] as const).map((name) => (
          <Link key={name} href={PATHS.bluescreen} className={styles.leave}>
            <Icon name={name} size={24} />
            {words[name]}
          </Link>
        ))}
      </div>
    </nav>
  );
}
