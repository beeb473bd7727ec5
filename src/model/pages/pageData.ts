// What the build hands to the browser: in a page's data block, or as files for a move to come.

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
  /** The address of its `ChunkResources`. Absent when the page already holds them. */
  resourcesUrl?: string;
}

/** A chunk is named after its source file: `screens/Book.tsx` gives `book`. */
export function chunkNameOf(file: string): string {
  return file.replace(
    /(?:.*\/)?(.)(\w*).*/,
    (_, first: string, rest) => first.toLowerCase() + rest,
  );
}

/** What a chunk brings besides its script. */
export interface ChunkResources {
  /** By the name of the style sheet, so that a shared one is applied once. */
  styles: Record<string, string>;
  words: Partial<WordGroups>;
}

/** The JSON data block of a page. The scripts themselves hold no content. */
export interface PageData {
  shell: Shell;
  page: Page;
  /** Only on a page that can show the mobile page. */
  resume?: Resume;
  /** Every chunk that the site can come to load. */
  chunks: Record<string, Chunk>;
  /** The names of the style sheets that are in the page. */
  styles: string[];
  words: Partial<WordGroups>;
  /** The address of this build's data files. It changes whenever any of them does. */
  dataUrl: string;
  /** On a site with several languages, the address of each one's `EditionData`. */
  editions?: Record<string, string>;
}

/** What a page needs to go on in another language. */
export interface EditionData extends Pick<PageData, "shell" | "chunks" | "words" | "dataUrl"> {
  /** Its own rules, such as its cuts of the fonts. */
  css: string;
}

/** Relative to `dataUrl`. */
export const DATA_FILES = {
  page: (path: string) => `pages${path.replace(/\/$/, "")}/index.json`,
  resume: "shared/resume.json",
};
