import type { Room } from "../room/plan";
import type { PdfResume } from "../site/pdfResume";
import type { Picture } from "../site/picture";
import type { Site } from "../site/site";
import type { CloudflareSettings } from "./cloudflare";
import type { Diagnostic } from "./problems";

export interface OwnerFile {
  /** As the owner wrote it, relative to the site folder. */
  name: string;
  bytes: Uint8Array;
}

/** A file that the resume or the settings name. */
export interface NamedFile extends OwnerFile {
  namedAt: Pick<Diagnostic, "file" | "line">;
}

/** A file that is read only when it is needed, since a folder of them may not fit in memory. */
export interface ListedFile {
  /** Relative to the site folder, with forward slashes. */
  name: string;
  /** For a symbolic link, the name of the file that it leads to. */
  target?: string;
  size: number;
  /** Changes whenever the file does. */
  stamp: string;
  read(): Uint8Array;
}

export interface PictureFile extends Pick<NamedFile, "namedAt"> {
  file: ListedFile;
  /** Its place in the site, which publishing fills in. */
  picture: Picture;
  /** A link to the picture. Publishing sets `href` to its largest copy, or unsets it on failure. */
  link?: { href?: string };
}

export interface PublicFile {
  /** Relative to the site's base. */
  path: string;
  file: ListedFile;
}

/** An old URL, and what it now leads to. */
export interface Redirect extends Pick<NamedFile, "namedAt"> {
  /** A decoded path under the site's base. It starts with "/", and may end in "/" or ".html". */
  from: string;
  /** A page's path in its edition. The setting may also name a file, a #fragment or an https URL. */
  to: string;
  /** From the `redirects` setting, so skipping it is a warning. For a post's it is a note. */
  isSetting?: boolean;
}

/** A site together with the owner's files that still need public addresses. */
export interface SiteContent {
  site: Site;
  files: {
    photo?: NamedFile;
    wallpaper?: NamedFile;
    /** The owner's own picture for the room's figure. */
    figure?: NamedFile;
    /** In the order of the site's songs. */
    songs: (NamedFile | undefined)[];
    resumePdf?: OwnerFile;
    pictures: PictureFile[];
    public: PublicFile[];
  };
  /** The setting's, then the posts'. The first claim of a URL wins. */
  redirects: Redirect[];
  room?: Room;
  /** How to set the PDF, when the owner has none of their own. */
  pdf: { font?: NamedFile; boldFont?: NamedFile; paper: "A4" | "Letter"; resume: PdfResume };
  resumeName: string;
  cloudflare?: CloudflareSettings;
  /** The editions in the further languages. Only the first has them. */
  translations?: SiteContent[];
}

export interface PublishedFile {
  /** Relative to the site's base: "home/index.html". */
  path: string;
  /** A page may be rendered each time that this is read. */
  readonly bytes: Uint8Array;
  /** There may be thousands of such files, so a server spends less time and memory on each. */
  isBulk?: boolean;
  /** The first page of a language, whose address is its folder's: /ko/. */
  isLanguageRoot?: boolean;
  /** The owner's own, to be served unchanged. */
  isVerbatim?: boolean;
  /** Where a host that can sends a 301 in place of this page: an encoded URL, or a path with the base. */
  redirectTo?: string;
  /** The same bytes, where they are already compressed. */
  brotli?: Uint8Array;
  headers: Record<string, string>;
}

export const NOT_FOUND_FILE = "404.html";
/** Lists what a build wrote, so that the next one replaces just that and never an owner's file. */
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

/** A name as Windows and macOS compare it. */
export const folded = (name: string) => name.normalize().toLowerCase();
