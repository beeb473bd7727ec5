import type { Contact } from "../../../../model/site/site";
import { NewTabLink } from "../NewTabLink";
import styles from "./ContactList.module.css";

/** A boxed list whose links open a new tab or, with `isInline`, a row of plain links. */
export function ContactList({ contacts, isInline }: { contacts: Contact[]; isInline?: boolean }) {
  const Anchor = isInline ? "a" : NewTabLink;
  return (
    <ul className={isInline ? styles.inline : styles.list} translate="no">
      {contacts.map(({ text, link, lang }, index) => (
        <li key={index} lang={lang}>
          {link ? <Anchor href={link}>{text}</Anchor> : <bdi>{text}</bdi>}
        </li>
      ))}
    </ul>
  );
}
