import type { Diagram, Recording, Video } from "../embeds/embed";
import type { Cast } from "../embeds/screen";
import type { ResumeDesign } from "../resume/design";
import type { LinkTag } from "../resume/ownLinks";
import type { ResumeDocument } from "../resume/resumeDocument";
import type { Room } from "../room/plan";
import type { Picture } from "../site/picture";
import type { Site } from "../site/site";
import type { CloudflareSettings } from "./cloudflare";
import type { Diagnostic } from "./problems";

export interface OwnerFile {
  /** As the owner wrote it, relative to the site folder. */
  name: string;
  bytes: Uint8Array;
}

/** A file that the resume or the settings refer to, with the location of the reference. */
export interface NamedFile extends OwnerFile {
  namedAt: Pick<Diagnostic, "file" | "line">;
}

/** A lazily read file, because a whole folder of them may not fit in memory. */
export interface ListedFile {
  /** Relative to the site folder, with forward slashes. */
  name: string;
  /** For a symbolic link, the name of its target. */
  target?: string;
  size: number;
  /** A cache key that changes whenever the file does. */
  stamp: string;
  read(): Uint8Array;
}

export interface PictureFile extends Pick<NamedFile, "namedAt"> {
  file: ListedFile;
  /** The `Site`'s object for this image. Publishing fills it in. */
  picture: Picture;
  /** A link to the image. Publishing sets `href` to the largest copy, or unsets it on failure. */
  link?: { href?: string };
}

type Named<Use> = Use & Pick<NamedFile, "namedAt">;

/** The `Site`'s embeds that publishing fills in, with what they are made from. */
export interface EmbedFiles {
  videos: Named<{ file: ListedFile; video: Video } & Pick<PictureFile, "link">>[];
  recordings: Named<{ file: ListedFile; cast: Cast; recording: Recording }>[];
  diagrams: Named<{ diagram: Diagram }>[];
}

/** The owner's style sheet: its text, with a picture or a file in place of each local `url()`. */
export type OwnCss = (string | Picture | ListedFile)[];

export interface PublicFile {
  /** Relative to the site's base. */
  path: string;
  file: ListedFile;
}

export interface Redirect extends Pick<NamedFile, "namedAt"> {
  /** A decoded path under the site's base. It starts with "/", and may end in "/" or ".html". */
  from: string;
  /** A page's path in its edition. The setting may also name a file, a #fragment or an https URL. */
  to: string;
  /** Set for the `redirects` setting. Skipping such a redirect is a warning, not a note. */
  isSetting?: boolean;
}

/** A resume or a letter, ready to be written in any format. */
export interface Printable {
  document: ResumeDocument;
  design: ResumeDesign;
  fonts: { font?: NamedFile; boldFont?: NamedFile };
  /** Set for an application, if the site's URL is known. */
  linkTag?: LinkTag;
  /** The file that a problem with the text is reported in. */
  file: string;
  /** Where `design.pages` is set. */
  pagesAt: NamedFile["namedAt"];
}

/** A `Site`, and the owner's files that have no public URLs yet. */
export interface SiteContent {
  site: Site;
  files: {
    photo?: NamedFile;
    wallpaper?: NamedFile;
    /** The owner's image for the room's figure. */
    figure?: NamedFile;
    /** In the order of the site's songs. */
    songs: (NamedFile | undefined)[];
    resumePdf?: OwnerFile;
    pictures: PictureFile[];
    embeds: EmbedFiles;
    css?: OwnCss;
    /** The `publicFiles` folder, and the demos' folders. */
    public: PublicFile[];
  };
  /** The `redirects` setting, then the posts' aliases. The first redirect from a URL wins. */
  redirects: Redirect[];
  room?: Room;
  /** Input for the generated PDF, unless the owner supplies a PDF. */
  pdf: Printable;
  cloudflare?: CloudflareSettings;
  /** The editions in the other languages. Set only on the first edition. */
  translations?: SiteContent[];
}

export interface PublishedFile {
  /** Relative to the site's base: "home/index.html". */
  path: string;
  /** May be a getter that renders the page on every read. */
  readonly bytes: Uint8Array;
  /** A page's bytes in parts, most of which pages share. `isAside` renders it on another thread. */
  render?(isAside: boolean): Promise<Uint8Array[]>;
  /** Set only in a preview, on a file that is made on request. Its `bytes` are then empty. */
  load?(): Promise<Uint8Array>;
  /** There may be thousands of such files, so a server spends less time and memory on each. */
  isBulk?: boolean;
  /** An edition's root page, whose URL ends in a slash: /ko/. */
  isLanguageRoot?: boolean;
  /** One of the owner's public files, served unchanged. */
  isVerbatim?: boolean;
  /** For hosts that can send a 301 instead: an encoded URL, or a path including the base. */
  redirectTo?: string;
  /** `bytes`, precompressed. */
  brotli?: Uint8Array;
  headers: Record<string, string>;
}

export const NOT_FOUND_FILE = "404.html";
/** The manifest of a build's output, so that the next build never replaces an owner's file. */
export const RECORD_FILE = ".hompy-build";

export const AUDIO_TYPES: Record<string, string> = {
  aac: "audio/aac",
  flac: "audio/flac",
  m4a: "audio/mp4",
  mp3: "audio/mpeg",
  oga: "audio/ogg",
  ogg: "audio/ogg",
  opus: "audio/ogg",
  wav: "audio/wav",
  weba: "audio/webm",
};

export const VIDEO_TYPES: Record<string, string> = {
  m4v: "video/mp4",
  mov: "video/quicktime",
  mp4: "video/mp4",
  ogv: "video/ogg",
  webm: "video/webm",
};

export function extensionOf(path: string): string {
  return /\.(\w+)$/.exec(path)?.[1]?.toLowerCase() ?? "";
}

/** Case-folds and normalizes a file name, to compare it as Windows and macOS do. */
export const foldFileName = (name: string) => name.normalize().toLowerCase();

/** The first of "name", "name-2" and so on that no file in `taken` has. */
export function freeName(nameOf: (suffix: string) => string, taken: string[]): string {
  const used = new Set(taken.map(foldFileName));
  let name = nameOf("");
  for (let count = 2; used.has(foldFileName(name)); count++) name = nameOf(`-${count}`);
  return name;
}
