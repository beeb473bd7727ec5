import type { AlbumPrint, Print } from "../album/album";
import type { DesktopSettings } from "../desktop/desktop";
import type { PageLink, Post } from "../diary/diary";
import type { Demo, Recording, Video } from "../embeds/embed";
import type { Langs, Language } from "../i18n/languages";
import type { Words } from "../i18n/words";
import type { Song } from "../music/music";
import type { RoomView } from "../room/view";
import type { Document } from "../text/document";
import type { Block, RichText } from "../text/richText";
import type { Features } from "./features";
import type { Picture } from "./picture";
import type { SiteSkin } from "./skins";

/** Everything that the pages show, so all of it is public. Only untranslated text has a `lang`. */
export interface Site {
  /** The public URL, ending in a slash. */
  url?: string;
  /** The path of `url` with no trailing slash: "" or "/me". Other paths are relative to it. */
  base: string;
  /** Set for a file host, which serves "/home/" and redirects "/home" to it. */
  hasTrailingSlash?: true;
  /** A BCP 47 tag. */
  language: string;
  /** Set on a site with several languages: all of them, in the owner's order. */
  languages?: Language[];
  /** The URL prefix, such as "/ko". Set for every language but the first. */
  prefix?: string;
  skin: SiteSkin;
  owner: Owner;
  news: NewsItem[];
  resume: Resume;
  /** Keyed by the path of the project's page. */
  writeUps?: Record<string, WriteUp>;
  /** Newest first. */
  diary?: Post[];
  album?: AlbumPrint[];
  ownPages?: OwnPage[];
  progressBars: ProgressBar[];
  /** Empty with `music: off`. */
  songs: Song[];
  /** Extra origins that the CSP allows for embedded music players. */
  musicOrigins?: string[];
  /** Extra origins that the CSP allows for images and song files. */
  mediaOrigins?: string[];
  /** What projects, documents, friends' buttons and the style sheet load from other sites. */
  origins?: AllowedOrigin[];
  /** The path of the owner's style sheet. */
  css?: string;
  wallpaper?: string;
  /** The photo and the wallpaper, if they have smaller copies. */
  ownPictures?: Omit<Picture, "alt">[];
  /** Set by `hompy dev`, whose pages take in each new build without a reload. */
  isPreview?: boolean;
  /** The padding colour for a tall photo, which is shown uncropped. */
  photoMatte?: string;
  /** Set when the PDF cannot render some of the text, so links go to the HTML resume instead. */
  hasFlawedPdf?: boolean;
  bootDelayMs: number;
  counter: "server" | "off" | FirestoreCounter;
  /** The attribution that the licence of the server's geolocation database requires. */
  placeCredit?: Credit;
  features: Features;
  insights?: true;
  desktop?: DesktopSettings;
  words: Words;
}

export type AllowedOrigin = [
  directive: `${"img" | "media" | "frame" | "style" | "font"}-src`,
  origin: string,
];

/** What the tabs, the mobile page and the printout show of the owner's resume. */
export interface Resume {
  introduction: Block[];
  accomplishments: RichText[];
  /** Education, certificates and the other dated lists. */
  history: EntrySection[];
  /** Skill groups, languages and interests. */
  skills: TagSection[];
  mobileSections: Section[];
  /** The latest job and school. Only a site with the showcase has them. */
  affiliations?: Affiliation[];
  /** Whether the mobile page's card has the status, and buttons for the resume and email. */
  hasFullCard?: boolean;
  projectGroups: ProjectGroup[];
  /** The opening of the introduction, at the top of Main. */
  pitch?: Block;
  /** Set when the pitch is the whole first paragraph, which the introduction then skips. */
  introductionStart?: 1;
  shelf?: ShelfContent;
  friends?: Friend[];
  room?: RoomView;
}

/** What the mobile page shows of the diary, the album and the owner's own pages. */
export interface ShelfContent {
  pages?: PageLink[];
  posts: Pick<Post, keyof PageLink | "date">[];
  postCount: number;
  prints: Print[];
  printCount: number;
}

/** A page from the `pages` folder. */
export interface OwnPage
  extends Pick<Post, "path" | "title" | "lang" | "excerpt" | "cover" | "isDraft" | "document"> {
  /** The label of its tab, if it has one. */
  tab?: string;
}

export interface Friend {
  name: string;
  url: string;
  lang?: string;
  note?: string;
  noteLang?: string;
  button?: Picture;
}

export interface FirestoreCounter {
  projectId: string;
  apiKey?: string;
  endpoint: string;
  /** The base URL of the geolocation service that the browser calls. Unset if lookups are off. */
  geoUrl?: string;
}

export interface Credit {
  text: string;
  url: string;
}

export interface Owner {
  name: string;
  label?: string;
  email?: Contact;
  photo?: string;
  status?: string;
  quote?: string;
  genderSymbol?: string;
  personal?: string;
  taglines: string[];
  langs?: Partial<Record<"name" | "label" | "status" | "quote" | "personal", string>>;
  taglineLangs?: Langs;
  profiles: ProfileLink[];
  /** All contact details except the email: phone, location, URLs and handles. */
  contacts: Contact[];
}

export interface Contact {
  text: string;
  link?: string;
  lang?: string;
}

export interface ProfileLink {
  network: string;
  lang?: string;
  brand: "github" | "linkedin" | "other";
  url: string;
}

export interface NewsItem {
  text: RichText;
  badge?: string;
  badgeLang?: string;
  path?: string;
}

interface Titled {
  title: string;
  lang?: string;
}

export interface Entry extends Titled {
  subtitle?: string;
  subtitleLang?: string;
  dates?: string;
  url?: string;
  text: Block[];
}

export interface Affiliation extends Titled {
  topic: "work" | "education";
  /** The job title or the degree. */
  role?: string;
  roleLang?: string;
  endYear?: string;
}

export type EntryTopic =
  | "work"
  | "education"
  | "certificates"
  | "awards"
  | "volunteer"
  | "publications"
  | "references"
  | "custom";

export interface EntrySection extends Titled {
  kind: "entries";
  topic: EntryTopic;
  /** A custom section may have text of its own, before its entries or in their place. */
  text?: Block[];
  entries: Entry[];
}

export interface TagSection extends Titled {
  kind: "tags";
  topic: "skills" | "languages" | "interests";
  tags: string[];
  tagLangs?: Langs;
}

export interface TextSection extends Titled {
  kind: "text";
  topic: "summary";
  text: Block[];
}

/** Skill groups under one heading. */
export interface GroupSection extends Titled {
  kind: "groups";
  topic: "skills";
  groups: TagSection[];
}

export type Section = EntrySection | TagSection | TextSection | GroupSection;

export interface Project extends Titled {
  /** The programming language and the keywords. */
  tags: string[];
  tagLangs?: Langs;
  /** Roles, organisation and dates. */
  byline?: string;
  bylineLang?: string;
  text: Block[];
  links: ProjectLink[];
  // The rest is set only in a gallery.
  /** The URL fragment that links to the project. */
  id?: string;
  path?: string;
  /** The write-up's opening, for the cards of a project that has no text. */
  excerpt?: Block;
  cover?: Picture;
  app?: Demo;
  /** The cover is a generated tile. */
  hasTile?: true;
  isFeatured?: true;
  isDraft?: true;
}

export interface ProjectLink {
  url: string;
  label: string;
  /** For the mobile page's small buttons. */
  shortLabel: string;
}

export interface ProjectGroup {
  name: string;
  lang?: string;
  projects: Project[];
}

export interface ProgressBar {
  label: string;
  lang?: string;
  percent: number;
}

/** What a project's own page has besides the resume's text. */
export interface WriteUp {
  document?: Document;
  excerpt?: string;
  video?: Video | Recording;
  pictures: Picture[];
}
