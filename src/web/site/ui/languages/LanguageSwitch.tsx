import { useRef } from "react";
import { inEdition, type Language } from "../../../../model/i18n/languages";
import { useRuntime, useView } from "../../runtime/context";
import { counterpartOf } from "../../runtime/languages/current";
import { onPlainClick } from "../../runtime/modifierKeys";
import { useDismissal } from "../useDismissal";
import styles from "./LanguageSwitch.module.css";

/** A two-letter badge, as in a retro language bar, and the language's native name. */
function Label({ tag, name }: Language) {
  return (
    <>
      <i className={styles.badge} aria-hidden>
        {tag.slice(0, 2).toUpperCase()}
      </i>
      {name}
    </>
  );
}

function LanguageLink({ language }: { language: Language }) {
  const { shell, editions } = useRuntime();
  const { tag, prefix } = language;
  const url = shell.base + inEdition(prefix, counterpartOf(useView(), tag));
  const onIntent = () => editions?.prefetch(language);
  return (
    <a
      href={url}
      hrefLang={tag}
      lang={tag}
      className={styles.choice}
      onClick={onPlainClick(() => editions?.go(language))}
      onPointerEnter={onIntent}
      onFocus={onIntent}
    >
      <Label {...language} />
    </a>
  );
}

/** A link to the other language or, with three or more, a dropdown that works without script. */
export function LanguageSwitch({ place }: { place: "taskbar" | "footer" | "boot" }) {
  const { languages = [] } = useRuntime().shell;
  const { page } = useView();
  const menu = useRef<HTMLDetailsElement>(null);
  useDismissal(menu, null, (byKey) => {
    const details = menu.current;
    if (byKey && details?.matches(":focus-within")) details.querySelector("summary")?.focus();
    if (details) details.open = false;
  });
  const own = languages.find(({ tag }) => tag === page.language);
  if (!own) return null;
  const links = languages
    .filter((one) => one !== own)
    .map((one) => <LanguageLink key={one.tag} language={one} />);
  const box = { className: styles.switch, "data-languages": place, translate: "no" } as const;
  if (links.length === 1) return <div {...box}>{links}</div>;
  return (
    <details {...box} ref={menu}>
      <summary className={styles.choice}>
        <Label {...own} />
      </summary>
      <div className={styles.menu}>{links}</div>
    </details>
  );
}
