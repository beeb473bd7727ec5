// What the editor's page and the `hompy dev` server say to each other.
import { type Diagnostic, PlainError } from "../build/problems";
import type { ResumeFormat } from "../resume/design";

export const DOCUMENT_KINDS = ["writeUps", "diary", "pages"] as const;
export type DocumentKind = (typeof DOCUMENT_KINDS)[number];

export interface DocumentInfo {
  file: string;
  kind: DocumentKind;
  title: string;
  /** Its page in the preview, without the site's base. */
  path?: string;
  /** The slug that it has without one in its front matter. */
  ownSlug?: string;
  /** Why it is withheld. */
  hiddenBy?: string;
  day?: string;
  /** Set on a translation. */
  language?: string;
  /** For a write-up, the name of its project in the resume. */
  project?: string;
}

export interface AlbumPicture {
  file: string;
  path?: string;
  caption?: string;
}

export interface BinItem {
  id: string;
  file: string;
  removedAt: number;
  /** An album picture's entry in its captions file, as JSON. */
  caption?: string;
}

/** The site folder, as of the latest build. */
export interface SiteState {
  /** Identifies the folder, for what the browser stores. */
  folderId: string;
  folder: string;
  /** The folder's absolute path. */
  root: string;
  /** True in the wizard, where the folder is not written yet. */
  isSetup: boolean;
  preview: string;
  base: string;
  /** False until the first build has ended. */
  isReady: boolean;
  isBuilt: boolean;
  problems: Diagnostic[];
  languages: [string, ...string[]];
  /** Each language's URL prefix. */
  prefixes: Record<string, string>;
  /** The names in the folder itself. */
  names: string[];
  /** The real paths of the folders that the settings name. */
  folders: Partial<Record<DocumentKind | "album", string>>;
  /** The paths of the first language's tabs. */
  tabs: string[];
  documents: DocumentInfo[];
  /** The resume's projects that have a page, by name. */
  projectPages: { name: string; path: string; isPublished: boolean }[];
  album: AlbumPicture[];
  captionFiles: string[];
  applications: string[];
  bin: BinItem[];
}

/** What `hompy check` prints. */
export interface Findings {
  diagnostics: Diagnostic[];
  lines: string[];
}

export interface Tick {
  section: string;
  isBullet: boolean;
  label: string;
  /** What to write in `omit` or `include`. */
  name: string;
  byDefault: boolean;
  /** What is written there now and refers to it. */
  aliases: string[];
}

export interface ApplicationReport {
  problems: Diagnostic[];
  ticks: Tick[];
  pages?: number;
  excessLines?: number;
  link?: string;
  hasLetter?: boolean;
  /** In base 64. */
  pdf?: string;
}

/** Null stands for a file that does not exist. */
export type FileText = string | null;

export interface SaveRequest {
  /** The text that the edit started from. Any other on the disk is a conflict. */
  base: FileText;
  text: FileText;
}

export type UploadKind = "picture" | "video" | "song" | "font";

export const EVENTS_PATH = "/api/events";

/** Every method takes a path in the site folder, and rejects with a PlainError for the owner. */
export interface EditorBackend {
  site(): Promise<SiteState>;
  check(): Promise<Findings>;
  read(file: string): Promise<{ text: FileText }>;
  /** Resolves to what the file holds afterwards, which is not the new text after a conflict. */
  save(file: string, request: SaveRequest): Promise<{ isSaved: boolean; text: FileText }>;
  /** Resolves to the name that it got, which is never an existing file's. */
  upload(file: string, bytes: Uint8Array): Promise<{ file: string }>;
  /** With `text`, that is kept under the file's name, and the file stays. */
  remove(file: string, extras: { caption?: string; text?: string }): Promise<{ id: string }>;
  restore(id: string): Promise<{ file: string }>;
  thumbnail(file: string): Promise<Uint8Array>;
  application(file: string): Promise<ApplicationReport>;
  download(file: string, format: ResumeFormat, isLetter: boolean): Promise<Uint8Array>;
  sitePdf(language: string): Promise<Uint8Array>;
}

/** A path that is not one of the site's content files. */
export class ForbiddenFileError extends PlainError {}

/** A click on the site. `texts` are those of the element and of what contains it, inner first. */
export interface PreviewClick {
  path?: string;
  texts: string[];
  part?: "room" | "picture";
}

/** What the preview tells the editor that frames it. */
export type PreviewMessage = { type: "ready" | "gone" } | ({ type: "click" } & PreviewClick);

/** Asks the preview to go to a page, or to point out a text on it. */
export interface ShowMessage {
  path?: string;
  language?: string;
  text?: string;
  /** Only scrolls to the text, and does not outline it. */
  isQuiet?: boolean;
}

/** A text's letters and digits, by which its Markdown source matches what a page shows of it. */
export const searchKeyOf = (text: string) =>
  text
    .replace(/\]\([^)]*\)/g, "")
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]/gu, "");
