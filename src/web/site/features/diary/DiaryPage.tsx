import type { PostSummary } from "../../../../model/diary/diary";
import { PATHS } from "../../../../model/pages/routes";
import { usePage, useUrl, useWords } from "../../runtime/context";
import { Link } from "../../runtime/navigation/Link";
import { Glyph, type Shape } from "../../ui/Glyph";
import { Pager } from "../../ui/lists/Pager";
import { FolderList, Sidebar } from "../../ui/lists/Sidebar";
import { SizedPicture } from "../../ui/pictures/SizedPicture";
import { Heading } from "../../ui/text/Heading";
import { OwnerText } from "../../ui/text/OwnerText";
import { DiaryCalendar } from "./DiaryCalendar";
import styles from "./DiaryPage.module.css";
import { DateLine, PostTags } from "./PostHead";

const FEED: Shape = {
  name: "feed",
  path: "M3 3a10 10 0 0 1 10 10h-2a8 8 0 0 0-8-8zm0 3.6A6.4 6.4 0 0 1 9.4 13h-2A4.4 4.4 0 0 0 3 8.6zM4.4 10.2a1.4 1.4 0 1 1 0 2.8 1.4 1.4 0 0 1 0-2.8",
};

function Entry({ path, title, lang, excerpt, cover, ...post }: PostSummary) {
  return (
    <li className={styles.entry}>
      <DateLine {...post} />
      {cover && (
        <Link href={path} className={styles.cover} tabIndex={-1} aria-hidden>
          <SizedPicture picture={cover} displayWidth={[136, 30]} isDecorative />
        </Link>
      )}
      <div className={styles.text}>
        <h2 dir="auto" lang={lang}>
          <Link href={path}>{title}</Link>
        </h2>
        <OwnerText as="p" text={excerpt} lang={lang} />
        <PostTags {...post} />
      </div>
    </li>
  );
}

export function DiaryPage() {
  const words = useWords("lists");
  const { heading, lang, count, posts, calendar, pager, lists, listPath, hasFeed } =
    usePage("diary").content;
  const feed = useUrl(PATHS.feed);
  return (
    <div className={styles.diary}>
      <Heading
        level={1}
        lang={lang}
        count={count}
        end={
          hasFeed && (
            <a href={feed} className={styles.feed}>
              <Glyph shape={FEED} />
              {words.feed}
            </a>
          )
        }
      >
        {heading}
      </Heading>
      <Sidebar>
        <FolderList title={words.tags} links={lists} current={listPath} />
      </Sidebar>
      {calendar && <DiaryCalendar {...calendar} />}
      <ul>
        {posts.map((post) => (
          <Entry key={post.path} {...post} />
        ))}
      </ul>
      <Pager pager={pager} labels={[words.newer, words.older]} />
    </div>
  );
}
