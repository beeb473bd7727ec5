import type { TagSection } from "../../../../model/site/site";
import { classes } from "../classes";
import { directionOf } from "../text/direction";
import styles from "./Tags.module.css";

const TINTS = [styles.blue, styles.green, styles.pink, styles.orange, styles.violet];

/** Any whole number picks one of the tints. */
function tintClass(tint: number): string | undefined {
  return TINTS[tint % TINTS.length];
}

export function Tags({ tags, tint }: { tags: string[]; tint: number }) {
  return (
    <ul className={classes(styles.tags, tintClass(tint))} dir={directionOf(tags[0])}>
      {tags.map((tag, index) => (
        <li key={index} className={styles.tag} dir="auto">
          {tag}
        </li>
      ))}
    </ul>
  );
}

export function TagGroups({ groups, className }: { groups: TagSection[]; className?: string }) {
  return groups.map(({ title, tags }, index) => (
    <div key={index} className={className}>
      <h3 dir="auto">{title}</h3>
      <Tags tags={tags} tint={index} />
    </div>
  ));
}

export function Tag({ children, tint }: { children: string; tint: number }) {
  return (
    <span className={classes(styles.tag, styles.small, tintClass(tint))} dir="auto">
      {children}
    </span>
  );
}
