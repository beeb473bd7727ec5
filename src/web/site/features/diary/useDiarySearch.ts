import { useCallback, useLayoutEffect, useRef, useState } from "react";
import { search } from "../../../../model/desktop/searchIndex";
import { type DiaryContent, POSTS_PER_PAGE } from "../../../../model/diary/diary";
import type { Page } from "../../../../model/pages/page";
import { DATA_FILES } from "../../../../model/pages/pageData";
import { pagePath } from "../../../../model/pages/paging";
import { tabPath } from "../../../../model/pages/routes";
import { useRuntime, useView } from "../../runtime/context";
import { dataReader } from "../../runtime/loading/dataReader";
import { entryState, updateEntry } from "../../runtime/navigation/history";
import { useSearch } from "../../ui/appKit/useSearch";

/** Searches every post. The query is saved in the history entry, so Back from a result restores it. */
export function useDiarySearch({ first, count }: DiaryContent["postIds"]) {
  const { data } = useRuntime();
  const { entry } = useView();
  const field = useRef<HTMLInputElement>(null);
  const [read] = useState(() => dataReader(data));
  const [{ query, pages }, setState] = useState({ query: "", pages: 1 });
  const change = (next: { query: string; pages: number }) => {
    setState(next);
    updateEntry({ search: next });
  };

  const hasMounted = useRef(false);
  useLayoutEffect(() => {
    // Hydration keeps what was typed before the script arrived.
    const typed = hasMounted.current ? "" : (field.current?.value ?? "");
    const saved = entry && entryState().search;
    hasMounted.current = true;
    setState((!typed && saved) || { query: typed, pages: 1 });
    if (typed) updateEntry({ search: { query: typed, pages: 1 } });
  }, [entry]);

  const find = useCallback(
    async (wanted: string) => {
      const ids = await search(wanted, read);
      const positions = ids.map((id) => id - first).filter((at) => at >= 0 && at < count);
      // The diary's own list pages have the summaries, so a search needs no files but the index.
      const summaries = positions.slice(0, pages * POSTS_PER_PAGE).map(async (at) => {
        const path = pagePath(tabPath("diary"), Math.floor(at / POSTS_PER_PAGE) + 1);
        const { content } = await read<Page<"diary">>(DATA_FILES.page(path));
        return content.posts[at % POSTS_PER_PAGE] ?? [];
      });
      return {
        query: wanted,
        count: positions.length,
        posts: (await Promise.all(summaries)).flat(),
      };
    },
    [read, first, count, pages],
  );
  const { data: results, failure } = useSearch(query.trim(), find);
  return {
    field: { ref: field, query, onQuery: (typed: string) => change({ query: typed, pages: 1 }) },
    isSearching: query.trim() !== "",
    results,
    failure,
    showMore: () => change({ query, pages: pages + 1 }),
  };
}
