// Data from the build for the browser: inline in a page, or in files fetched on navigation.

import type { WordGroups } from "../i18n/words";
import type { Shell } from "../site/shell";
import type { Resume } from "../site/site";
import type { Page } from "./page";

/** A script that loads on demand. Its number and URL appear in the failure message. */
export interface Chunk {
  number: number;
  url: string;
  /** The URLs of the shared scripts that it imports, so that all are fetched at once. */
  imports?: string[];
  /** The URL of the chunk's `ChunkResources`. Absent when they are inline in the page. */
  resourcesUrl?: string;
}

/** A chunk is named after its source file: `screens/Book.tsx` gives `book`. */
export function chunkNameOf(file: string): string {
  return file.replace(
    /(?:.*\/)?(.)(\w*).*/,
    (_, first: string, rest) => first.toLowerCase() + rest,
  );
}

export interface ChunkResources {
  /** Keyed by style sheet name, so that a shared sheet is applied once. */
  styles: Record<string, string>;
  words: Partial<WordGroups>;
}

/** The JSON data block of a page. The scripts themselves hold no content. */
export interface PageData {
  shell: Shell;
  page: Page;
  /** Set only on a page that has a mobile layout. */
  resume?: Resume;
  /** Every chunk that this site may load. */
  chunks: Record<string, Chunk>;
  /** The names of the style sheets that are in the page. */
  styles: string[];
  words: Partial<WordGroups>;
  /** The URL of this build's data folder. It changes whenever any data file does. */
  dataUrl: string;
  /** On a site with several languages, the URL of each language's `EditionData`. */
  editions?: Record<string, string>;
}

/** What the browser fetches to switch language without a page load. */
export interface EditionData extends Pick<PageData, "shell" | "chunks" | "words" | "dataUrl"> {
  /** The edition's own CSS, such as the rules for its font subsets. */
  css: string;
}

/** Relative to `dataUrl`. */
export const DATA_FILES = {
  page: (path: string) => `pages${path.replace(/\/$/, "")}/index.json`,
  resume: "shared/resume.json",
};
