import { fill } from "../i18n/fill";
import { shorten, titledList } from "../pages/descriptions";
import { type Page, subpageOf } from "../pages/page";
import { groupBy, type ListLink, paginate } from "../pages/paging";
import { tabPath } from "../pages/routes";
import { projectsOf } from "../projects/projectPages";
import type { Site } from "../site/site";
import { containsImage } from "../text/document";
import {
  type Archive,
  type CalendarMonth,
  type PageLink,
  POSTS_PER_PAGE,
  type Post,
  type PostSummary,
} from "./diary";

const MAX_LISTED_TAGS = 16;

export const isInFeed = ({ published, isDraft }: Post) => Boolean(published && !isDraft);

function summaryOf({ path, title, lang, date, excerpt, tags, cover, isDraft }: Post): PostSummary {
  return { path, title, lang, date, excerpt, tags, cover, isDraft };
}

const linkTo = (post?: PageLink) => post && { path: post.path, title: post.title, lang: post.lang };
const yearsOf = ({ date }: Post) => (date ? [date.day.slice(0, 4)] : []);
const monthsOf = ({ date }: Post) => (date ? [date.day.slice(0, 7)] : []);

/** One calendar per month that has posts, newest first. */
function calendarsOf(byMonth: Map<string, Post[]>, language: string): Map<string, CalendarMonth> {
  const format = new Intl.DateTimeFormat(language, {
    year: "numeric",
    month: "long",
    timeZone: "UTC",
  });
  const links = [...byMonth.keys()].map((month) => ({
    path: `${tabPath("diary")}/${month.replace("-", "/")}`,
    title: format.format(new Date(month)),
  }));
  const calendars = [...byMonth].map(([key, posts], index): [string, CalendarMonth] => {
    const first = new Date(key);
    const lastDay = new Date(Date.UTC(first.getUTCFullYear(), first.getUTCMonth() + 1, 0));
    const month = links[index] as PageLink;
    const pages = paginate(month.path, posts, POSTS_PER_PAGE);
    const byDay = groupBy(posts, ({ date }) => [`${Number(date?.day.slice(8))}`]);
    const days = Array.from({ length: lastDay.getUTCDate() }, (_, before) => {
      const [post, second] = byDay.get(`${before + 1}`) ?? [];
      const list = post && second && pages.find(({ items }) => items.includes(post));
      return post?.date ? { path: (list ?? post).path, title: post.date.text } : null;
    });
    const [newer, older] = [links[index - 1], links[index + 1]];
    return [key, { month, weekday: first.getUTCDay(), days, newer, older }];
  });
  return new Map(calendars);
}

/** One archive per year that has posts. */
function archivesOf(
  byYear: Map<string, Post[]>,
  calendars: Map<string, CalendarMonth>,
  { diary = [], language }: Site,
): Map<string, Archive> {
  const format = new Intl.DateTimeFormat(language, { month: "short", timeZone: "UTC" });
  const years = [...byYear.keys()].map((title) => {
    const path = `${tabPath("diary")}/${title}`;
    // A post named "2018" keeps its URL.
    return { title, path: diary.some((post) => post.path === path) ? `${path}/all` : path };
  });
  return new Map(
    years.map(({ title, path }) => {
      const months = Array.from({ length: 12 }, (_, index) => {
        const key = `${title}-${`${index + 1}`.padStart(2, "0")}`;
        return { name: format.format(new Date(key)), link: calendars.get(key)?.month };
      });
      return [title, { years, year: path, months }];
    }),
  );
}

/** The diary's tab, then the other lists (by page, tag, year and month), then the posts. */
export function diaryPagesOf(site: Site): Page[] {
  const { diary: posts = [], words, language } = site;
  if (posts.length === 0) return [];
  const byMonth = groupBy(posts, monthsOf);
  const calendars = calendarsOf(byMonth, language);
  const byYear = groupBy(posts, yearsOf);
  const archives = archivesOf(byYear, calendars, site);
  const tags = [...groupBy(posts, (post) => post.tags.map(({ path }) => path))].map(
    ([path, tagged]) => {
      const { title: name = "", lang } = tagged[0]?.tags.find((tag) => tag.path === path) ?? {};
      return { path, name, lang, posts: tagged };
    },
  );
  const all = { path: tabPath("diary"), name: words.allPosts, posts };
  const commonest = tags.toSorted((a, b) => b.posts.length - a.posts.length);
  const lists = [all, ...commonest.slice(0, MAX_LISTED_TAGS)].map(
    ({ posts, ...link }): ListLink => ({ ...link, count: posts.length }),
  );

  const hasFeed = posts.some(isInFeed);
  const postIds = { first: projectsOf(site).length, count: posts.length };

  const listPages = (listPath: string, heading: string, listed: Post[], lang?: string) =>
    paginate(listPath, listed, POSTS_PER_PAGE).map(({ path, items, pager }): Page => {
      const titles = items.map(({ title }) => title);
      const page = fill(words.pageNumber, { page: pager.number, pages: pager.count });
      return {
        ...subpageOf(site, "diary", path, pager.number > 1 ? `${heading} (${page})` : heading),
        description: shorten(titledList(heading, titles)),
        kind: "diary",
        content: {
          heading,
          lang,
          count: listed.length,
          posts: items.map(summaryOf),
          calendar: calendars.get(items.flatMap(monthsOf)[0] ?? ""),
          archive: archives.get(items.flatMap(yearsOf)[0] ?? [...archives.keys()].at(-1) ?? ""),
          pager,
          lists,
          listPath,
          hasFeed,
          postIds,
        },
      };
    });

  const postPages = posts.map(
    ({ path, title, lang, date, excerpt, tags, cover, isDraft, document }, index): Page => ({
      ...subpageOf(site, "diary", path, title),
      description: excerpt || title,
      embeds: document.embeds,
      kind: "post",
      content: {
        title,
        lang,
        date,
        tags,
        cover,
        isDraft,
        document,
        lists,
        hasCoverInText: (cover && containsImage(document.nodes, cover.src)) || undefined,
        newer: linkTo(posts[index - 1]),
        older: linkTo(posts[index + 1]),
      },
    }),
  );
  return [
    ...listPages(all.path, words.diary, posts),
    ...tags.flatMap(({ path, name, lang, posts }) => listPages(path, name, posts, lang)),
    ...[...archives].flatMap(([key, { year }]) => listPages(year, key, byYear.get(key) ?? [])),
    ...[...calendars].flatMap(([key, { month }]) =>
      listPages(month.path, month.title, byMonth.get(key) ?? []),
    ),
    ...postPages,
  ];
}
