import type { Project } from "../../../../model/site/site";
import { useResume } from "../../runtime/context";
import { Glyph } from "../../ui/Glyph";
import { EXTERNAL } from "../../ui/glyphs";
import { NewTabLink } from "../../ui/NewTabLink";
import { Icon } from "../../ui/pictures/SafeImage";
import { InlineTags } from "../../ui/resume/Tags";
import { directionOf } from "../../ui/text/direction";
import { TitledSection } from "../../ui/text/Heading";
import { OwnerText } from "../../ui/text/OwnerText";
import { Prose } from "../../ui/text/Prose";
import styles from "./ProjectTab.module.css";

function ProjectRow({ project, tint }: { project: Project; tint: number }) {
  const { title, lang, tags, tagLangs, byline, bylineLang, text, links } = project;
  return (
    <li className={styles.project} dir={directionOf(title)}>
      <Icon name="folder" size={32} />
      <div className={styles.text}>
        <div className={styles.top}>
          <OwnerText as="h3" text={title} lang={lang} />
          <InlineTags tags={tags} langs={tagLangs} tint={tint} />
        </div>
        <OwnerText as="p" className={styles.byline} text={byline} lang={bylineLang} />
        <Prose blocks={text} />
      </div>
      {links.map(({ url, label }) => (
        <NewTabLink key={url} href={url} className={styles.link} aria-label={`${label}: ${title}`}>
          {label}
          <Glyph shape={EXTERNAL} />
        </NewTabLink>
      ))}
    </li>
  );
}

export function ProjectTab() {
  return (
    <div className={styles.groups}>
      {useResume().projectGroups.map(({ name, lang, projects }, tint) => (
        <TitledSection key={name} title={name} count={projects.length} lang={lang}>
          <ul className={styles.list}>
            {projects.map((project, index) => (
              <ProjectRow key={index} project={project} tint={tint} />
            ))}
          </ul>
        </TitledSection>
      ))}
    </div>
  );
}
