import { useResume, useWords } from "../runtime/context";
import { directionOf } from "../ui/direction";
import { EXTERNAL, Glyph } from "../ui/Glyph";
import { Heading } from "../ui/Heading";
import { NewTabLink } from "../ui/NewTabLink";
import { Prose } from "../ui/Prose";
import { Tag } from "../ui/Tags";
import cards from "./card.module.css";
import styles from "./ProjectCards.module.css";

export function ProjectCards() {
  const words = useWords("mobile");
  const { projectGroups } = useResume();
  return projectGroups.map(({ name, projects }, tint) => (
    <section key={name} className={cards.card}>
      <Heading count={projects.length}>{name}</Heading>
      <ul className={styles.list}>
        {projects.map(({ title, language, byline, text, link }, index) => (
          <li key={index} className={styles.project} dir={directionOf(title)}>
            <div className={styles.top}>
              <h3 dir="auto">{title}</h3>
              {language && <Tag tint={tint}>{language}</Tag>}
            </div>
            <div className={styles.description}>
              {byline && (
                <p className={styles.byline} dir="auto">
                  {byline}
                </p>
              )}
              <Prose blocks={text} />
            </div>
            {link && (
              <NewTabLink
                href={link}
                className={styles.link}
                aria-label={`${words.mobileLink}: ${title}`}
              >
                <Glyph shape={EXTERNAL} />
                {words.mobileLink}
              </NewTabLink>
            )}
          </li>
        ))}
      </ul>
    </section>
  ));
}
