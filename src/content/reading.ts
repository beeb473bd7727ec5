import type { PictureFile } from "../model/files";
import { type Memo, noMemo } from "../model/memo";
import type { Report } from "../model/problems";
import { Listing } from "./listing";

export interface LoadOptions {
  /** Drafts are then in the site, marked. */
  showsDrafts?: boolean;
  memo?: Memo;
  now?: Date;
  /** The absolute paths of the folders that Hompy writes to. */
  ownFolders?: string[];
}

/** What the readers of a site's folders share during one build. */
export interface Reading extends Required<LoadOptions> {
  listing: Listing;
  report: Report;
  /** The pictures found so far. */
  pictures: PictureFile[];
  remotePictures: string[];
}

export function startReading(root: string, options: LoadOptions, report: Report): Reading {
  const { showsDrafts = false, memo = noMemo, now = new Date(), ownFolders = [] } = options;
  const listing = new Listing(root);
  return { showsDrafts, memo, now, ownFolders, listing, report, pictures: [], remotePictures: [] };
}
