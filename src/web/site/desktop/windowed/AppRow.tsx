import { programUrl } from "../../../../model/desktop/desktop";
import { useShell, useWords } from "../../runtime/context";
import { Link } from "../../runtime/navigation/Link";
import { AppIcon } from "../../ui/appKit/AppIcon";
import { Heading } from "../../ui/text/Heading";
import styles from "./AppRow.module.css";

export function AppRow() {
  const words = useWords("appNames");
  const apps = useShell().desktop?.phoneApps ?? [];
  return (
    <div className={styles.apps}>
      <Heading>{words.apps}</Heading>
      <ul className={styles.row}>
        {apps.map((app) => (
          <li key={app}>
            <Link href={programUrl(app)}>
              <AppIcon name={app} size={48} />
              {words[`${app}App`]}
            </Link>
          </li>
        ))}
      </ul>
    </div>
  );
}
