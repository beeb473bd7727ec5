import type { AppName } from "../../../../model/desktop/apps";
import { ICONS, type IconName } from "../icons";
import { IconImage, type IconSize } from "../pictures/SafeImage";
import desktop from "./art/desktop.svg";
import files from "./art/files.svg";
import project from "./art/project.svg";

const APP_ICONS = import.meta.glob<string>("../../apps/*/icon.svg", {
  eager: true,
  import: "default",
});
const URLS: Record<string, string> = { ...ICONS, desktop, project };

/** The named views of the sprite `files.svg`. */
type FileIcon =
  | "back"
  | "forward"
  | "up"
  | "search"
  | "thumbnails"
  | "details"
  | "text"
  | "picture"
  | "song"
  | "posts"
  | "photos"
  | "songs"
  | "projects"
  | "send"
  | "copy"
  | "save"
  | "zoom";

export type AppIconName = AppName | FileIcon | IconName | "desktop" | "project";

export function AppIcon({ name, size }: { name: AppIconName; size: IconSize }) {
  const src = APP_ICONS[`../../apps/${name}/icon.svg`] ?? URLS[name] ?? `${files}#${name}`;
  return <IconImage key={name} src={src} size={size} />;
}
