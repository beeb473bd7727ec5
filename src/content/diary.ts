import type { Post } from "../model/diary";
import { tabPath } from "../model/routes";
import { pathUnder, slugOf, uniqueNames } from "../model/slugs";
import { type Moment, readMoment } from "./dates";
import { type Entry, excerptOf, type ResolvedEntry } from "./documents/readDocuments";
import { draftsLast } from "./documents/sources";
import { DATE_KEYS } from "./documents/visibility";
import { folded } from "./folder";

const UPDATE_KEYS = [
  "lastmod",
  "updated",
  "updatedDate",
  "modDatetime",
  "lastModifiedAt",
  "modified",
];

/** Two published posts with one address are an error. A draft gives way. */
export function postPathsOf(entries: Entry[]): Map<Entry, string> {
  const unique = uniqueNames();
  const owners = new Map<string, string>();
  return new Map(
    draftsLast(entries).map((entry) => {
      const { file, fields, hiddenBy } = entry.source;
      const slug = entry.source.slug || slugOf(entry.parsed.title) || "post";
      const owner = owners.get(slug);
      if (owner && !hiddenBy) {
        const message = `${owner} has the same address, ${tabPath("diary")}/${slug}. Give one of them another "slug" in its front matter.`;
        const line = fields.texts("slug")[0]?.line;
        entry.report({ severity: "error", file: file.name, line, message });
      }
      owners.set(slug, owner ?? file.name);
      return [entry, pathUnder(tabPath("diary"), unique(slug))];
    }),
  );
}

function momentOf({ source, report }: Entry): Moment | undefined {
  const dates = source.fields.texts(...DATE_KEYS).filter(({ text }) => /\d/.test(text));
  const moments = dates.map(({ text }) => readMoment(text));
  const moment = moments.find(Boolean) ?? source.moment;
  const [first] = dates;
  const warn = (message: string) =>
    report({ severity: "warning", file: source.file.name, line: first?.line ?? 1, message });
  const outcome = moment
    ? `The post is dated ${moment.day}`
    : "The post is listed last, and is not in the feed";
  if (first && !moments[0]) {
    warn(
      `"${first.text}" is not a date that can be read for certain. ${outcome}. Write it as 2024-06-30.`,
    );
  } else if (!moment && !source.hiddenBy) {
    warn(`There is no date. ${outcome}. Add one, as "date: 2024-06-30".`);
  }
  return moment;
}

/** Newest first. */
export function postsOf(entries: (ResolvedEntry & { path: string })[], language: string): Post[] {
  const format = new Intl.DateTimeFormat(language, { dateStyle: "long", timeZone: "UTC" });
  const unique = uniqueNames();
  const tags = new Map<string, Post["tags"][number]>();
  function tagOf(title: string) {
    const path = () => pathUnder(`${tabPath("diary")}/tag`, unique(slugOf(title) || "tag"));
    const tag = tags.get(folded(title)) ?? { path: path(), title };
    tags.set(folded(title), tag);
    return tag;
  }

  const posts = entries.map((entry): Post => {
    const { path, source, parsed, document, cover } = entry;
    const moment = momentOf(entry);
    return {
      path,
      title: parsed.title,
      date: moment && { day: moment.day, text: format.format(new Date(moment.day)) },
      excerpt: excerptOf(entry),
      tags: entry.tags.map(tagOf),
      cover,
      isDraft: source.hiddenBy ? true : undefined,
      document,
      published: moment?.time,
      updated: readMoment(source.fields.text(...UPDATE_KEYS) ?? "")?.time,
    };
  });
  // A draft with no date is the one that is being written.
  const order = ({ published, isDraft }: Post) => published ?? (isDraft ? "9" : "");
  return posts.sort((a, b) => Number(order(a) < order(b)) - Number(order(a) > order(b)));
}
