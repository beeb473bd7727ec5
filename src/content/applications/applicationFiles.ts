// Finds the applications, so that every reader of the site folder can keep away from them.
import { extensionOf } from "../../model/build/files";
import { APPLICATIONS_FOLDER } from "../folder/fileNames";
import { containsPath, FolderListing } from "../folder/listing";

export const WHY_IGNORED =
  "# Applications tell where you applied, so keep them out of the repository.";
/** The folder's own .gitignore. */
export const IGNORE_APPLICATIONS = `${WHY_IGNORED}\n*\n`;

export const isApplicationFile = (name: string) =>
  !name.startsWith(".") && ["yaml", "yml", "json"].includes(extensionOf(name));

/**
 * The real paths of the folder, and of applications that are symlinks out of it. Empty if it has no
 * application, since an owner's projects or demos may be in a folder of that name.
 */
export function applicationPaths(root: string): string[] {
  const listing = new FolderListing(root);
  const folder = listing.findFolder(APPLICATIONS_FOLDER);
  if (!folder) return [];
  const names = listing.namesIn(folder).filter(isApplicationFile);
  const files = names.flatMap((name) => listing.file(`${folder}/${name}`)?.name ?? []);
  return names[0] ? [folder, ...files.filter((name) => !containsPath(folder, name))] : [];
}
