import { type KeyboardEvent, useEffect, useRef, useState } from "react";
import { WELCOME_PATH } from "../../../../../model/desktop/desktop";
import { fold } from "../../../../../model/desktop/searchIndex";
import { PATHS, tabPath } from "../../../../../model/pages/routes";
import { useShell, useWords } from "../../../runtime/context";
import { Link } from "../../../runtime/navigation/Link";
import { AppIcon, type AppIconName } from "../../../ui/appKit/AppIcon";
import { isTouchScreen } from "../../../ui/appKit/itemInput";
import { SearchField, searchOutcome } from "../../../ui/appKit/SearchField";
import { classes } from "../../../ui/classes";
import { NewTabLink } from "../../../ui/NewTabLink";
import { Icon } from "../../../ui/pictures/SafeImage";
import { OwnerText } from "../../../ui/text/OwnerText";
import classic from "../../classic/StartMenu.module.css";
import type { PanelProps } from "../menus/Popup";
import { stepFocus } from "../menus/stepFocus";
import { clearWindows } from "../state/storedItems";
import { UserPicture } from "../UserPicture";
import { type Shortcut, useShortcuts } from "../useShortcuts";
import { FileResults, useResults } from "./SearchResults";
import styles from "./StartMenu.module.css";

const MAX_PROFILES = 3;
const TAB_ICONS: Record<string, AppIconName> = {
  profile: "card",
  diary: "posts",
  album: "photos",
  friends: "house",
  guestbook: "book",
};

function Items({
  shortcuts,
  size,
  close,
}: {
  shortcuts: Shortcut[];
  size: 24 | 32;
  close(): void;
}) {
  return shortcuts.map(({ url, label, lang, icon, ownIcon }) => (
    <Link key={url} href={url} className={styles.item} onClick={close}>
      <AppIcon name={icon} own={ownIcon} size={size} />
      <bdi lang={lang}>{label}</bdi>
    </Link>
  ));
}

export function StartMenu({ desk, close }: PanelProps) {
  const words = useWords("desktop", "panels", "search");
  const { owner, tabs, base } = useShell();
  const { portfolio, resume, folders, projects, demos, apps } = useShortcuts();
  const places: Shortcut[] = [
    resume,
    ...folders,
    ...Object.entries(TAB_ICONS).flatMap(([name, icon]) =>
      tabs.flatMap(({ path, label }) => (path === tabPath(name) ? { url: path, label, icon } : [])),
    ),
  ];
  const [{ text, pages, opensFirst }, setSearch] = useState({
    text: "",
    pages: 1,
    opensFirst: false,
  });
  const typed = text.trim();
  const results = useResults(desk, typed, pages);
  const keywords: Record<string, unknown> = words;
  // The search index already finds the resume by name, so match only its keywords here.
  // A URL ends in the English name, which visitors also type on a site in another language.
  const namesOf = (one: Shortcut) =>
    one === resume
      ? ` ${words.resumeKeywords}`
      : ` ${one.label} ${one.url.split("/").at(-1)} ${keywords[`${one.icon}Keywords`] ?? ""}`;
  const named = [portfolio, ...demos, ...apps, ...places].filter((one) =>
    fold(namesOf(one)).includes(` ${fold(typed)}`),
  );
  const count = named.length + results.count;
  const root = useRef<HTMLElement>(null);
  const field = useRef<HTMLInputElement>(null);
  useEffect(() => {
    (isTouchScreen() ? root : field).current?.focus();
  }, []);
  // Enter may be pressed before the results load. Open the first one when they do.
  useEffect(() => {
    if (opensFirst && (named[0] || results.isCurrent))
      root.current?.querySelector<HTMLElement>(`.${styles.results} a`)?.click();
  });

  function onKey(event: KeyboardEvent): void {
    // Typing anywhere in the menu goes to the search field.
    if (/^\S$/.test(event.key) && !event.ctrlKey && !event.metaKey) field.current?.focus();
    const items = [...(root.current?.querySelectorAll<HTMLElement>("a, button") ?? [])];
    if (field.current) stepFocus(event, [field.current, ...items]);
  }

  const found = searchOutcome(words, count, typed);
  return (
    <nav
      ref={root}
      className={classes(classic.menu, styles.menu)}
      aria-label={words.startMenu}
      tabIndex={-1}
      data-focus-fallback
      onKeyDown={onKey}
    >
      <div className={classes(classic.header, styles.header)}>
        <UserPicture className={classic.picture} />
        <div>
          <OwnerText as="h2" text={owner.name} lang={owner.langs?.name} />
          <p dir="auto" lang={owner.langs?.label}>
            {owner.label}
          </p>
        </div>
      </div>
      {typed ? (
        <div className={styles.results}>
          <Items shortcuts={named} size={32} close={close} />
          <FileResults desk={desk} results={results} onOpen={close} />
          {results.count > results.files.length && (
            <button
              type="button"
              className={styles.item}
              onClick={() => setSearch({ text, pages: pages + 1, opensFirst: false })}
            >
              {words.moreResults}
            </button>
          )}
          {results.failure || <p role="status">{results.isCurrent ? found : words.searching}</p>}
        </div>
      ) : (
        <>
          <div className={styles.programs}>
            <div className={styles.pinned}>
              <Items shortcuts={[portfolio, ...projects]} size={32} close={close} />
            </div>
            {(demos[0] ?? apps[0]) && <hr />}
            <Items shortcuts={[...demos, ...apps]} size={24} close={close} />
          </div>
          <div className={classes(classic.places, styles.places)}>
            <Items shortcuts={places} size={24} close={close} />
            {owner.profiles[0] && <hr />}
            {owner.profiles.slice(0, MAX_PROFILES).map(({ network, lang, brand, url }) => (
              <NewTabLink key={url} href={url} className={styles.item} onClick={close}>
                <Icon name={brand} size={24} className={styles.brand} />
                <bdi lang={lang}>{network}</bdi>
              </NewTabLink>
            ))}
          </div>
        </>
      )}
      <form
        className={styles.search}
        onSubmit={(event) => {
          event.preventDefault();
          setSearch({ text, pages, opensFirst: typed !== "" });
        }}
      >
        <AppIcon name="search" size={24} />
        <SearchField
          ref={field}
          label={words.searchSite}
          query={text}
          onQuery={(query) => setSearch({ text: query, pages: 1, opensFirst: false })}
        />
      </form>
      <div className={classes(classic.footer, styles.footer)}>
        <Link href={WELCOME_PATH} className={classic.leave}>
          <Icon name="logOff" size={24} />
          {words.logOff}
        </Link>
        <Link href={PATHS.bluescreen} className={classic.leave} onClick={() => clearWindows(base)}>
          <Icon name="turnOff" size={24} />
          {words.turnOff}
        </Link>
      </div>
    </nav>
  );
}
