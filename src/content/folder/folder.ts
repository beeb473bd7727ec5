import { existsSync, realpathSync } from "node:fs";
import { readdir, readFile, realpath, stat } from "node:fs/promises";
import { basename, dirname, isAbsolute, join, relative, resolve, sep } from "node:path";
import { foldFileName, type OwnerFile } from "../../model/build/files";
import { codeOf, messageOf, PlainError } from "../../model/build/problems";
import { applicationPaths } from "../applications/applicationFiles";
import { applicationsError, containsPath } from "./listing";

export const MEGABYTE = 1024 * 1024;

export class MissingFileError extends PlainError {}

export interface SiteFolder {
  /** The absolute path, with symlinks resolved. */
  root: string;
  /** The names of its direct children. */
  names: string[];
  /** The paths that hold applications. Only `applications/readApplications.ts` may read them. */
  applications: string[];
  /** The direct children that match one of these lower-case names, ignoring case. */
  find(...names: string[]): string[];
  contains(path: string): boolean;
  /** Throws a PlainError when the file is missing, too large or outside the folder. */
  read(name: string, maxMegabytes: number): Promise<OwnerFile>;
}

/** Like `realpathSync`, but the path need not exist yet. */
export function realPathOf(path: string): string {
  if (existsSync(path)) return realpathSync.native(path);
  return join(realPathOf(dirname(path)), basename(path));
}

/** A path that works on Windows or macOS should also work on a Linux build machine. */
async function resolveIgnoringCase(root: string, inside: string): Promise<string> {
  let path = root;
  for (const step of inside.split(sep)) {
    const alike = (await readdir(path)).filter((name) => foldFileName(name) === foldFileName(step));
    if (alike.length > 1 && !alike.includes(step)) {
      throw new PlainError(`"${step}" could be ${alike.join(" or ")}. Write one exactly.`);
    }
    path = join(path, (alike.length === 1 && alike[0]) || step);
  }
  return path;
}

export async function openFolder(directory: string): Promise<SiteFolder> {
  const root = await realpath(directory);
  const listing = (await readdir(root)).sort();
  const applications = applicationPaths(root);

  function pathInside(name: string, path: string): string {
    const inside = relative(root, path);
    if (inside.split(sep)[0] !== ".." && !isAbsolute(inside)) return inside;
    throw new PlainError(`"${name}" is outside the site folder. Move the file into it.`);
  }

  async function read(name: string, maxMegabytes: number): Promise<OwnerFile> {
    const named = pathInside(name, resolve(root, name.replaceAll("\\", "/")));
    const path = await realpath(await resolveIgnoringCase(root, named));
    const inside = pathInside(name, path).split(sep).join("/");
    if (applications.some((one) => containsPath(one, inside))) throw applicationsError(name);
    const stats = await stat(path);
    if (!stats.isFile()) throw new PlainError(`"${name}" is not a file. Name a file.`);
    if (stats.size > maxMegabytes * MEGABYTE) {
      const hint = "Use a smaller file.";
      throw new PlainError(`"${name}" is larger than the limit of ${maxMegabytes} MB. ${hint}`);
    }
    return { name, bytes: await readFile(path) };
  }

  return {
    root,
    names: listing,
    applications,
    find: (...names) => listing.filter((name) => names.includes(foldFileName(name))),
    contains: (path) => path.startsWith(root + sep),
    read: (name, maxMegabytes) =>
      read(name, maxMegabytes).catch((error: unknown) => {
        if (error instanceof PlainError) throw error;
        if (codeOf(error) !== "ENOENT" && codeOf(error) !== "ENOTDIR") {
          throw new PlainError(`"${name}" cannot be read: ${messageOf(error)}`);
        }
        const hint = "Put it there, or correct the name.";
        throw new MissingFileError(`There is no file "${name}" in the site folder. ${hint}`);
      }),
  };
}
