import { fill } from "../i18n/fill";
import type { Page } from "../pages/page";
import { slugOf, uniqueNames } from "../pages/slugs";
import { projectsOf } from "../projects/projectPages";
import type { Project, Site } from "../site/site";
import { APPS, type AppName, appColumn } from "./apps";
import {
  type DesktopShell,
  programsOf,
  programTitle,
  programUrl,
  WELCOME_PATH,
  type WindowSpecs,
} from "./desktop";
import { childPath, PROJECTS_FOLDER } from "./fileTree";

const MAX_SHORTCUTS = 3;

export const WINDOW_SPECS: WindowSpecs = {
  ...appColumn("window", ""),
  portfolio: { size: [1120, 740], min: [1000, 520], anchor: [0.7, 0.4] },
  // This leaves the embedded player at least 200×200 px, which YouTube requires.
  media: { size: [326, 258], min: [226, 258], anchor: [0.99, 0.98] },
};

export const suitsPhone = (app: AppName) => !APPS[app].isDesktopOnly;

export function projectFilesOf(site: Site): { path: string; project: Project; icon?: string }[] {
  const unique = uniqueNames();
  return projectsOf(site).map((project, index) => {
    const name = unique(project.id ?? (slugOf(project.title) || "project"));
    const icon = site.desktop?.projectIcons?.[index];
    return { path: childPath(PROJECTS_FOLDER, `${name}.md`), project, icon };
  });
}

export function desktopShellOf(site: Site, pages: Page[]): DesktopShell | undefined {
  const home = pages.find(({ kind }) => kind === "home");
  if (!site.desktop || !home) return undefined;
  const files = projectFilesOf(site);
  const featured = files.filter(({ project }) => project.isFeatured);
  const shortcuts = (featured.length > 0 ? featured : files)
    .slice(0, MAX_SHORTCUTS)
    .map(({ path, project, icon }) => ({ path, title: project.title, lang: project.lang, icon }));
  return {
    apps: site.desktop.apps,
    demos: site.desktop.demos,
    skin: site.skin,
    phoneApps: site.desktop.apps.filter(suitsPhone),
    windows: WINDOW_SPECS,
    home: { title: home.title, description: home.description },
    shortcuts,
  };
}

export function desktopPagesOf({ desktop, language, words, owner }: Site): Page[] {
  if (!desktop) return [];
  const { name } = owner;
  const titled = (label: string) => programTitle(label, fill(words.homeTitle, { name }));
  return [
    ...programsOf(desktop).map(
      (program): Page => ({
        path: programUrl(program),
        language,
        title: titled(words[`${program}App`]),
        description: fill(words[`${program}About`], { name }),
        kind: "app",
        content: { program },
      }),
    ),
    {
      path: WELCOME_PATH,
      language,
      title: titled(words.logOnWelcome),
      description: words.logOnHint,
      kind: "welcome",
      content: {},
    },
  ];
}
