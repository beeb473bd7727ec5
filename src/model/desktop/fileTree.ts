// The one tree of files that every app reads. The build derives it from the site.

import type { Picture } from "../site/picture";
import type { DocumentNode } from "../text/document";

export type FileKind = "folder" | "document" | "picture" | "pdf" | "song";

export interface FileNode {
  /** One step of its path, such as "soft-shadows.md". */
  name: string;
  title: string;
  lang?: string;
  kind: FileKind;
  /** A file's number, which names its `FileText`. */
  id?: number;
  children?: FileNode[];
  /** The page of the portfolio that shows the same thing. */
  page?: string;
  /** As "2024-06-30". */
  date?: string;
  /** In bytes. */
  size?: number;
  /** A project's technologies, a post's tags or a song's genre. */
  tags?: string;
  tagsLang?: string;
  /** A picture itself, or a document's cover. */
  picture?: Picture;
  /** A song's place in the playlist. */
  song?: number;
}

/** What `cat` prints of a file, and what a search looks through. */
export interface FileText extends Pick<FileNode, "title" | "lang" | "kind" | "song"> {
  path: string;
  lines: string[];
  /** What the viewer shows of a document. */
  body?: DocumentNode[];
  /** Set when the document of the file's page follows the body. */
  hasDocument?: true;
}

/** Relative to the site's data folder. */
export const TREE_FILES = {
  tree: "files/tree.json",
  text: (id: number) => `files/${id}.json`,
};

export const RESUME_FILE = "/resume.pdf";
export const ABOUT_FILE = "/about.md";
export const PROJECTS_FOLDER = "/projects";

export const stepsOf = (path: string) => path.split("/").filter(Boolean);
export const childPath = (folder: string, name: string) =>
  `/${[...stepsOf(folder), name].join("/")}`;
export const parentOf = (path: string) => `/${stepsOf(path).slice(0, -1).join("/")}`;

/** A path as it is typed in `folder`: relative, with dots or ~, or with the backslashes of Windows. */
export function resolvePath(folder: string, typed: string): string {
  const path = typed.replaceAll("\\", "/").replace(/^(~|[a-z]:)(?=\/|$)/i, "/");
  const steps = path.startsWith("/") ? [] : stepsOf(folder);
  for (const step of stepsOf(path)) {
    if (step === "..") steps.pop();
    // Every name is in lower case, and a phone's keyboard may capitalise.
    else if (step !== ".") steps.push(step.normalize().toLowerCase());
  }
  return `/${steps.join("/")}`;
}

export function nodeAt(root: FileNode, path: string): FileNode | undefined {
  return stepsOf(path).reduce<FileNode | undefined>(
    (folder, step) => folder?.children?.find(({ name }) => name === step),
    root,
  );
}

export interface Located {
  path: string;
  node: FileNode;
}

/** The file or folder that a path names, as it is typed in `folder`. */
export function findTyped(root: FileNode, folder: string, typed: string): Located | undefined {
  const path = resolvePath(folder, typed);
  const node = nodeAt(root, path);
  return node && { path, node };
}

export function childrenOf({ path, node }: Located): Located[] {
  return (node.children ?? []).map((child) => ({ path: childPath(path, child.name), node: child }));
}

/** A file itself, or every file below a folder. */
export function filesIn(place: Located): Located[] {
  return place.node.children ? childrenOf(place).flatMap(filesIn) : [place];
}
