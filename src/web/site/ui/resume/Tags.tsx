import { type Langs, langIn } from "../../../../model/i18n/languages";
import type { TagSection } from "../../../../model/site/site";
import { classes } from "../classes";
import { directionOf } from "../text/direction";
import { OwnerText } from "../text/OwnerText";
import styles from "./Tags.module.css";

const TINTS = [styles.blue, styles.green, styles.pink, styles.orange, styles.violet];

function tintClass(tint: number): string | undefined {
  return TINTS[tint % TINTS.length];
}

type TagsProps = { tags: string[]; langs?: Langs; tint?: number };

export function Tags({ tags, langs, tint = 0 }: TagsProps) {
  return (
    <ul className={classes(styles.tags, tintClass(tint))} dir={directionOf(tags[0])}>
      {tags.map((tag, index) => (
        <OwnerText
          as="li"
          key={index}
          className={styles.tag}
          text={tag}
          lang={langIn(langs, tag)}
        />
      ))}
    </ul>
  );
}

export function TagGroups({ groups, className }: { groups: TagSection[]; className?: string }) {
  return groups.map(({ title, lang, tags, tagLangs }, index) => (
    <div key={index} className={className}>
      <OwnerText as="h3" text={title} lang={lang} />
      <Tags tags={tags} langs={tagLangs} tint={index} />
    </div>
  ));
}

/** A project's tags, inline. Without `tint`, each tag's length picks its colour. */
export function InlineTags({ tags, langs, tint }: TagsProps) {
  return tags.map((tag) => <Tag key={tag} text={tag} lang={langIn(langs, tag)} tint={tint} />);
}

export function Tag({ text, lang, tint }: { text: string; lang?: string; tint?: number }) {
  const className = classes(styles.tag, styles.small, tintClass(tint ?? text.length));
  return <OwnerText as="span" className={className} text={text} lang={lang} />;
}
