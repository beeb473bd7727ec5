// The task pane's sections, and which keys of the resume and the settings each one has.
import { FORM_FIELDS } from "../../../content/edit/form/forms";
import type { Path } from "../../../content/schema/source";
import { PATHS, tabPath } from "../../../model/pages/routes";
import display from "../../site/apps/display/icon.svg";
import player from "../../site/apps/player/icon.svg";
import { ICONS } from "../../site/ui/icons";
import bin from "../icons/bin.svg";
import page from "../icons/page.svg";
import send from "../icons/send.svg";
import warning from "../icons/warning.svg";
import { currentSite } from "../state/site";
import type { WordKey } from "../words/words";

export type FormName = "resume" | "settings";

export interface Section {
  icon: string;
  form?: FormName;
  /** With "rest", every key that no other section has, so that a new key needs no row here. */
  keys?: string[] | "rest";
  /** The page that the preview opens with it. */
  page?: string;
}

const GROUPS = {
  groupResume: {
    basics: { icon: ICONS.card, form: "resume", keys: ["basics"], page: PATHS.portfolio },
    work: { icon: ICONS.briefcase, form: "resume", keys: ["work"], page: tabPath("profile") },
    education: { icon: ICONS.cap, form: "resume", keys: ["education"], page: tabPath("profile") },
    projects: { icon: ICONS.folder, form: "resume", keys: ["projects"], page: tabPath("project") },
    skills: { icon: ICONS.star, form: "resume", keys: ["skills"], page: tabPath("profile") },
    otherSections: { icon: ICONS.trophy, form: "resume", keys: "rest", page: tabPath("profile") },
  },
  groupWriting: {
    writeUps: { icon: ICONS.book, page: tabPath("project") },
    diary: { icon: ICONS.diary, page: tabPath("diary") },
    pages: { icon: page, page: PATHS.portfolio },
    album: { icon: ICONS.album, page: tabPath("album") },
  },
  groupSettings: {
    look: {
      icon: display,
      form: "settings",
      keys: ["skin", "wallpaper", "bootSeconds"],
      page: PATHS.portfolio,
    },
    room: { icon: ICONS.house, form: "settings", keys: ["room"], page: PATHS.portfolio },
    main: {
      icon: ICONS.rosette,
      form: "settings",
      keys: [
        "status",
        "quote",
        "personal",
        "genderSymbol",
        "taglines",
        "news",
        "accomplishments",
        "progressBars",
      ],
      page: PATHS.portfolio,
    },
    music: { icon: player, form: "settings", keys: ["music"], page: PATHS.portfolio },
    features: {
      icon: ICONS.medal,
      form: "settings",
      keys: ["desktop", "guestbook", "insights", "language", "languages", "counter"],
      page: PATHS.home,
    },
    friends: { icon: ICONS.mail, form: "settings", keys: ["friends"], page: tabPath("friends") },
    pdf: {
      icon: ICONS.document,
      form: "settings",
      keys: ["pdfOnly", "pdf"],
      page: PATHS.resumePdf,
    },
    advanced: { icon: ICONS.map, form: "settings", keys: "rest" },
  },
  groupSend: {
    applications: { icon: send },
    problems: { icon: warning },
    bin: { icon: bin },
    publish: {
      icon: ICONS.browser,
      form: "settings",
      keys: ["url", "pagesRepository", "cloudflare"],
    },
  },
} satisfies Partial<Record<WordKey, Partial<Record<WordKey, Section>>>>;

type Groups = typeof GROUPS;
export type SectionName = { [Name in keyof Groups]: keyof Groups[Name] }[keyof Groups];

export const SECTION_GROUPS = Object.entries(GROUPS).map(
  ([title, sections]) => [title, Object.keys(sections)] as [keyof Groups, SectionName[]],
);

export const SECTIONS: Record<SectionName, Section> = Object.assign({}, ...Object.values(GROUPS));

const NAMES = SECTION_GROUPS.flatMap(([, names]) => names);

export const sectionNamed = (name: string) => NAMES.find((one) => one === name) ?? "basics";

export function sectionOfKey(form: FormName, key: PropertyKey | undefined): SectionName {
  const own = NAMES.filter((name) => SECTIONS[name].form === form);
  const listing = own.find((name) => [SECTIONS[name].keys].flat().includes(String(key)));
  return listing ?? own.find((name) => SECTIONS[name].keys === "rest") ?? "basics";
}

export function keysOf(name: SectionName): string[] {
  const { form = "settings", keys = [] } = SECTIONS[name];
  const all = Object.keys(FORM_FIELDS[form].fields ?? {});
  return keys === "rest" ? all.filter((key) => sectionOfKey(form, key) === name) : keys;
}

/** A tab with nothing to show does not exist, and Main stands in for it. */
export const existingPage = (path: string | undefined) =>
  path?.startsWith(`${PATHS.portfolio}/`) && !currentSite().tabs.includes(path)
    ? PATHS.portfolio
    : path;

const PAGE_OF_KEY: Record<string, string> = {
  wallpaper: PATHS.home,
  guestbook: tabPath("guestbook"),
  languages: PATHS.portfolio,
  counter: PATHS.portfolio,
};

export const pageOfField = (form: FormName, [key]: Path) =>
  existingPage(
    (form === "settings" && PAGE_OF_KEY[String(key)]) || SECTIONS[sectionOfKey(form, key)].page,
  );
