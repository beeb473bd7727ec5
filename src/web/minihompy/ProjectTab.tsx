import type { Project } from "../../model/site";
import { useResume, useWords } from "../runtime/context";
import { directionOf } from "../ui/direction";
import { EXTERNAL, Glyph } from "../ui/Glyph";
import { Heading } from "../ui/Heading";
import { NewTabLink } from "../ui/NewTabLink";
import { Icon } from "../ui/Picture";
import { Prose } from "../ui/Prose";
import { Tag } from "../ui/Tags";
import styles from "./ProjectTab.module.css";

function isOnGitHub(link: string): boolean {
  return new URL(link).hostname.split(".").includes("github");
}

function ProjectRow({ project, tint }: { project: Project; tint: number }) {
  const words = useWords("projectTab");
  const { title, language, byline, text, link } = project;
  const linkText = link && isOnGitHub(link) ? words.viewOnGitHub : words.viewProject;
  return (
    <li className={styles.project} dir={directionOf(title)}>
      <Icon name="folder" size={32} />
      <div className={styles.text}>
        <div className={styles.top}>
          <h3 dir="auto">{title}</h3>
          {language && <Tag tint={tint}>{language}</Tag>}
        </div>
        {byline && (
          <p className={styles.byline} dir="auto">
            {byline}
          </p>
        )}
        <Prose blocks={text} />
      </div>
      {link && (
        <NewTabLink href={link} className={styles.link} aria-label={`${linkText}: ${title}`}>
          {linkText}
          <Glyph shape={EXTERNAL} />
        </NewTabLink>
      )}
    </li>
  );
}

export default function ProjectTab() {
  return (
    <div className={styles.groups}>
      {useResume().projectGroups.map(({ name, projects }, tint) => (
        <section key={name}>
          <Heading count={projects.length}>{name}</Heading>
          <ul className={styles.list}>
            {projects.map((project, index) => (
              <ProjectRow key={index} project={project} tint={tint} />
            ))}
          </ul>
        </section>
      ))}
    </div>
  );
}
