// What Hompy needs to know of a blog's old engine.
import type { Fields } from "../documents/fields";
import type { DocumentFile } from "../documents/readFile";
import type { Syntax } from "../documents/syntax/syntax";
import type { EngineFolder } from "./engineFolder";

/** One folder of posts, as its engine and that engine's configuration see it. Names are the site folder's. */
export interface Blog {
  title: string;
  syntax: Syntax;
  /** Changes whenever the configuration does. */
  stamp: string;
  /** Where the engine's configuration is. */
  root: string;
  /** The folder that is the root of the old site's URLs. */
  contentFolder?: string;
  /** The old site's URL, which may be a path alone. */
  url?: string;
  timeZone?: string;
  /** False where front matter needs no opening `---`. */
  needsOpeningFence: boolean;
  /** Whether an HTML file with front matter is a post too. */
  hasHtmlPosts?: boolean;
  /** Which Markdown files belong to an `index.md`, and are no posts. */
  bundles?: "siblings" | "subtree";
  /** Whether a file in the folder that has a post's name goes before one beside the post. */
  hasAssetFolders?: boolean;
  /** Whether a picture is found by its name alone, in any folder. */
  findsFilesByName: boolean;
  /** Whether `tags: a b` is two tags. */
  splitsTagsAtSpaces: boolean;
  /** Keys that opt a document in, besides those that do under every engine. */
  optInKeys: string[];
  /** Whether the configuration opts a document in. */
  includes(name: string): boolean;
  /** Why the engine does not publish a file of any kind. */
  ignores(name: string): string | undefined;
  /** Why the engine does not publish a document. */
  withholds(name: string, fields: Fields): string | undefined;
  /** The front matter that the configuration gives a document. */
  defaults(name: string, fields: Fields): Fields;
  /** A document's URL paths on the old site, below `url`. The first is the page's own. */
  oldPaths(document: DocumentFile): string[];
}

/** How surely files mark a folder of posts as an engine's. The higher sign wins. */
export const SIGNS = { configurationAbove: 1, vault: 2, postsFolder: 3, configuration: 4 };

export interface Engine {
  /** What marks the posts as this engine's, if its files are in this folder. */
  sign?(folder: EngineFolder): number | undefined;
  /** For a service that leaves no file: whether a document looks like one of its exports. */
  wrote?(document: DocumentFile): boolean;
  /** What differs from a folder with no engine. Throws a PlainError for a rule that cannot be evaluated. */
  open(folder: EngineFolder): Partial<Blog> & Pick<Blog, "title" | "syntax">;
}
