import { type FileKind, stepsOf } from "../../../../model/desktop/fileTree";
import { oneOf } from "../../runtime/storage";
import type { AppIconName } from "./AppIcon";

/** A path tells what a file is, so a window has its icon before the tree has come. */
export function iconOfFile(path: string, kind?: FileKind): AppIconName {
  const [first, second] = stepsOf(path);
  const top = oneOf(["projects", "posts", "photos", "songs"], first);
  if (kind === "folder") return !first ? "explorer" : (!second && top) || "folder";
  if (path.endsWith(".pdf")) return "document";
  return ({ projects: "project", posts: "text", photos: "picture", songs: "song" } as const)[
    top ?? "posts"
  ];
}
