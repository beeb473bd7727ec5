import { useRef } from "react";
import type { PostSummary } from "../../../../model/diary/diary";
import { PATHS } from "../../../../model/pages/routes";
import { usePage, useUrl, useWords } from "../../runtime/context";
import { Link } from "../../runtime/navigation/Link";
import { SearchField, searchOutcome } from "../../ui/appKit/SearchField";
import { classes } from "../../ui/classes";
import controls from "../../ui/controls.module.css";
import { Glyph, type Shape } from "../../ui/Glyph";
import { Pager } from "../../ui/lists/Pager";
import { FolderList, Sidebar } from "../../ui/lists/Sidebar";
import { SizedPicture } from "../../ui/pictures/SizedPicture";
import { Heading } from "../../ui/text/Heading";
import { OwnerText } from "../../ui/text/OwnerText";
import { DiaryArchive } from "./DiaryArchive";
import { DiaryCalendar } from "./DiaryCalendar";
import styles from "./DiaryPage.module.css";
import { DateLine, PostTags } from "./PostHead";
import { useDiarySearch } from "./useDiarySearch";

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
          <SizedPicture
            picture={cover}
            displayWidth={[130, 24, 1]}
            className={styles.picture}
            isDecorative
          />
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
  const words = useWords("lists", "search");
  const {
    heading,
    lang,
    count,
    posts,
    calendar,
    archive,
    pager,
    lists,
    listPath,
    hasFeed,
    postIds,
  } = usePage("diary").content;
  const feed = useUrl(PATHS.feed);
  const { field, isSearching, results, failure, showMore } = useDiarySearch(postIds);
  const root = useRef<HTMLDivElement>(null);
  /** The field is on the left page, so the results' page may be scrolled down. */
  const showTop = () => root.current?.firstElementChild?.scrollIntoView({ block: "nearest" });
  const outcome = results ? searchOutcome(words, results.count, results.query) : words.searching;
  return (
    <div
      ref={root}
      className={styles.diary}
      data-searching={isSearching || undefined}
      data-month={calendar?.month.path === listPath || undefined}
    >
      <Heading
        level={1}
        lang={isSearching ? undefined : lang}
        count={isSearching ? undefined : count}
        end={
          hasFeed && (
            <a href={feed} className={styles.feed}>
              <Glyph shape={FEED} />
              {words.feed}
            </a>
          )
        }
      >
        {isSearching ? words.diary : heading}
      </Heading>
      <Sidebar>
        <search className={styles.search} onInput={showTop} data-needs-script>
          <SearchField label={words.searchDiary} {...field} />
        </search>
        {archive && <DiaryArchive {...archive} current={listPath} />}
        <FolderList
          title={words.tags}
          links={lists}
          current={listPath}
          isHiddenOnPhone={lists.length < 2}
        />
      </Sidebar>
      <p role="status" className={styles.outcome}>
        {isSearching && !failure && outcome}
      </p>
      {failure}
      {calendar && !isSearching && <DiaryCalendar {...calendar} />}
      <ul>
        {(isSearching ? results?.posts : posts)?.map((post) => (
          <Entry key={post.path} {...post} />
        ))}
      </ul>
      {!isSearching && <Pager pager={pager} labels={[words.newer, words.older]} />}
      {results && results.posts.length < results.count && (
        <button type="button" className={classes(controls.button, styles.more)} onClick={showMore}>
          {words.moreResults}
        </button>
      )}
    </div>
  );
}
