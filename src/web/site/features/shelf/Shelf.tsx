import { useResume, useWords } from "../../runtime/context";
import { Link } from "../../runtime/navigation/Link";
import { ViewAllLink } from "../../ui/lists/ViewAllLink";
import { Prints } from "../../ui/pictures/Prints";
import { TitledSection } from "../../ui/text/Heading";
import styles from "./Shelf.module.css";

/** Previews the diary and the album on the mobile page, and links to their own pages. */
export default function Shelf() {
  const words = useWords("lists");
  const { posts = [], postCount, prints = [], printCount } = useResume().shelf ?? {};
  return (
    <div className={styles.shelf}>
      {posts.length > 0 && (
        <TitledSection title={words.diary} count={postCount}>
          <ul className={styles.posts}>
            {posts.map(({ path, title, lang, date }) => (
              <li key={path}>
                <Link href={path}>
                  {date && <time dateTime={date.day}>{date.text}</time>}{" "}
                  <bdi lang={lang}>{title}</bdi>
                </Link>
              </li>
            ))}
          </ul>
          <ViewAllLink name="diary" label={words.allPosts} />
        </TitledSection>
      )}
      {prints.length > 0 && (
        <TitledSection title={words.album} count={printCount}>
          <Prints prints={prints} isSmall />
          <ViewAllLink name="album" label={words.allPictures} />
        </TitledSection>
      )}
    </div>
  );
}
