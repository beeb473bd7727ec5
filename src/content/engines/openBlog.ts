// Chooses a folder's engine, from the `blog` setting or by detection.
import { FrontMatterMap } from "../documents/fields";
import type { DocumentFile } from "../documents/readFile";
import { ancestorsOf, type FolderListing } from "../folder/listing";
import { astro } from "./astro";
import { devto } from "./devto";
import type { Blog, Engine } from "./engine";
import { EngineFolder } from "./engineFolder";
import { hexo } from "./hexo";
import { hugo } from "./hugo";
import { jekyll } from "./jekyll";
import type { EngineName } from "./names";
import { obsidian } from "./obsidian";
import { plainMarkdown } from "./plain";
import { velog } from "./velog";

const ENGINES: Record<EngineName, Engine> = {
  hexo,
  jekyll,
  hugo,
  astro,
  obsidian,
  devto,
  velog,
  plain: plainMarkdown,
};

function detectEngine(engines: Engine[], posts: string, listing: FolderListing) {
  const found = [posts, ...ancestorsOf(posts)].flatMap((root) =>
    engines.flatMap((engine) => {
      const folder = new EngineFolder(listing, root, posts);
      const confidence = engine.detect?.(folder);
      return confidence ? [{ engine, folder, confidence }] : [];
    }),
  );
  // The sort is stable, so the nearest folder wins a tie.
  return found.sort((a, b) => b.confidence - a.confidence)[0];
}

export const hasEngineFiles = (posts: string, listing: FolderListing) =>
  detectEngine(Object.values(ENGINES), posts, listing) !== undefined;

/** `documents` is called only if neither the setting nor any file identifies the engine. */
export function openBlog(
  posts: string,
  setting: EngineName | undefined,
  listing: FolderListing,
  documents: () => DocumentFile[],
): Blog {
  const named = setting && ENGINES[setting];
  const detected = detectEngine(named ? [named] : Object.values(ENGINES), posts, listing);
  const sample = (named ?? detected) ? [] : documents();
  const shareOf = ({ isExport }: Engine) =>
    isExport ? sample.filter(isExport).length / sample.length : 0;
  const engine =
    named ?? detected?.engine ?? [devto, velog].find((one) => shareOf(one) > 0.5) ?? plainMarkdown;
  const folder = detected?.folder ?? new EngineFolder(listing, ".", posts);
  const own = engine.open(folder);
  const hasLineBreaks =
    own.syntax.hasLineBreaks || (engine === plainMarkdown && shareOf(velog) > 0);
  return {
    root: folder.root,
    needsOpeningFence: true,
    findsFilesByName: false,
    splitsTagsAtSpaces: false,
    optInKeys: [],
    includes: () => false,
    ignores: () => undefined,
    withholds: () => undefined,
    defaults: () => new FrontMatterMap(),
    oldPaths: () => [],
    ...own,
    syntax: { ...own.syntax, hasLineBreaks },
    stamp: [own.title, ...folder.stamps].join(" "),
  };
}
