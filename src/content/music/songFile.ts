import { extensionOf, type OwnerFile } from "../../model/build/files";

const SAME_CONTAINER = [
  ["mp4", "m4a", "m4v", "m4b", "mov", "3gp"],
  ["ogg", "oga", "ogv", "opus", "ogx"],
  ["webm", "weba", "mkv"],
];

/** Catches a failed download or a renamed file at build time, before a visitor does. */
export async function songFileProblem({ name, bytes }: OwnerFile): Promise<string | undefined> {
  const hint = "Export or download it again.";
  if (bytes.length === 0) return `"${name}" is empty, so it will not play. ${hint}`;
  const { fileTypeFromBuffer } = await import("file-type");
  const [named, found] = [extensionOf(name), await fileTypeFromBuffer(bytes)];
  if (!found) return `"${name}" does not begin as ${named} files do, so it may not play. ${hint}`;
  const isAsNamed =
    found.ext === named ||
    SAME_CONTAINER.some((set) => set.includes(named) && set.includes(found.ext));
  return isAsNamed
    ? undefined
    : `"${name}" holds ${found.ext}, not ${named}, so it may not play. ${hint}`;
}
