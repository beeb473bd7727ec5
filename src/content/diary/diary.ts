import { posix } from "node:path";
import { foldFileName } from "../../model/build/files";
import type { PageLink, Post } from "../../model/diary/diary";
import { memoizeText } from "../../model/memoize";
import { tabPath } from "../../model/pages/routes";
import { pathUnder, slugOf, uniqueNames } from "../../model/pages/slugs";
import {
  type DocumentEntry,
  excerptOf,
  MAX_TAGS,
  type ResolvedEntry,
  tagsOf,
} from "../documents/readDocuments";
import { momentOf } from "../documents/readFile";
import { draftsLast } from "../documents/sources";
import { DATE_KEYS } from "../privacy/frontMatterFlags";
import type { ReadingContext } from "../site/reading";
import { type Moment, readMoment } from "../text/dates";

const UPDATE_KEYS = [
  "lastmod",
  "updated",
  "updatedDate",
  "modDatetime",
  "lastModifiedAt",
  "modified",
];

/** On a slug collision the oldest post keeps the slug, so a new post never changes an old URL. */
export function postPathsOf(entries: DocumentEntry[]): Map<DocumentEntry, string> {
  const unique = uniqueNames();
  const owners = new Map<string, string>();
  const dated = entries.map((entry) => ({
    entry,
    source: entry.source,
    moment: momentOf(entry.source),
  }));
  const order = ({ moment }: (typeof dated)[number]) => moment?.time ?? "9";
  dated.sort((a, b) => Number(order(a) > order(b)) - Number(order(a) < order(b)));
  const paths = new Map(
    draftsLast(dated).map(({ entry, source: { file, slug: written, hiddenBy }, moment }) => {
      const wanted = written || slugOf(entry.parsed.title) || "post";
      const owner = owners.get(wanted);
      const suffix = moment?.day ?? slugOf(posix.basename(posix.dirname(file.name)));
      const slug = unique(owner && !hiddenBy ? `${wanted}-${suffix}` : wanted);
      owners.set(wanted, owner ?? file.name);
      if (owner && !hiddenBy) {
        const message = `${owner} has the same name, so this post is at ${tabPath("diary")}/${slug}. A "slug" in its front matter chooses another URL.`;
        entry.report({ severity: "note", file: file.name, message });
      }
      return [entry, pathUnder(tabPath("diary"), slug)];
    }),
  );
  return new Map(draftsLast(entries).map((entry) => [entry, paths.get(entry) ?? ""]));
}

/** The link to each tag's page, keyed by the case-folded tag. */
export function tagListsOf(entries: DocumentEntry[]): Map<string, PageLink> {
  const unique = uniqueNames();
  const lists = new Map<string, PageLink>();
  for (const { source, parsed } of draftsLast(entries)) {
    for (const title of tagsOf(source, parsed.tags).slice(0, MAX_TAGS)) {
      if (lists.has(foldFileName(title))) continue;
      const path = pathUnder(`${tabPath("diary")}/tag`, unique(slugOf(title) || "tag"));
      lists.set(foldFileName(title), { path, title });
    }
  }
  return lists;
}

function checkedMomentOf({ source, report }: DocumentEntry): Moment | undefined {
  const moment = momentOf(source);
  const first = source.fields.texts(...DATE_KEYS).find(({ text }) => /\d/.test(text));
  const warn = (message: string) =>
    report({ severity: "warning", file: source.file.name, line: first?.line ?? 1, message });
  const outcome = moment
    ? `The post is dated ${moment.day}`
    : "The post is listed last, and is not in the feed";
  if (first && !readMoment(first.text)) {
    warn(
      `"${first.text}" is not a date that can be read for certain. ${outcome}. Write it as 2024-06-30.`,
    );
  } else if (!moment && !source.hiddenBy) {
    warn(`There is no date. ${outcome}. Add one, as "date: 2024-06-30".`);
  }
  return moment;
}

const longDateIn = memoizeText((language) => {
  const format = new Intl.DateTimeFormat(language, { dateStyle: "long", timeZone: "UTC" });
  return memoizeText((day) => format.format(new Date(day)));
});

/** Newest first. */
export function postsOf(
  entries: (ResolvedEntry & { path: string })[],
  lists: Map<string, PageLink>,
  { edition: { language }, langOf }: ReadingContext,
): Post[] {
  const posts = entries.map((entry): Post => {
    const { path, source, parsed, document, cover } = entry;
    const moment = checkedMomentOf(entry);
    const tags = entry.tags.flatMap((title) => lists.get(foldFileName(title)) ?? []);
    return {
      path,
      title: parsed.title,
      lang: document.language,
      date: moment && { day: moment.day, text: longDateIn(language)(moment.day) },
      excerpt: excerptOf(entry),
      tags: tags.map((tag) => ({ ...tag, lang: langOf(tag.title) })),
      cover,
      isDraft: source.hiddenBy ? true : undefined,
      document,
      published: moment?.time,
      updated: readMoment(source.fields.text(...UPDATE_KEYS) ?? "")?.time,
    };
  });
  // An undated draft is probably in progress, so it sorts first.
  const order = ({ published, isDraft }: Post) => published ?? (isDraft ? "9" : "");
  return posts.sort((a, b) => Number(order(a) < order(b)) - Number(order(a) > order(b)));
}
