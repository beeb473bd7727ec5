import type { SiteFolder } from "../../content/folder";
import { type LoadResult, loadSite } from "../../content/loadSite";
import type { OwnerFile } from "../../model/files";

/** As a site with no other file of its own. What it names is among `files`, or else in `folder`. */
export function loadResume(
  folder: SiteFolder,
  resume: OwnerFile,
  files: OwnerFile[] = [],
): Promise<LoadResult> {
  return loadSite({
    ...folder,
    names: [resume.name],
    find: (...names) => names.filter((name) => name === resume.name),
    read: async (name, limit) =>
      [resume, ...files].find((file) => file.name === name) ?? folder.read(name, limit),
  });
}
