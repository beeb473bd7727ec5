import type { EntrySection, EntryTopic } from "../../../../model/site/site";
import type { IconName } from "../icons";
import { NewTabLink } from "../NewTabLink";
import { Icon } from "../pictures/SafeImage";
import { directionOf } from "../text/direction";
import { OwnerText } from "../text/OwnerText";
import { Prose } from "../text/Prose";
import styles from "./EntryList.module.css";

const TOPIC_ICONS: Record<EntryTopic, IconName> = {
  work: "briefcase",
  education: "cap",
  certificates: "rosette",
  awards: "medal",
  volunteer: "house",
  publications: "book",
  references: "mail",
  custom: "star",
};

/** A section with prose needs the page's full width. */
export function hasProse(section: EntrySection): boolean {
  return [section, ...section.entries].some(({ text }) => text?.[0]);
}

export function EntryList({ section }: { section: EntrySection }) {
  return (
    <>
      <Prose blocks={section.text ?? []} />
      {section.entries[0] && (
        <ul className={styles.list}>
          {section.entries.map(
            ({ title, lang, subtitle, subtitleLang, dates, url, text }, index) => (
              <li key={index} className={styles.entry} dir={directionOf(title, subtitle)}>
                <Icon name={TOPIC_ICONS[section.topic]} size={32} />
                <div className={styles.text}>
                  <div className={styles.top}>
                    <strong dir="auto" lang={lang}>
                      {url ? <NewTabLink href={url}>{title}</NewTabLink> : title}
                    </strong>{" "}
                    {dates && <bdi className={styles.dates}>{dates}</bdi>}
                  </div>
                  <OwnerText
                    as="p"
                    className={styles.subtitle}
                    text={subtitle}
                    lang={subtitleLang}
                  />
                  <Prose blocks={text} />
                </div>
              </li>
            ),
          )}
        </ul>
      )}
    </>
  );
}
