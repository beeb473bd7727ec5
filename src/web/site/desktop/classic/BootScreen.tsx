import type { ReactNode } from "react";
import { PATHS } from "../../../../model/pages/routes";
import { useShell, useUrl, useWords } from "../../runtime/context";
import { Link } from "../../runtime/navigation/Link";
import { LanguageSwitch } from "../../ui/languages/LanguageSwitch";
import { longTextAttribute } from "../../ui/text/longText";
import { BootProgress } from "./BootProgress";
import styles from "./BootScreen.module.css";
import { Logo } from "./Logo";
import { useBootSequence } from "./useBootSequence";

export function BootScreen({ children }: { children: ReactNode }) {
  const { owner, resumePath } = useShell();
  const words = useWords("boot", "labels");
  const prefetch = useBootSequence();
  return (
    <main className={styles.screen} tabIndex={-1} data-arrival onPointerEnter={prefetch}>
      <div className={styles.brand}>
        <Logo className={styles.logo} />
        <h1
          className={styles.name}
          dir="auto"
          lang={owner.langs?.name}
          {...longTextAttribute(owner.name)}
        >
          {owner.name}
        </h1>
        <p className={styles.edition}>{words.bootEdition}</p>
        <BootProgress />
      </div>
      <nav className={styles.shortcuts} aria-label={words.shortcuts}>
        <Link href={PATHS.home} replace className={styles.skip}>
          {words.bootSkip}
        </Link>
        <Link href={PATHS.portfolio}>{words.portfolio}</Link>
        <a href={useUrl(resumePath)}>{words.resumePdf}</a>
      </nav>
      <LanguageSwitch place="boot" />
      {children}
    </main>
  );
}
