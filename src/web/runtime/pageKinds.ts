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

/** These stand in the reader, and each is shown by the screen of its own name. */
type ReaderKind = "writeUp" | "diary" | "post" | "album" | "viewer";

const PAGE_KINDS: Record<Exclude<PageKind, ReaderKind>, Kind> & Partial<Record<ReaderKind, Kind>> =
  {
    boot: { screens: ["boot"], hasMobilePage: true },
    home: { screens: ["desktop", "surface"], hasMobilePage: true },
    main: { screens: ["desktop", "minihompy", "mainTab"], hasMobilePage: true },
    profile: { screens: ["desktop", "minihompy", "profileTab"], hasMobilePage: true },
    project: { screens: ["desktop", "minihompy", "projectTab"], hasMobilePage: true },
    resume: { screens: ["desktop", "minihompy", "resumeTab"], hasMobilePage: true },
    feature: { screens: ["desktop", "minihompy"], hasMobilePage: true },
    app: { screens: ["desktop"] },
    welcome: { screens: ["boot"] },
    bluescreen: { screens: ["stopScreen"] },
    notFound: { screens: ["stopScreen"] },
  };

export function hasMobilePage({ kind }: Page): boolean {
  return PAGE_KINDS[kind]?.hasMobilePage ?? false;
}

export function screensOf(page: Page, layout: Layout): ScreenName[] {
  if (layout === "mobile" && hasMobilePage(page)) return ["mobile"];
  return (
    PAGE_KINDS[page.kind]?.screens ?? ["desktop", "minihompy", "reader", page.kind as ReaderKind]
  );
}

export function featuresOf(page: Page, layout: Layout, shell: Shell): FeatureName[] {
  if (layout === "mobile" && hasMobilePage(page)) {
    return [...shell.mainFeatures, ...shell.sections.flatMap(({ feature }) => feature ?? [])];
  }
  if (page.kind === "feature") return [page.content.name];
  return page.kind === "main" ? shell.mainFeatures : [];
}
