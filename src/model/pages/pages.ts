import type { AlbumContent, ViewerContent } from "../album/album";
import { albumPagesOf } from "../album/albumPages";
import type { Program } from "../desktop/desktop";
import { desktopPagesOf } from "../desktop/desktopPages";
import type { DiaryContent, PostContent } from "../diary/diary";
import { diaryPagesOf } from "../diary/diaryPages";
import { fill } from "../i18n/fill";
import { projectPagesOf, type WriteUpContent } from "../projects/projectPages";
import { type FeatureName, type TabFeature, tabFeaturesOf } from "../site/features";
import type { NewsItem, Site } from "../site/site";
import { describeProfile, describeProjects, describeResume, describeSite } from "./descriptions";
import { PATHS, tabPath } from "./routes";

type Empty = Record<string, never>;

/** What each kind of page carries of its own. */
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
    /** What a page under a tab is about: a post's title, or a folder's name. */
    subject?: string;
    /** For each language that lacks this page, the nearest one above it. */
    nearest?: Record<string, string>;
  };
}[Kind];

type TabPage = Page & { tabLabel: string };
type TabName = "main" | "profile" | "project" | "resume" | "diary" | "album" | TabFeature;

/** What the pages under one tab have in common. */
export function subpageOf(site: Site, tab: TabName, path: string, subject: string) {
  const { language, words, owner } = site;
  const whose = fill(words.portfolioTitle, { name: owner.name });
  const isTab = path === tabPath(tab);
  return {
    path,
    language,
    title: isTab ? whose : `${subject} · ${whose}`,
    subject: isTab ? undefined : subject,
    tabLabel: words[tab],
  };
}

/** The tabs and the pages under them. A tab with nothing to show is left out. */
function portfolioPagesOf(site: Site): Page[] {
  const { words, news, resume, features } = site;
  const tab = (name: TabName, description: string) => ({
    ...subpageOf(site, name, tabPath(name), words[name]),
    description,
    content: {},
  });
  const hasProfile = resume.history.length + resume.skills.length > 0;
  const projects = tab("project", describeProjects(site));
  const pages: (Page | false)[] = [
    { ...tab("main", describeSite(site)), kind: "main", content: { news } },
    hasProfile && { ...tab("profile", describeProfile(site)), kind: "profile" },
    features.gallery
      ? { ...projects, kind: "feature", content: { name: "gallery" } }
      : resume.projectGroups.length > 0 && { ...projects, kind: "project" },
    { ...tab("resume", describeResume(site)), kind: "resume" },
    ...projectPagesOf(site),
    ...diaryPagesOf(site),
    ...albumPagesOf(site),
    ...tabFeaturesOf(features).map((name): Page => {
      const page = tab(name, `${words[name]}: ${projects.title}`);
      return { ...page, kind: "feature", content: { name } };
    }),
  ];
  return pages.filter((page) => page !== false);
}

export function tabsAmong(pages: Page[]): TabPage[] {
  return pages.filter((page): page is TabPage => Boolean(page.tabLabel && !page.subject));
}

/** The one list behind rendering, navigation, the sitemap and link previews. */
export function pagesOf(site: Site): Page[] {
  const { language, words, owner } = site;
  const page = (kind: "boot" | "home" | "bluescreen" | "notFound", description: string): Page => ({
    path: PATHS[kind],
    language,
    title: fill(words[`${kind}Title`], { name: owner.name }),
    description,
    kind,
    content: {},
  });
  return [
    page("boot", describeSite(site)),
    page("home", describeSite(site)),
    ...portfolioPagesOf(site),
    ...desktopPagesOf(site),
    page("bluescreen", words.crashProblem),
    page("notFound", words.notFoundProblem),
  ];
}
