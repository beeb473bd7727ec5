import { albumPagesOf } from "../album/albumPages";
import { desktopPagesOf } from "../desktop/desktopPages";
import { diaryPagesOf } from "../diary/diaryPages";
import { fill } from "../i18n/fill";
import { describeProjects, projectPagesOf } from "../projects/projectPages";
import { tabFeaturesOf } from "../site/features";
import type { Site } from "../site/site";
import { describeProfile, describeResume, describeSite } from "./descriptions";
import { ownPagesOf } from "./ownPages";
import { type Page, subpageOf } from "./page";
import { PATHS, type TabName, tabPath } from "./routes";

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
    ...ownPagesOf(site),
    ...tabFeaturesOf(features).map((name): Page => {
      const page = tab(name, `${words[name]}: ${projects.title}`);
      return { ...page, kind: "feature", content: { name } };
    }),
  ];
  return pages.filter((page) => page !== false);
}

type TabPage = Page & { tabLabel: string };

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
