import type { PictureFile } from "../model/files";
import type { SpokenText } from "../model/languages";
import { type Memo, noMemo } from "../model/memo";
import type { Progress, Report } from "../model/problems";
import type { Edition } from "./languages/edition";
import { Listing } from "./listing";
import type { Resume } from "./schema/resume";
import type { Settings } from "./schema/settings";
import type { Source } from "./schema/source";

/** The resume and the settings, with the way back to their lines. */
export interface Written {
  resume: Resume;
  resumeSource: Source;
  settings: Settings;
  settingsSource: Source;
}

export interface LoadOptions {
  /** Drafts are then in the site, marked. */
  showsDrafts?: boolean;
  memo?: Memo;
  now?: Date;
  onProgress?: Progress;
  /** The absolute paths of the folders that Hompy writes to. */
  ownFolders?: string[];
}

/** What the readers of a site's folders share during one build. */
export interface Reading extends Required<LoadOptions> {
  listing: Listing;
  edition: Edition;
  /** What the documents and the album have to say, besides a document's body. */
  texts: SpokenText[];
  report: Report;
  /** The pictures found so far. */
  pictures: PictureFile[];
  /** The origins of those at web addresses. */
  pictureOrigins: Set<string>;
}

export function startReading(
  root: string,
  edition: Edition,
  options: LoadOptions,
  report: Report,
): Reading {
  const defaults = {
    showsDrafts: false,
    memo: noMemo,
    now: new Date(),
    ownFolders: [],
    onProgress() {},
  };
  return {
    ...defaults,
    ...options,
    listing: new Listing(root),
    edition,
    texts: [],
    report,
    pictures: [],
    pictureOrigins: new Set(),
  };
}
