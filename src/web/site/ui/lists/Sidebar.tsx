import type { ReactNode } from "react";
import type { ListLink } from "../../../../model/pages/paging";
import { PATHS } from "../../../../model/pages/routes";
import type { Document } from "../../../../model/text/document";
import { useShell, useWords } from "../../runtime/context";
import { Link } from "../../runtime/navigation/Link";
import edges from "../edges.module.css";
import { Icon, Photo } from "../pictures/SafeImage";
import { Heading } from "../text/Heading";
import { OwnerText } from "../text/OwnerText";
import styles from "./Sidebar.module.css";

/** The book's left page, replacing the owner's card. On a phone its lists are shown inline. */
export function Sidebar({ children }: { children: ReactNode }) {
  const { owner } = useShell();
  return (
    <div className={styles.side} data-side>
      <Link href={PATHS.portfolio} className={styles.owner}>
        <Photo className={styles.photo} alt="" displayWidth={[70, 18, 1]} />
        <span>
          <OwnerText as="strong" text={owner.name} lang={owner.langs?.name} />{" "}
          <bdi lang={owner.langs?.label}>{owner.label}</bdi>
        </span>
      </Link>
      <div className={`${styles.lists} ${edges.bottom}`}>{children}</div>
      {owner.email && (
        <a className={styles.email} href={owner.email.link}>
          {owner.email.text}
        </a>
      )}
    </div>
  );
}

interface FolderListProps {
  title: string;
  links: (Omit<ListLink, "count"> & { count?: number; depth?: number })[];
  current?: string;
  isHiddenOnPhone?: boolean;
}

export function FolderList({ title, links, current, isHiddenOnPhone }: FolderListProps) {
  return (
    <nav aria-label={title} className={isHiddenOnPhone ? styles.aside : styles.folders}>
      <Heading>{title}</Heading>
      <ul className={edges.right}>
        {links.map(({ path, name, lang, count, depth = 0 }) => (
          <li key={path} data-depth={Math.min(depth, 3) || undefined}>
            <Link href={path} aria-current={path === current || undefined}>
              <Icon name="folder" size={16} />
              <bdi lang={lang}>{name}</bdi> {count !== undefined && <small>{`(${count})`}</small>}
            </Link>
          </li>
        ))}
      </ul>
    </nav>
  );
}

export function TableOfContents({ contents: entries, language }: Document) {
  const { contents } = useWords("documents");
  return (
    <nav aria-label={contents} className={styles.contents}>
      <Heading>{contents}</Heading>
      <ol lang={language}>
        {entries.map(({ id, text, isNested }) => (
          <li key={id} data-depth={isNested && 1}>
            <a href={`#${id}`} dir="auto">
              {text}
            </a>
          </li>
        ))}
      </ol>
    </nav>
  );
}
