import { type BuildCache, noCache } from "../../model/build/buildCache";
import type { EmbedFiles, PictureFile } from "../../model/build/files";
import type { Progress, Report } from "../../model/build/problems";
import type { RoomPlan } from "../../model/room/plan";
import type { AllowedOrigin } from "../../model/site/site";
import type { SiteFolder } from "../folder/folder";
import { FolderListing } from "../folder/listing";
import type { Edition } from "../languages/edition";
import { languageLookup } from "../languages/textLanguages";
import type { JsonResume } from "../schema/resume";
import type { Settings } from "../schema/settings";
import type { SourceFile } from "../schema/source";

/** The parsed resume and settings, each with the source that maps its values to lines. */
export interface ResumeAndSettings {
  resume: JsonResume;
  resumeSource: SourceFile;
  settings: Settings;
  settingsSource: SourceFile;
}

export interface LoadOptions {
  /** Includes drafts in the site, marked as drafts. */
  showsDrafts?: boolean;
  /** Skips the diary, the album and the public files, which add nothing to a resume. */
  isResumeOnly?: boolean;
  cached?: BuildCache;
  now?: Date;
  onProgress?: Progress;
  /** Called before the documents are read, so that another thread can draw the room meanwhile. */
  onRoom?(plan: RoomPlan): void;
  /** Awaited after each edition. It rejects to abandon the build. */
  checkpoint?(): Promise<void>;
  /** The absolute paths of the folders that Hompy writes to. */
  ownFolders?: string[];
}

/** State shared by the readers of a site's folders, for one edition of one build. */
export interface ReadingContext extends Required<LoadOptions>, ReturnType<typeof languageLookup> {
  listing: FolderListing;
  edition: Edition;
  report: Report;
  pictures: PictureFile[];
  embeds: EmbedFiles;
  /** What loads from other sites, for the CSP. */
  origins: AllowedOrigin[];
}

export function startReading(
  { root, applications }: SiteFolder,
  edition: Edition,
  options: LoadOptions,
  report: Report,
): ReadingContext {
  const defaults = {
    showsDrafts: false,
    isResumeOnly: false,
    cached: noCache,
    now: new Date(),
    ownFolders: [],
    onProgress() {},
    onRoom() {},
    async checkpoint() {},
  };
  return {
    ...defaults,
    ...options,
    listing: new FolderListing(root, applications),
    edition,
    ...languageLookup(edition),
    report,
    pictures: [],
    embeds: { videos: [], recordings: [], diagrams: [] },
    origins: [],
  };
}
