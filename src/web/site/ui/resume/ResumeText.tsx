import { langIn } from "../../../../model/i18n/languages";
import { allContacts } from "../../../../model/site/contacts";
import { resumeAccomplishments } from "../../../../model/site/resume";
import { listOf } from "../../../../model/text/richText";
import { useResume, useShell, useView, useWords } from "../../runtime/context";
import { TitledSection } from "../text/Heading";
import { OwnerText } from "../text/OwnerText";
import { Prose } from "../text/Prose";
import { ContactList } from "./ContactList";
import { EntryList } from "./EntryList";
import styles from "./ResumeText.module.css";

/** The resume as HTML text, for printing and for browsers with no PDF viewer. */
export function ResumeText({ isWholePage }: { isWholePage?: boolean }) {
  const [tag, level] = isWholePage ? (["h1", 2] as const) : (["p", 3] as const);
  const words = useWords("labels");
  const { owner } = useShell();
  const { language } = useView().page;
  const resume = useResume();
  const { introduction, history, skills, projectGroups } = resume;
  const accomplishments = resumeAccomplishments(resume);
  return (
    <article className={styles.sheet}>
      <div>
        <OwnerText as={tag} className={styles.name} text={owner.name} lang={owner.langs?.name} />
        <OwnerText as="p" text={owner.label} lang={owner.langs?.label} />
        <ContactList contacts={allContacts(owner)} isInline />
      </div>
      <Prose blocks={introduction} />
      {history.map((section, index) => (
        <TitledSection key={index} title={section.title} lang={section.lang} level={level}>
          <EntryList section={section} />
        </TitledSection>
      ))}
      {skills.length > 0 && (
        <TitledSection title={words.skills} level={level}>
          {skills.map(({ title, lang, tags, tagLangs }, index) => (
            <p key={index} className={styles.item} dir="auto" lang={langIn(tagLangs, ...tags)}>
              <strong lang={lang ?? (tagLangs && language)}>{title}:</strong> {tags.join(", ")}
            </p>
          ))}
        </TitledSection>
      )}
      {accomplishments.length > 0 && (
        <TitledSection title={words.accomplishments} level={level}>
          <Prose blocks={[listOf(accomplishments)]} />
        </TitledSection>
      )}
      {projectGroups.map(({ name, lang, projects }) => (
        <TitledSection key={name} title={name} level={level} lang={lang}>
          {projects.map(({ title, tags, text, links: [first, ...further], ...own }, index) => (
            <div key={index} className={styles.item}>
              <p dir="auto" lang={langIn(own.tagLangs, ...tags)}>
                <strong lang={own.lang ?? (own.tagLangs && language)}>
                  {first ? <a href={first.url}>{title}</a> : title}
                </strong>
                {tags.length > 0 && ` (${tags.join(", ")})`}
              </p>
              <OwnerText as="p" text={own.byline} lang={own.bylineLang} />
              <Prose blocks={text} />
              <ContactList
                contacts={further.map(({ url }) => ({ text: url, link: url }))}
                isInline
              />
            </div>
          ))}
        </TitledSection>
      ))}
    </article>
  );
}
