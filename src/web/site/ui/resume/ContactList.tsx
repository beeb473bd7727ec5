import type { Contact } from "../../../../model/site/site";
import { NewTabLink } from "../NewTabLink";
import styles from "./ContactList.module.css";

export function ContactList({ contacts }: { contacts: Contact[] }) {
  return (
    <ul className={styles.list} translate="no">
      {contacts.map(({ text, link, lang }, index) => (
        <li key={index} lang={lang}>
          {link ? <NewTabLink href={link}>{text}</NewTabLink> : <bdi>{text}</bdi>}
        </li>
      ))}
    </ul>
  );
}
