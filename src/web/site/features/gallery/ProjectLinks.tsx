import type { Project } from "../../../../model/site/site";
import { Feature } from "../../runtime/loading/Feature";
import controls from "../../ui/controls.module.css";
import { Glyph } from "../../ui/Glyph";
import { EXTERNAL } from "../../ui/glyphs";
import { NewTabLink } from "../../ui/NewTabLink";
import { InlineTags } from "../../ui/resume/Tags";
import styles from "./ProjectLinks.module.css";

export function ProjectLinks({ title, links, app }: Project) {
  if (links.length === 0 && !app) return null;
  return (
    <p className={styles.links}>
      {app && <Feature name="demo" embed={app} />}
      {links.map(({ url, label }) => (
        <NewTabLink
          key={label + url}
          href={url}
          className={controls.button}
          aria-label={`${label}: ${title}`}
        >
          {label}
          <Glyph shape={EXTERNAL} />
        </NewTabLink>
      ))}
    </p>
  );
}

export function ProjectTags({ tags, tagLangs }: Project) {
  if (tags.length === 0) return null;
  return (
    <p className={styles.tags}>
      <InlineTags tags={tags} langs={tagLangs} />
    </p>
  );
}
