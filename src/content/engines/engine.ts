import type { FrontMatterMap } from "../documents/fields";
import type { DocumentFile } from "../documents/readFile";
import type { Syntax } from "../documents/syntax/syntax";
import type { EngineFolder } from "./engineFolder";

/** A folder of posts as its engine sees it. File names are relative to the site folder. */
export interface Blog {
  title: string;
  syntax: Syntax;
  /** A cache key that changes whenever the configuration does. */
  stamp: string;
  /** The folder that holds the engine's configuration. */
  root: string;
  /** The folder that maps to the old site's root URL. */
  contentFolder?: string;
  /** The old site's URL, which may be only a path. */
  url?: string;
  timeZone?: string;
  /** False where front matter needs no opening `---`. */
  needsOpeningFence: boolean;
  /** Whether an HTML file with front matter is a post too. */
  hasHtmlPosts?: boolean;
  /** Which Markdown files near an `index.md` are its resources rather than posts. */
  bundles?: "siblings" | "subtree";
  /** Whether files are looked up in a folder named after the post before the post's own folder. */
  hasAssetFolders?: boolean;
  /** Whether an image can be referenced by file name alone, from any folder. */
  findsFilesByName: boolean;
  /** Whether `tags: a b` is two tags. */
  splitsTagsAtSpaces: boolean;
  /** Front matter keys that opt a document in to publishing, besides the universal ones. */
  optInKeys: string[];
  /** Whether the configuration opts a document in to publishing. */
  includes(name: string): boolean;
  /** Why the engine does not publish a file of any kind. */
  ignores(name: string): string | undefined;
  /** Why the engine does not publish a document. */
  withholds(name: string, fields: FrontMatterMap): string | undefined;
  /** The default front matter that the configuration gives a document. */
  defaults(name: string, fields: FrontMatterMap): FrontMatterMap;
  /** A document's URL paths on the old site, relative to `url`. The first is canonical. */
  oldPaths(document: DocumentFile): string[];
}

/** How strongly each kind of evidence identifies an engine. The highest wins. */
export const CONFIDENCE = { configurationAbove: 1, vault: 2, postsFolder: 3, configuration: 4 };

export interface Engine {
  /** A `CONFIDENCE` value, if this engine's files are in the folder. */
  detect?(folder: EngineFolder): number | undefined;
  /** For a service with no configuration file: whether a document looks like its export. */
  isExport?(document: DocumentFile): boolean;
  /** Returns overrides of the `Blog` defaults. Throws a PlainError for an unsupported rule. */
  open(folder: EngineFolder): Partial<Blog> & Pick<Blog, "title" | "syntax">;
}
