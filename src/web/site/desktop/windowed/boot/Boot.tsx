import { type ReactNode, useEffect } from "react";
import { PATHS } from "../../../../../model/pages/routes";
import { useRuntime, useUrl, useWords } from "../../../runtime/context";
import { Link } from "../../../runtime/navigation/Link";
import { classes } from "../../../ui/classes";
import { LanguageSwitch } from "../../../ui/languages/LanguageSwitch";
import { Icon } from "../../../ui/pictures/SafeImage";
import { longTextAttribute } from "../../../ui/text/longText";
import { OwnerText } from "../../../ui/text/OwnerText";
import { BootProgress } from "../../classic/BootProgress";
import classic from "../../classic/BootScreen.module.css";
import { Logo } from "../../classic/Logo";
import { useBootSequence } from "../../classic/useBootSequence";
import { hasBooted } from "../state/storedItems";
import styles from "./Boot.module.css";

/** The owner's name and title, styled as an early-2000s OS logo. */
function Lettering() {
  const { name, label, langs } = useRuntime().shell.owner;
  return (
    <div className={styles.lettering} {...longTextAttribute(name)}>
      <small>{useWords("boot").bootEdition}</small>
      <OwnerText as="h1" text={name} lang={langs?.name} />
      <OwnerText as="p" text={label} lang={langs?.label} />
    </div>
  );
}

export function Boot({ children }: { children: ReactNode }) {
  const { shell, navigation } = useRuntime();
  const words = useWords("boot", "labels");
  const prefetch = useBootSequence();
  useEffect(() => {
    if (hasBooted(shell.base)) navigation?.go(PATHS.home, { replace: true });
  }, [shell, navigation]);

  return (
    <main className={classic.screen} tabIndex={-1} data-arrival onPointerEnter={prefetch}>
      <div className={classic.brand}>
        <Logo className={classic.logo} />
        <Lettering />
        <BootProgress />
        <nav className={styles.shortcuts} aria-label={words.shortcuts}>
          <Link href={PATHS.portfolio}>
            <Icon name="browser" size={24} />
            {words.portfolio}
          </Link>
          <a href={useUrl(shell.resumePath)}>
            <Icon name="document" size={24} />
            {words.resumePdf}
          </a>
        </nav>
      </div>
      <Link href={PATHS.home} replace className={classes(classic.skip, styles.skip)}>
        {words.bootSkip}
      </Link>
      <LanguageSwitch place="boot" />
      {children}
    </main>
  );
}
