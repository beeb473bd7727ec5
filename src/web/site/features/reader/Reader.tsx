import "./narrow.css";
import { type ReactNode, useRef } from "react";
import { fill } from "../../../../model/i18n/fill";
import { PATHS, tabPath } from "../../../../model/pages/routes";
import type { Shell, Tab } from "../../../../model/site/shell";
import { useShell, useView, useWords } from "../../runtime/context";
import { Link } from "../../runtime/navigation/Link";
import { ReturnLink } from "../../runtime/navigation/ReturnLink";
import { classes } from "../../ui/classes";
import cover from "../../ui/cover.module.css";
import { Glyph } from "../../ui/Glyph";
import { LEFT } from "../../ui/glyphs";
import { LanguageSwitch } from "../../ui/languages/LanguageSwitch";
import taskbar from "../../ui/phoneTaskbar.module.css";
import { Icon } from "../../ui/pictures/SafeImage";
import { OwnerText } from "../../ui/text/OwnerText";
import styles from "./Reader.module.css";
import { useReaderFocus } from "./useReaderFocus";

/** The tabs that a phone's footer has a button for. */
const TAB_ICONS = {
  main: <Icon name="house" size={32} />,
  project: <Icon name="folder" size={32} />,
  diary: <Icon name="diary" size={32} />,
  album: <Icon name="album" size={32} />,
};

/** Prefers the mobile section's label, which may differ from the tab's. */
function labelOf(tab: Tab, { sections }: Shell): string {
  return (sections.find(({ path }) => path === tab.path) ?? tab).label;
}

function BackBar() {
  const words = useWords("lists", "labels");
  const shell = useShell();
  const { owner, tabs } = shell;
  const { page } = useView();
  const tab = tabs.find(({ path }) => page.path.startsWith(`${path}/`) && path !== PATHS.portfolio);
  const albumLink = page.kind === "viewer" ? page.content.back : undefined;
  const place = albumLink?.title ?? (tab && labelOf(tab, shell)) ?? words.portfolio;
  const BackLink = albumLink ? ReturnLink : Link;
  return (
    <div className={styles.top}>
      <BackLink
        href={albumLink?.path ?? tab?.path ?? PATHS.portfolio}
        aria-label={fill(words.backTo, { place })}
      >
        <Glyph shape={LEFT} />
        <bdi lang={albumLink?.lang}>{place}</bdi>
      </BackLink>
      <OwnerText as="strong" text={owner.name} lang={owner.langs?.name} />
    </div>
  );
}

function Taskbar() {
  const shell = useShell();
  const { page } = useView();
  return (
    <nav className={classes(taskbar.bar, styles.taskbar)} aria-label={useWords("labels").portfolio}>
      {Object.entries(TAB_ICONS).map(([name, icon]) => {
        const tab = shell.tabs.find(({ path }) => path === tabPath(name));
        const isCurrent = tab?.label === page.tabLabel;
        return (
          tab && (
            <Link
              key={name}
              href={tab.path}
              className={taskbar.button}
              aria-current={isCurrent || undefined}
            >
              {icon}
              {labelOf(tab, shell)}
            </Link>
          )
        );
      })}
      <LanguageSwitch place="footer" />
    </nav>
  );
}

/**
 * Wraps a page whose markup serves both layouts. On the desktop the wrapper is invisible. On a
 * phone and in print, narrow.css hides the book, and this becomes the page's frame.
 */
export function Reader({ corner, children }: { corner: ReactNode; children: ReactNode }) {
  const root = useRef<HTMLDivElement>(null);
  useReaderFocus(root);
  return (
    <div ref={root} className={styles.reader} tabIndex={-1} data-document>
      <div className={classes(cover.stitched, styles.cover)}>
        <BackBar />
        <div className={styles.card}>{children}</div>
      </div>
      <Taskbar />
      <div className={styles.corner}>{corner}</div>
    </div>
  );
}
