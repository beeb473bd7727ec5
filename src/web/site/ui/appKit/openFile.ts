import { programUrl } from "../../../../model/desktop/desktop";
import type { FileNode } from "../../../../model/desktop/fileTree";
import { PATHS } from "../../../../model/pages/routes";
import type { Shell } from "../../../../model/site/shell";
import type { Desk } from "./contract";

export type Openable = Pick<FileNode, "kind" | "song" | "page"> & { path: string };

/** The URL that opens a file. Without the explorer or player app, it is a portfolio page. */
export function fileUrl({ kind, path, page }: Openable, { desktop }: Shell): string {
  const app = kind === "folder" ? "explorer" : kind === "song" ? "player" : undefined;
  if (!app) return programUrl("viewer", path);
  if (!desktop?.apps.includes(app)) return page ?? PATHS.portfolio;
  return programUrl(app, kind === "folder" ? path : "");
}

export function openFile(file: Openable, shell: Shell, desk: Desk): void {
  if (file.song !== undefined) desk.playSong(file.song);
  desk.go(fileUrl(file, shell));
}
