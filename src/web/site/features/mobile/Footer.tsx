import type { MobileSection } from "../../../../model/site/shell";
import { useShell, useWords } from "../../runtime/context";
import { Link } from "../../runtime/navigation/Link";
import { classes } from "../../ui/classes";
import type { IconName } from "../../ui/icons";
import { LanguageSwitch } from "../../ui/languages/LanguageSwitch";
import taskbar from "../../ui/phoneTaskbar.module.css";
import { Icon } from "../../ui/pictures/SafeImage";
import styles from "./Footer.module.css";

/** The footer has a button for these sections only. */
const SECTION_ICONS: Partial<Record<MobileSection["id"], IconName>> = {
  greeting: "house",
  profile: "card",
  projects: "folder",
  contact: "mail",
};

export function Footer({ current }: { current: MobileSection }) {
  return (
    <footer className={classes(taskbar.bar, styles.footer)}>
      <nav className={styles.buttons} aria-label={useWords("mobile").sections}>
        {useShell().sections.map(({ id, path, label }) => {
          const icon = SECTION_ICONS[id];
          return (
            icon && (
              <Link
                key={id}
                href={path}
                section={id}
                className={taskbar.button}
                aria-current={id === current.id ? "location" : undefined}
              >
                <Icon name={icon} size={32} />
                {label}
              </Link>
            )
          );
        })}
        <LanguageSwitch place="footer" />
      </nav>
    </footer>
  );
}
