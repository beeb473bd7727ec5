import type { ReactNode } from "react";
import { fillCount } from "../../../../../model/i18n/plurals";
import { PATHS } from "../../../../../model/pages/routes";
import { useShell, useView, useWords } from "../../../runtime/context";
import { Link } from "../../../runtime/navigation/Link";
import { asArray, asString } from "../../../runtime/storage";
import { useBrowserValue } from "../../../runtime/useBrowserValue";
import { Icon } from "../../../ui/pictures/SafeImage";
import { OwnerText } from "../../../ui/text/OwnerText";
import { Logo } from "../../classic/Logo";
import { clearWindows, storedWindows } from "../state/storedItems";
import { kindAt } from "../state/windowUrls";
import { UserPicture } from "../UserPicture";
import styles from "./Welcome.module.css";

/** The log-on screen that Log Off opens. Logging on restores the stored windows. */
export function Welcome({ children }: { children: ReactNode }) {
  const words = useWords("logOn", "desktop");
  const shell = useShell();
  const { owner, base } = shell;
  const { language } = useView().page;
  const stored = () => storedWindows(base).read();
  const count = useBrowserValue(() => asArray(stored().windows).length, 0);
  const lastUrl = useBrowserValue(() => asString(stored().url), undefined);
  const url = lastUrl && kindAt(lastUrl, shell) ? lastUrl : PATHS.home;
  return (
    <main className={styles.screen}>
      <div className={styles.stage}>
        <div className={styles.brand}>
          <Logo className={styles.logo} />
          <h1>{words.logOnWelcome}</h1>
          <p>{words.logOnHint}</p>
        </div>
        <Link href={url} replace className={styles.user} data-arrival>
          <UserPicture className={styles.picture} />
          <span>
            <OwnerText as="strong" text={owner.name} lang={owner.langs?.name} />
            <bdi lang={owner.langs?.label}>{owner.label}</bdi>
            {count > 0 && <small>{fillCount(words.logOnWindows, count, language)}</small>}
          </span>
        </Link>
      </div>
      <div className={styles.foot}>
        <Link href={PATHS.bluescreen} onClick={() => clearWindows(base)}>
          <Icon name="turnOff" size={32} />
          {words.turnOff}
        </Link>
        <p>{words.logOnNote}</p>
      </div>
      {children}
    </main>
  );
}
