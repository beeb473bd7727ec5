import type { Words } from "../../model/i18n/words";
import { pagesOf } from "../../model/pages/pages";
import { canonicalPath, PATHS } from "../../model/pages/routes";
import { projectsOf } from "../../model/projects/projectPages";
import type { NewsItem, Project, ProjectGroup, Site } from "../../model/site/site";
import { textContentOf } from "../../model/text/document";
import { nodesOf, type RichText, richTextIn, type TextNode } from "../../model/text/richText";
import { decodedPath } from "../media/pictures";
import type { Settings } from "../schema/settings";
import { toLink } from "../text/links";
import { type DetailedEntry, type HistorySection, latestFirst } from "./history";

const MAX_ITEMS = 5;
const NEWEST_POSTS = 2;
const LINE_LENGTH = 48;
/** Awards have their own block on Main, references are not news, and a custom title may not fit a badge. */
const NOT_NEWS = ["awards", "references", "custom"];

/** The employer or school, plus the role or degree if both fit on one line. */
function headlineOf({ entry: { title, lang, subtitle }, roleLang }: DetailedEntry): RichText {
  const [role] = subtitle?.split(/ · |, /) ?? [];
  if (!role || title.length + role.length > LINE_LENGTH) return richTextIn(title, lang);
  if (!lang && !roleLang) return `${title} · ${role}`;
  return [richTextIn(`${title} · `, lang), richTextIn(role, roleLang)].flat();
}

/** The latest entry of each section, and the first projects. */
export function newsOf(
  history: HistorySection[],
  groups: ProjectGroup[],
  words: Words,
): NewsItem[] {
  const heads = history.flatMap((section) => {
    const [latest] = NOT_NEWS.includes(section.topic) ? [] : latestFirst(section);
    return latest ? { badge: section.title, text: headlineOf(latest) } : [];
  });
  const projects = groups
    .flatMap((group) => group.projects)
    .map(({ title, lang }) => ({ badge: words.project, text: richTextIn(title, lang) }));
  const room = Math.max(1, MAX_ITEMS - heads.length);
  return [...heads.slice(0, 2), ...projects.slice(0, room), ...heads.slice(2)].slice(0, MAX_ITEMS);
}

/** Unwraps the links in a text, because links cannot nest. */
function unlinked(text: RichText): TextNode[] {
  return nodesOf(text).flatMap((node) => {
    if (typeof node === "string") return [node];
    const children = unlinked(node.children);
    return node.tag === "a" ? richTextIn(children, node.attributes?.lang) : [{ ...node, children }];
  });
}

/** Links the news items and prepends the newest posts. `files` are the public files' paths. */
export function linkedNews(
  site: Site,
  written: Settings["news"],
  files: string[],
  warn: (index: number, problem: string) => void,
): NewsItem[] {
  const { news, diary = [], words } = site;
  const needsPages = written?.some(({ url }) => url?.startsWith("/"));
  const pages = new Set(needsPages ? pagesOf(site).map(({ path }) => path) : []);
  const served = [PATHS.resumePdf, ...files.map((path) => canonicalPath(`/${path}`))];

  function linked(item: NewsItem, index: number): NewsItem {
    const url = written?.[index]?.url;
    if (!url) {
      const isOwn = ({ title }: Project) => !written && title === textContentOf(nodesOf(item.text));
      return { ...item, path: projectsOf(site).find(isOwn)?.path };
    }
    const [path, children] = [canonicalPath(decodedPath(url)), unlinked(item.text)];
    if (pages.has(encodeURI(path)))
      return { ...item, text: children, path: encodeURI(path) + url.replace(/^[^#]*/, "") };
    const href = served.includes(path) ? url : toLink(url);
    if (href) return { ...item, text: [{ tag: "a", attributes: { href }, children }] };
    warn(index, `"${url}" is neither a web address nor a page of the site, so this is no link.`);
    return item;
  }

  const items = news.map(linked);
  const posts = diary
    .filter(({ date }) => date)
    .slice(0, NEWEST_POSTS)
    .filter(({ path }) => !items.some((item) => item.path === path))
    .map(({ title, lang, path }) => ({ badge: words.diary, text: richTextIn(title, lang), path }));
  return [...posts, ...items].slice(0, written ? undefined : MAX_ITEMS);
}
