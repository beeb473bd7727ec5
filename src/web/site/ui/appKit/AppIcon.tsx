import type { AppName } from "../../../../model/desktop/apps";
import { ICONS, type IconName } from "../icons";
import { IconImage, type IconSize } from "../pictures/SafeImage";
import styles from "./AppIcon.module.css";
import desktop from "./art/desktop.svg";
import files from "./art/files.svg";

const APP_ICONS = import.meta.glob<string>("../../apps/*/icon.svg", {
  eager: true,
  import: "default",
});
const URLS: Record<string, string> = { ...ICONS, desktop, run: desktop };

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

export type AppIconName = AppName | FileIcon | IconName | "desktop" | "run";

interface AppIconProps {
  name: AppIconName;
  /** The URL of a project's own icon, which replaces the named one. */
  own?: string;
  size: IconSize;
}

export function AppIcon({ name, own, size }: AppIconProps) {
  // A demo's icon is a disc, which has no frame.
  const frame = name === "run" ? undefined : styles.own;
  if (own) return <IconImage key={own} src={own} size={size} className={frame} />;
  const src = APP_ICONS[`../../apps/${name}/icon.svg`] ?? URLS[name] ?? `${files}#${name}`;
  return <IconImage key={name} src={src} size={size} />;
}
