import type { FeatureName } from "../../model/features";
import type { Page, PageKind } from "../../model/pages";
import type { Shell } from "../../model/shell";
import type { ScreenName } from "../chunks";

export type Layout = "desktop" | "mobile";

interface Kind {
  /** Outermost first. */
  screens: ScreenName[];
  /** A narrow window shows the mobile page in its place, so it needs the resume. */
  hasMobilePage?: true;
}

const PAGE_KINDS: Record<PageKind, Kind> = {
  boot: { screens: ["boot"], hasMobilePage: true },
  home: { screens: ["desktop", "surface"], hasMobilePage: true },
  main: { screens: ["desktop", "minihompy", "mainTab"], hasMobilePage: true },
  profile: { screens: ["desktop", "minihompy", "profileTab"], hasMobilePage: true },
  project: { screens: ["desktop", "minihompy", "projectTab"], hasMobilePage: true },
  resume: { screens: ["desktop", "minihompy", "resumeTab"], hasMobilePage: true },
  feature: { screens: ["desktop", "minihompy"], hasMobilePage: true },
  writeUp: { screens: ["desktop", "minihompy", "reader", "writeUp"] },
  diary: { screens: ["desktop", "minihompy", "reader", "diary"] },
  post: { screens: ["desktop", "minihompy", "reader", "post"] },
  album: { screens: ["desktop", "minihompy", "reader", "album"] },
  viewer: { screens: ["desktop", "minihompy", "reader", "viewer"] },
  bluescreen: { screens: ["stopScreen"] },
  notFound: { screens: ["stopScreen"] },
};

export function hasMobilePage({ kind }: Page): boolean {
  return PAGE_KINDS[kind].hasMobilePage ?? false;
}

export function screensOf(page: Page, layout: Layout): ScreenName[] {
  return layout === "mobile" && hasMobilePage(page) ? ["mobile"] : PAGE_KINDS[page.kind].screens;
}

export function featuresOf(page: Page, layout: Layout, shell: Shell): FeatureName[] {
  if (layout === "mobile" && hasMobilePage(page)) {
    return [...shell.mainFeatures, ...shell.sections.flatMap(({ feature }) => feature ?? [])];
  }
  if (page.kind === "feature") return [page.content.name];
  return page.kind === "main" ? shell.mainFeatures : [];
}
