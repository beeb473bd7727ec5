import { useResume } from "../../runtime/context";
import { Glyph } from "../../ui/Glyph";
import { EXTERNAL } from "../../ui/glyphs";
import { NewTabLink } from "../../ui/NewTabLink";
import { Tag } from "../../ui/resume/Tags";
import { directionOf } from "../../ui/text/direction";
import { Heading } from "../../ui/text/Heading";
import { Prose } from "../../ui/text/Prose";
import cards from "./card.module.css";
import styles from "./ProjectCards.module.css";

export function ProjectCards() {
  const { projectGroups } = useResume();
  return projectGroups.map(({ name, projects }, tint) => (
    <section key={name} className={cards.card}>
      <Heading count={projects.length}>{name}</Heading>
      <ul className={styles.list}>
        {projects.map(({ title, tags, byline, text, links }, index) => (
          <li key={index} className={styles.project} dir={directionOf(title)}>
            <div className={styles.top}>
              <h3 dir="auto">{title}</h3>
              {tags.map((tag) => (
                <Tag key={tag} tint={tint}>
                  {tag}
                </Tag>
              ))}
            </div>
            <div className={styles.description}>
              {byline && (
                <p className={styles.byline} dir="auto">
                  {byline}
                </p>
              )}
              <Prose blocks={text} />
            </div>
            <div className={styles.links}>
              {links.map(({ url, shortLabel }) => (
                <NewTabLink
                  key={url}
                  href={url}
                  className={cards.button}
                  aria-label={`${shortLabel}: ${title}`}
                >
                  <Glyph shape={EXTERNAL} />
                  {shortLabel}
                </NewTabLink>
              ))}
            </div>
          </li>
        ))}
      </ul>
    </section>
  ));
}
