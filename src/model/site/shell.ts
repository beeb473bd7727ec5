import type { DesktopShell } from "../desktop/desktop";
import { desktopShellOf } from "../desktop/desktopPages";
import { editionUrl } from "../i18n/languages";
import type { Page } from "../pages/page";
import { pagesOf, tabsAmong } from "../pages/pages";
import { PATHS, tabPath } from "../pages/routes";
import { demosOf } from "../projects/projectPages";
import { type FeatureName, featuresAt, tabFeaturesOf } from "./features";
import type { Site } from "./site";

export interface Tab {
  path: string;
  label: string;
  title: string;
}

export interface MobileSection {
  /** Also the ID of the section's element. */
  id: "greeting" | "profile" | "projects" | "contact" | FeatureName;
  /** The path of the tab with the same content. */
  path: string;
  label: string;
  /** Set when a feature renders the section. */
  feature?: FeatureName;
}

/** The data that every page carries. It must not grow with the resume or the number of pages. */
export interface Shell
  extends Pick<
    Site,
    | "url"
    | "base"
    | "hasTrailingSlash"
    | "languages"
    | "prefix"
    | "owner"
    | "progressBars"
    | "songs"
    | "wallpaper"
    | "ownPictures"
    | "bootDelayMs"
    | "counter"
    | "placeCredit"
    | "features"
  > {
  /** The PDF's path, or the HTML resume's if the PDF is flawed. */
  resumePath: string;
  tabs: Tab[];
  sections: MobileSection[];
  /** The features at the top of Main. On a phone, those with no section follow the card. */
  mainFeatures: FeatureName[];
  /** Set when a card of the gallery has a Run button. */
  hasDemos?: true;
  desktop?: DesktopShell;
}

function sectionsOf({ resume, words, features }: Site, tabs: Tab[]): MobileSection[] {
  const section = (id: MobileSection["id"], tab: string, label: string): MobileSection => {
    // A resume with only a summary has a Profile section, but no such tab.
    const hasTab = tabs.some(({ path }) => path === tabPath(tab));
    return { id, path: tabPath(hasTab ? tab : "main"), label };
  };
  return [
    section("greeting", "main", words.top),
    resume.mobileSections.length > 0 && section("profile", "profile", words.profile),
    // Experience comes before the room, which shares the path of the section above.
    features.room === true && { ...section("room", "profile", ""), feature: "room" as const },
    resume.projectGroups.length > 0 && {
      ...section("projects", "project", words.projects),
      feature: featuresAt("projects", features)[0],
    },
    // A mobile-only section has no tab of its own, so it shares the path of the section above.
    ...featuresAt("mobile", features).map((name) => ({
      ...section(name, "project", ""),
      feature: name,
    })),
    section("contact", "resume", words.contact),
    ...tabFeaturesOf(features).map((name) => ({
      ...section(name, name, words[name]),
      feature: name,
    })),
  ].filter((one) => one !== false);
}

export function shellOf(site: Site, pages: Page[] = pagesOf(site)): Shell {
  const { base, owner, progressBars, songs, wallpaper, bootDelayMs } = site;
  const { counter, placeCredit, features } = site;
  const tabs = tabsAmong(pages).map(({ path, tabLabel, title }) => ({
    path,
    label: tabLabel,
    title,
  }));
  return {
    url: editionUrl(site),
    base,
    languages: site.languages,
    prefix: site.prefix,
    hasTrailingSlash: site.hasTrailingSlash,
    owner,
    progressBars,
    songs,
    wallpaper,
    ownPictures: site.ownPictures,
    bootDelayMs,
    counter,
    placeCredit,
    features,
    resumePath: site.hasFlawedPdf ? PATHS.resumeText : PATHS.resumePdf,
    tabs,
    sections: sectionsOf(site, tabs),
    mainFeatures: featuresAt("main", features),
    hasDemos: demosOf(site).length > 0 || undefined,
    desktop: desktopShellOf(site, pages),
  };
}
