import type { AlbumContent, ViewerContent } from "../album/album";
import type { Program } from "../desktop/apps";
import type { DiaryContent, PostContent } from "../diary/diary";
import type { EmbedKind } from "../embeds/embed";
import { fill } from "../i18n/fill";
import type { WriteUpContent } from "../projects/writeUp";
import type { FeatureName } from "../site/features";
import type { NewsItem, Site } from "../site/site";
import { type TabName, tabPath } from "./routes";

type Empty = Record<string, never>;

/** The content type for each kind of page. */
interface PageContent {
  boot: Empty;
  home: Empty;
  main: { news: NewsItem[] };
  profile: Empty;
  project: Empty;
  resume: Empty;
  feature: { name: FeatureName };
  writeUp: WriteUpContent;
  diary: DiaryContent;
  post: PostContent;
  album: AlbumContent;
  viewer: ViewerContent;
  app: { program: Program };
  welcome: Empty;
  bluescreen: Empty;
  notFound: Empty;
}

export type PageKind = keyof PageContent;

export type Page<Kind extends PageKind = PageKind> = {
  [Each in Kind]: {
    /** Relative to the site's base, and percent-encoded. */
    path: string;
    language: string;
    title: string;
    description: string;
    kind: Each;
    content: PageContent[Each];
    /** Set when the page is a tab of the portfolio, or lies under one. */
    tabLabel?: string;
    /** Set on a page under a tab: a post's title, say, or a folder's name. */
    subject?: string;
    /** The chunks that its embeds need. */
    embeds?: EmbedKind[];
    /** For each language that lacks this page, the path of its nearest ancestor there. */
    nearest?: Record<string, string>;
  };
}[Kind];

/** The common fields of a tab's page and the pages under it. */
export function subpageOf(site: Site, tab: TabName, path: string, subject: string) {
  const { language, words, owner } = site;
  const portfolioTitle = fill(words.portfolioTitle, { name: owner.name });
  const isTab = path === tabPath(tab);
  return {
    path,
    language,
    title: isTab ? portfolioTitle : `${subject} · ${portfolioTitle}`,
    subject: isTab ? undefined : subject,
    tabLabel: words[tab],
  };
}
