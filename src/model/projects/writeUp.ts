import type { PageLink } from "../diary/diary";
import type { Project, WriteUp } from "../site/site";

export interface WriteUpContent extends Omit<WriteUp, "excerpt"> {
  project: Project;
  /** The cover is then not shown above the text too. */
  hasCoverInText?: true;
  /** The projects that have pages. */
  projects: PageLink[];
}
