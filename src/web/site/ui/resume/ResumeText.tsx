import { allContacts } from "../../../../model/site/contacts";
import { resumeAccomplishments } from "../../../../model/site/resume";
import type { Contact } from "../../../../model/site/site";
import { listOf } from "../../../../model/text/richText";
import { useResume, useShell, useWords } from "../../runtime/context";
import { Heading } from "../text/Heading";
import { Prose } from "../text/Prose";
import { EntryList } from "./EntryList";
import styles from "./ResumeText.module.css";

function Addresses({ contacts }: { contacts: Contact[] }) {
  return (
    <ul className={styles.contacts} translate="no">
      {contacts.map(({ text, link }, index) => (
        <li key={index}>{link ? <a href={link}>{text}</a> : <bdi>{text}</bdi>}</li>
      ))}
    </ul>
  );
}

/** The resume as a page of text, for paper and for browsers with no PDF viewer. */
export function ResumeText({ isWholePage }: { isWholePage?: boolean }) {
  const [Name, level] = isWholePage ? (["h1", 2] as const) : (["p", 3] as const);
  const words = useWords("labels");
  const { owner } = useShell();
  const resume = useResume();
  const { introduction, history, skills, projectGroups } = resume;
  const accomplishments = resumeAccomplishments(resume);
  return (
    <article className={styles.sheet}>
      <div>
        <Name className={styles.name} dir="auto">
          {owner.name}
        </Name>
        {owner.label && <p dir="auto">{owner.label}</p>}
        <Addresses contacts={allContacts(owner)} />
      </div>
      <Prose blocks={introduction} />
      {history.map((section) => (
        <section key={section.topic}>
          <Heading level={level}>{section.title}</Heading>
          <EntryList section={section} />
        </section>
      ))}
      {skills.length > 0 && (
        <section>
          <Heading level={level}>{words.skills}</Heading>
          {skills.map(({ title, tags }, index) => (
            <p key={index} className={styles.item} dir="auto">
              <strong>{title}:</strong> {tags.join(", ")}
            </p>
          ))}
        </section>
      )}
      {accomplishments.length > 0 && (
        <section>
          <Heading level={level}>{words.accomplishments}</Heading>
          <Prose blocks={[listOf(accomplishments)]} />
        </section>
      )}
      {projectGroups.map(({ name, projects }) => (
        <section key={name}>
          <Heading level={level}>{name}</Heading>
          {projects.map(({ title, tags, byline, text, links: [first, ...further] }, index) => (
            <div key={index} className={styles.item}>
              <p dir="auto">
                <strong>{first ? <a href={first.url}>{title}</a> : title}</strong>
                {tags.length > 0 && ` (${tags.join(", ")})`}
              </p>
              {byline && <p dir="auto">{byline}</p>}
              <Prose blocks={text} />
              <Addresses contacts={further.map(({ url }) => ({ text: url, link: url }))} />
            </div>
          ))}
        </section>
      ))}
    </article>
  );
}
