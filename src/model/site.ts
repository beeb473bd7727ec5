import type { Features } from "./features";
import type { Song } from "./music";
import type { Block, RichText } from "./richText";
import type { SkinName } from "./skins";
import type { Words } from "./words";

/** Everything that the pages show, so all of it is public. */
export interface Site {
  /** The public address, ending in a slash. */
  url?: string;
  /** The path of `url` with no closing slash: "" at the root, else "/me". */
  base: string;
  /** A BCP 47 tag. */
  language: string;
  skin: SkinName;
  owner: Owner;
  news: NewsItem[];
  resume: Resume;
  progressBars: ProgressBar[];
  songs: [Song, ...Song[]];
  /** Further origins that the owner lets the songs' players load from. */
  musicOrigins?: string[];
  wallpaper?: string;
  /** Set when the PDF lacks letters of the resume, so the Resume tab shows the text instead. */
  hasFlawedPdf?: boolean;
  bootDelayMs: number;
  counter: "server" | "off" | FirestoreCounter;
  /** The link that the licence of the server's location file asks for. */
  placeCredit?: Credit;
  features: Features;
  words: Words;
}

/** What the tabs, the mobile page and the printout show of the owner's resume. */
export interface Resume {
  introduction: Block[];
  accomplishments: RichText[];
  /** Education, certificates and the other dated lists. */
  history: EntrySection[];
  /** Skill groups, languages and interests. */
  skills: TagSection[];
  mobileSections: Section[];
  projectGroups: ProjectGroup[];
}

export interface FirestoreCounter {
  projectId: string;
  apiKey?: string;
  endpoint: string;
  /** The base address of the service that the browser asks for its place, unless that is off. */
  geoUrl?: string;
}

export interface Credit {
  text: string;
  url: string;
}

export interface Owner {
  name: string;
  label?: string;
  email?: string;
  phone?: string;
  website?: string;
  location?: string;
  photo?: string;
  status?: string;
  quote?: string;
  genderSymbol?: string;
  personal?: string;
  taglines: string[];
  profiles: ProfileLink[];
  /** Ways to reach the owner that cannot be links, such as "Discord: ada". */
  handles: string[];
}

export interface ProfileLink {
  network: string;
  brand: "github" | "linkedin" | "other";
  url: string;
}

export interface NewsItem {
  text: RichText;
  badge?: string;
}

export interface Entry {
  title: string;
  subtitle?: string;
  dates?: string;
  url?: string;
  text: Block[];
}

export type EntryTopic =
  "work" | "education" | "certificates" | "awards" | "volunteer" | "publications" | "references";

export interface EntrySection {
  kind: "entries";
  topic: EntryTopic;
  title: string;
  entries: Entry[];
}

export interface TagSection {
  kind: "tags";
  topic: "skills" | "languages" | "interests";
  title: string;
  tags: string[];
}

export interface TextSection {
  kind: "text";
  topic: "summary";
  title: string;
  text: Block[];
}

export type Section = EntrySection | TagSection | TextSection;

export interface Project {
  title: string;
  language?: string;
  /** Roles, organisation and dates. */
  byline?: string;
  text: Block[];
  link?: string;
}

export interface ProjectGroup {
  name: string;
  projects: Project[];
}

export interface ProgressBar {
  label: string;
  percent: number;
}
