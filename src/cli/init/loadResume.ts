import type { SiteFolder } from "../../content/folder/folder";
import { type LoadResult, loadSite } from "../../content/loadSite";
import type { OwnerFile } from "../../model/build/files";

/** Loads a site of only this resume. Files it references come from `files`, else from `folder`. */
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
