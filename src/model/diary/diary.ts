import type { ListLink, Pagination } from "../pages/paging";
import type { Picture } from "../site/picture";
import type { Document } from "../text/document";

export interface PageLink {
  path: string;
  title: string;
  lang?: string;
}

/** What a list shows of a post. */
export interface PostSummary extends PageLink {
  /** `day` is like "2024-06-30". `text` is formatted in the site's language. */
  date?: { day: string; text: string };
  excerpt: string;
  tags: PageLink[];
  cover?: Picture;
  /** Only under `hompy dev`. */
  isDraft?: true;
}

export interface Post extends PostSummary {
  document: Document;
  /** RFC 3339 times, for the feed. */
  published?: string;
  updated?: string;
}

export interface CalendarMonth {
  month: PageLink;
  /** The weekday of the month's first day. Sunday is 0. */
  weekday: number;
  /** For each day, a link to its post, or to the list if it has several. */
  days: (PageLink | null)[];
  older?: PageLink;
  newer?: PageLink;
}

/** The years that have posts, and the twelve months of the year on this page. */
export interface Archive {
  /** Newest first. */
  years: PageLink[];
  /** The path of this page's year. */
  year: string;
  /** A month with no post has no link. */
  months: { name: string; link?: PageLink }[];
}

export interface DiaryContent {
  heading: string;
  lang?: string;
  count: number;
  posts: PostSummary[];
  calendar?: CalendarMonth;
  archive?: Archive;
  pager: Pagination;
  /** All posts, and then the commonest tags. */
  lists: ListLink[];
  listPath: string;
  hasFeed: boolean;
  /** The posts' IDs in the search index run from `first`, in the diary's order. */
  postIds: { first: number; count: number };
}

export interface PostContent extends Omit<PostSummary, "excerpt" | "path"> {
  document: Document;
  /** Set when the document contains the cover, so that it is not shown twice. */
  hasCoverInText?: true;
  newer?: PageLink;
  older?: PageLink;
  lists: Omit<ListLink, "count">[];
  /** Set on one of the owner's own pages, where `lists` has those pages. */
  listTitle?: string;
}

export const POSTS_PER_PAGE = 16;
