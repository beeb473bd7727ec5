import "./narrow.css";
import { type ReactNode, useRef } from "react";
import { fill } from "../../model/fill";
import { PATHS, tabPath } from "../../model/routes";
import { useShell, useView, useWords } from "../runtime/context";
import { Link } from "../runtime/Link";
import { Glyph } from "../ui/Glyph";
import { Icon } from "../ui/Picture";
import { LEFT } from "../ui/parts/arrows";
import { ListIcon } from "../ui/parts/ListIcon";
import styles from "./Reader.module.css";
import { useReadingPosition } from "./useReadingPosition";

/** The tabs that a phone's footer has a button for. */
const TAB_ICONS = {
  main: <Icon name="house" size={32} />,
  project: <Icon name="folder" size={32} />,
  diary: <ListIcon name="diary" />,
  album: <ListIcon name="album" />,
};

function WayBack() {
  const words = { ...useWords("lists"), ...useWords("labels") };
  const { owner, tabs } = useShell();
  const { page } = useView();
  const tab = tabs.find(({ path }) => page.path.startsWith(`${path}/`) && path !== PATHS.portfolio);
  const own = page.kind === "viewer" ? page.content.back : undefined;
  const place = own?.title ?? tab?.label ?? words.portfolio;
  return (
    <div className={styles.top}>
      <Link
        href={own?.path ?? tab?.path ?? PATHS.portfolio}
        aria-label={fill(words.backTo, { place })}
      >
        <Glyph shape={LEFT} />
        <bdi>{place}</bdi>
      </Link>
      <strong dir="auto">{owner.name}</strong>
    </div>
  );
}

function Taskbar() {
  const { tabs, sections } = useShell();
  const { page } = useView();
  return (
    <nav className={styles.taskbar} aria-label={useWords("labels").portfolio}>
      {Object.entries(TAB_ICONS).map(([name, icon]) => {
        const tab = tabs.find(({ path }) => path === tabPath(name));
        // The mobile page's footer has the same buttons, under its own words.
        const label = sections.find(({ path }) => path === tab?.path)?.label ?? tab?.label;
        const isCurrent = tab?.label === page.tabLabel;
        return (
          tab && (
            <Link key={name} href={tab.path} aria-current={isCurrent || undefined}>
              {icon}
              {label}
            </Link>
          )
        );
      })}
    </nav>
  );
}

/**
 * A page that is rendered once for every width. In the book it adds nothing. On a phone and on
 * paper, narrow.css takes the book away, and this is the frame that is left.
 */
export function Reader({ corner, children }: { corner: ReactNode; children: ReactNode }) {
  const root = useRef<HTMLDivElement>(null);
  useReadingPosition(root);
  return (
    <div ref={root} className={styles.reader} tabIndex={-1} data-document>
      <div className={styles.cover}>
        <WayBack />
        <div className={styles.card}>{children}</div>
      </div>
      <Taskbar />
      <div className={styles.corner}>{corner}</div>
    </div>
  );
}
