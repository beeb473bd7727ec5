import { useResume } from "../../runtime/context";
import { Glyph } from "../../ui/Glyph";
import { EXTERNAL } from "../../ui/glyphs";
import { NewTabLink } from "../../ui/NewTabLink";
import { InlineTags } from "../../ui/resume/Tags";
import { directionOf } from "../../ui/text/direction";
import { TitledSection } from "../../ui/text/Heading";
import { OwnerText } from "../../ui/text/OwnerText";
import { Prose } from "../../ui/text/Prose";
import tiles from "../../ui/tiles.module.css";
import cards from "./card.module.css";
import styles from "./ProjectCards.module.css";

export function ProjectCards() {
  const { projectGroups } = useResume();
  return projectGroups.map(({ name, lang, projects }, tint) => (
    <TitledSection
      key={name}
      className={cards.card}
      title={name}
      count={projects.length}
      lang={lang}
    >
      <ul className={styles.list}>
        {projects.map(({ title, lang, tags, tagLangs, byline, bylineLang, text, links }, index) => (
          <li key={index} className={styles.project} dir={directionOf(title)}>
            <div className={styles.top}>
              <OwnerText as="h3" text={title} lang={lang} />
              <InlineTags tags={tags} langs={tagLangs} tint={tint} />
            </div>
            <div className={styles.description}>
              <OwnerText as="p" className={styles.byline} text={byline} lang={bylineLang} />
              <Prose blocks={text} />
            </div>
            <div className={styles.links}>
              {links.map(({ url, shortLabel }) => (
                <NewTabLink
                  key={url}
                  href={url}
                  className={tiles.button}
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
    </TitledSection>
  ));
}
