// Synchronous, because a thousand small files take several times as long through the thread pool.

import {
  closeSync,
  type Dirent,
  openSync,
  readdirSync,
  readFileSync,
  readSync,
  realpathSync,
  statSync,
} from "node:fs";
import { isAbsolute, join, posix, relative, sep } from "node:path";
import { foldFileName, type ListedFile, RECORD_FILE } from "../../model/build/files";
import { type Diagnostic, PlainError } from "../../model/build/problems";
import { memoizeText } from "../../model/memoize";
import { groupBy } from "../../model/pages/paging";
import { APPLICATIONS_FOLDER } from "./fileNames";

const MAX_WALKED_ENTRIES = 50_000;

const stepsOf = memoizeText((path) =>
  posix
    .normalize(path.replaceAll("\\", "/"))
    .split("/")
    .filter((step) => step !== "" && step !== "."),
);

export const stemOf = (name: string) => posix.parse(name).name.normalize();

export function unfollowedLink(file: string): Diagnostic {
  const message = "This link leads to a folder or out of the site folder, so it is not followed.";
  return { severity: "warning", file, message };
}

export const applicationsError = (name: string) =>
  new PlainError(
    `"${name}" would publish your applications, which tell where you applied. Keep what is public apart from the folder "${APPLICATIONS_FOLDER}".`,
  );

export interface WalkOptions {
  admits?(name: string, path: string): boolean;
  onLink?(name: string): void;
  /** Whether to follow a symlink to a file, given the target's path in the site folder. */
  follows?(real: string): boolean;
}

export const containsPath = (folder: string, name: string) =>
  folder === "." || name === folder || name.startsWith(`${folder}/`);

/** The ancestor folders of a path, from its parent up to ".". */
export function ancestorsOf(name: string): string[] {
  const parent = posix.dirname(name);
  return parent === name ? [] : [parent, ...ancestorsOf(parent)];
}

const isVisible = (name: string) => !name.startsWith(".") && name !== "node_modules";

/** One build's access to the site folder. Paths are relative to it, and can never escape it. */
export class FolderListing {
  private readonly folders = new Map<string, Map<string, Dirent[]>>();

  /** What is at or under a path of `applications` is treated as absent. */
  constructor(
    readonly root: string,
    readonly applications: string[] = [],
  ) {}

  private isApplication(name: string): boolean {
    return this.applications.some((one) => containsPath(one, name));
  }

  /** Resolves symlinks. Undefined if the target is missing or outside the site folder. */
  private realPathOf(name: string): string | undefined {
    try {
      const inside = relative(this.root, realpathSync.native(join(this.root, name)));
      const steps = inside.split(sep);
      return steps[0] === ".." || isAbsolute(inside) ? undefined : steps.join("/") || ".";
    } catch {
      return undefined;
    }
  }

  /** Keyed by case-folded name, so that a path that works on Windows or macOS works on Linux. */
  private entriesOf(folder: string): Map<string, Dirent[]> {
    let entries = this.folders.get(folder);
    if (!entries) {
      const found = readdirSync(join(this.root, folder), { withFileTypes: true });
      found.sort((a, b) => (a.name < b.name ? -1 : 1));
      entries = groupBy(found, ({ name }) => [foldFileName(name)]);
      this.folders.set(folder, entries);
    }
    return entries;
  }

  private locate(written: string): { name: string; isFolder: boolean } | undefined {
    let found = { name: ".", isFolder: true };
    for (const step of stepsOf(written)) {
      const alike = (found.isFolder && this.entriesOf(found.name).get(foldFileName(step))) || [];
      const entry = alike.find(({ name }) => name === step) ?? alike[0];
      if (!entry) return undefined;
      const listed = found.name === "." ? entry.name : `${found.name}/${entry.name}`;
      const name = entry.isSymbolicLink() ? this.realPathOf(listed) : listed;
      if (name === undefined) return undefined;
      const kind = entry.isSymbolicLink() ? statSync(join(this.root, name)) : entry;
      found = { name, isFolder: kind.isDirectory() };
    }
    return found;
  }

  private fileAt(name: string): ListedFile | undefined {
    if (this.isApplication(name)) return undefined;
    const path = join(this.root, name);
    const stats = statSync(path, { throwIfNoEntry: false });
    if (!stats?.isFile()) return undefined;
    const stamp = [name, stats.size, stats.mtimeMs, stats.ctimeMs].join(" ");
    return { name, size: stats.size, stamp, read: () => readFileSync(path) };
  }

  file(written: string): ListedFile | undefined {
    try {
      const found = this.locate(written);
      return found && this.fileAt(found.name);
    } catch {
      // An ancestor folder is unreadable. The caller reports the file as missing.
      return undefined;
    }
  }

  head({ name }: ListedFile, length: number): Buffer {
    const [bytes, handle] = [Buffer.alloc(length), openSync(join(this.root, name), "r")];
    try {
      return bytes.subarray(0, readSync(handle, bytes));
    } finally {
      closeSync(handle);
    }
  }

  has(written: string): boolean {
    return this.locate(written) !== undefined;
  }

  findFolder(written: string): string | undefined {
    const found = this.locate(written);
    return found?.isFolder ? found.name : undefined;
  }

  namesIn(folder: string): string[] {
    return [...this.entriesOf(folder).values()].flat().map(({ name }) => name);
  }

  filesIn(folder: string): ListedFile[] {
    return this.namesIn(folder).flatMap((name) => this.file(posix.join(folder, name)) ?? []);
  }

  /** The real path of a folder that a setting names. Throws a PlainError if there is none. */
  folder(written: string): string {
    const inside = isAbsolute(written) ? relative(this.root, written) : written;
    const found = this.locate(inside);
    if (found && this.isApplication(found.name)) throw applicationsError(written);
    if (found?.isFolder) return found.name;
    if (found) throw new PlainError(`"${written}" is a file. Name a folder.`);
    const hint = "Make it, or correct the name. A folder outside the site folder is not read.";
    throw new PlainError(`There is no folder "${written}" in the site folder. ${hint}`);
  }

  /** Lists the files under a folder recursively, skipping the output of earlier builds. */
  walk(start: string, options: WalkOptions = {}): ListedFile[] {
    const { admits = isVisible, follows = () => true, onLink } = options;
    const files: ListedFile[] = [];
    let seen = 0;
    const visit = (folder: string) => {
      const entries = this.entriesOf(folder);
      if (entries.has(RECORD_FILE) && !admits(RECORD_FILE, posix.join(folder, RECORD_FILE))) return;
      seen += entries.size;
      if (seen > MAX_WALKED_ENTRIES) {
        const limit = MAX_WALKED_ENTRIES.toLocaleString("en");
        throw new PlainError(`"${start}" holds more than ${limit} files. Name a smaller folder.`);
      }
      for (const entry of [...entries.values()].flat()) {
        const name = posix.join(folder, entry.name);
        if (!admits(entry.name, name)) continue;
        const real = entry.isSymbolicLink() ? this.realPathOf(name) : name;
        if (real !== undefined && this.isApplication(real)) continue;
        const isFollowed = real !== undefined && (real === name || follows(real));
        const file = isFollowed && !entry.isDirectory() && this.fileAt(name);
        if (file) files.push(real === name ? file : { ...file, target: real });
        else if (entry.isDirectory()) visit(name);
        else if (entry.isSymbolicLink()) onLink?.(name);
      }
    };
    visit(start);
    return files;
  }
}
