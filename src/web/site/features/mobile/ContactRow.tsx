import { remainingContacts } from "../../../../model/site/contacts";
import { useShell, useWords } from "../../runtime/context";
import { classes } from "../../ui/classes";
import { NewTabLink } from "../../ui/NewTabLink";
import { Icon } from "../../ui/pictures/SafeImage";
import brands from "../../ui/resume/brands.module.css";
import { ContactList } from "../../ui/resume/ContactList";
import { TitledSection } from "../../ui/text/Heading";
import styles from "./ContactRow.module.css";
import cards from "./card.module.css";

export function ContactRow() {
  const words = useWords("labels");
  const { owner, resumePath } = useShell();
  const contacts = remainingContacts(owner, owner.profiles);
  return (
    <TitledSection className={cards.card} title={words.contact}>
      <div className={styles.row}>
        {owner.profiles.map(({ network, lang, brand, url }, index) => (
          <NewTabLink key={index} href={url} className={styles.link}>
            <span className={classes(brands.tile, styles.tile)} data-brand={brand}>
              <Icon name={brand} size={24} />
            </span>
            <bdi lang={lang}>{network}</bdi>
          </NewTabLink>
        ))}
        <NewTabLink href={resumePath} className={styles.link}>
          <Icon name="document" size={48} />
          {words.resume}
        </NewTabLink>
      </div>
      {contacts.length > 0 && (
        <div className={styles.further}>
          <ContactList contacts={contacts} />
        </div>
      )}
      {owner.email && (
        <a className={styles.email} href={owner.email.link}>
          {owner.email.text}
        </a>
      )}
    </TitledSection>
  );
}
