import type { EmbedKind } from "../../../model/embeds/embed";
import type { Page, PageKind } from "../../../model/pages/page";
import type { FeatureName } from "../../../model/site/features";
import type { Shell } from "../../../model/site/shell";

export const LAYOUTS = ["desktop", "mobile"] as const;
export type Layout = (typeof LAYOUTS)[number];

export type ScreenName =
  | `${"classic" | "windowed"}${"Boot" | "Desktop"}`
  | ("book" | "tabs" | "reader" | "mobile" | "stopScreen");

/** The screens of each kind of page, outermost first. The site chooses its boot and desktop. */
const SCREENS_BY_KIND = {
  boot: ["Boot"],
  welcome: ["Boot"],
  home: ["Desktop"],
  app: ["Desktop"],
  main: ["Desktop", "book", "tabs"],
  profile: ["Desktop", "book", "tabs"],
  project: ["Desktop", "book", "tabs"],
  resume: ["Desktop", "book", "tabs"],
  feature: ["Desktop", "book"],
  writeUp: ["Desktop", "book", "reader"],
  diary: ["Desktop", "book", "reader"],
  post: ["Desktop", "book", "reader"],
  album: ["Desktop", "book", "reader"],
  viewer: ["Desktop", "book", "reader"],
  bluescreen: ["stopScreen"],
  notFound: ["stopScreen"],
} as const satisfies Record<PageKind, unknown>;

export type ReaderKind = {
  [Kind in PageKind]: "reader" extends (typeof SCREENS_BY_KIND)[Kind][number] ? Kind : never;
}[PageKind];

/** Whether a narrow viewport shows the mobile page instead, for which it needs the resume. */
export function hasMobilePage({ kind }: Page): boolean {
  return ["boot", "home", "main", "profile", "project", "resume", "feature"].includes(kind);
}

export function screensOf(page: Page, layout: Layout, { desktop }: Shell): ScreenName[] {
  if (layout === "mobile" && hasMobilePage(page)) return ["mobile"];
  const style = desktop ? "windowed" : "classic";
  return SCREENS_BY_KIND[page.kind].map((name) =>
    name === "Boot" || name === "Desktop" ? (`${style}${name}` as const) : name,
  );
}

export function featuresOf(page: Page, layout: Layout, shell: Shell): (FeatureName | EmbedKind)[] {
  const demo = shell.hasDemos ? (["demo"] as const) : [];
  if (layout === "mobile" && hasMobilePage(page)) {
    return [
      ...shell.mainFeatures,
      ...shell.sections.flatMap(({ feature }) => feature ?? []),
      ...demo,
    ];
  }
  if (page.kind === "feature")
    return [page.content.name, ...(page.content.name === "gallery" ? demo : [])];
  return page.kind === "main" ? shell.mainFeatures : (page.embeds ?? []);
}
