import type { ReactNode } from "react";
import { PATHS } from "../../../../model/pages/routes";
import { useWords } from "../../runtime/context";
import { Link } from "../../runtime/navigation/Link";
import { LanguageSwitch } from "../../ui/languages/LanguageSwitch";
import { Icon } from "../../ui/pictures/SafeImage";
import { Clock } from "./Clock";
import { Start } from "./Start";
import styles from "./Taskbar.module.css";

export function Taskbar({ hasWindow, tray }: { hasWindow: boolean; tray: ReactNode }) {
  const words = useWords("desktop", "labels");
  return (
    <footer className={styles.taskbar}>
      <Start />
      {hasWindow && (
        <Link
          href={PATHS.home}
          className={styles.task}
          aria-label={`${words.portfolio}: ${words.minimize}`}
        >
          <Icon name="book" size={16} />
          {words.portfolio}
        </Link>
      )}
      <LanguageSwitch place="taskbar" />
      <div className={styles.tray} data-needs-script>
        {tray}
        <Clock />
      </div>
    </footer>
  );
}
