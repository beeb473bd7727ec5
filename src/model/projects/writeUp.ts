import type { PageLink } from "../diary/diary";
import type { Project, WriteUp } from "../site/site";

export interface WriteUpContent extends Omit<WriteUp, "excerpt"> {
  project: Project;
  /** Set when the document contains the cover, so that it is not shown twice. */
  hasCoverInText?: true;
  /** The projects that have pages. */
  projects: PageLink[];
}
