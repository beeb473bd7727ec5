import type { PostSummary } from "../../../../model/diary/diary";
import { useWords } from "../../runtime/context";
import { Link } from "../../runtime/navigation/Link";
import { DraftMark } from "../../ui/lists/DraftMark";
import { Tag } from "../../ui/resume/Tags";
import styles from "./PostHead.module.css";

export function DateLine({ date, isDraft }: Pick<PostSummary, "date" | "isDraft">) {
  return (
    <p className={styles.date}>
      {date && <time dateTime={date.day}>{date.text}</time>}
      {isDraft && <DraftMark />}
    </p>
  );
}

export function PostTags({ tags }: Pick<PostSummary, "tags">) {
  const label = useWords("lists").tags;
  if (tags.length === 0) return null;
  return (
    <ul className={styles.tags} aria-label={label}>
      {tags.map(({ path, title, lang }) => (
        <li key={path}>
          <Link href={path}>
            <Tag text={title} lang={lang} />
          </Link>
        </li>
      ))}
    </ul>
  );
}
