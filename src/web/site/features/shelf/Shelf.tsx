import type { ShelfContent } from "../../../../model/site/site";
import { useResume, useWords } from "../../runtime/context";
import { Link } from "../../runtime/navigation/Link";
import { ViewAllLink } from "../../ui/lists/ViewAllLink";
import { Prints } from "../../ui/pictures/Prints";
import { TitledSection } from "../../ui/text/Heading";
import styles from "./Shelf.module.css";

function Links({ posts }: Pick<ShelfContent, "posts">) {
  return (
    <ul className={styles.posts}>
      {posts.map(({ path, title, lang, date }) => (
        <li key={path}>
          <Link href={path}>
            {date && <time dateTime={date.day}>{date.text}</time>} <bdi lang={lang}>{title}</bdi>
          </Link>
        </li>
      ))}
    </ul>
  );
}

/** Previews the diary, the album and the owner's own pages on the mobile page. */
export default function Shelf() {
  const words = useWords("lists");
  const { pages, posts = [], postCount, prints = [], printCount } = useResume().shelf ?? {};
  return (
    <div className={styles.shelf}>
      {pages && (
        <TitledSection title={words.pagesFolder}>
          <Links posts={pages} />
        </TitledSection>
      )}
      {posts.length > 0 && (
        <TitledSection title={words.diary} count={postCount}>
          <Links posts={posts} />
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
