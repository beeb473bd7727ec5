import { useWords } from "../../runtime/context";
import { ICONS, type IconName } from "../icons";
import { Picture } from "../pictures/Picture";
import sizes from "../pictures/Picture.module.css";
import apps from "./art/apps.svg";
import files from "./art/files.svg";

// Each of the two files is a sprite, whose icons are its named views.
const APP_ICONS = [
  "explorer",
  "terminal",
  "player",
  "mines",
  "display",
  "project",
  "desktop",
] as const;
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

export type AppIconName = (typeof APP_ICONS)[number] | FileIcon | IconName;

const SIZES = { 16: sizes.size16, 24: sizes.size24, 32: sizes.size32, 48: sizes.size48 };

function sourceOf(name: AppIconName): string {
  if (name in ICONS) return ICONS[name as IconName];
  return `${APP_ICONS.some((one) => one === name) ? apps : files}#${name}`;
}

export function AppIcon({ name, size }: { name: AppIconName; size: keyof typeof SIZES }) {
  const { iconFailed } = useWords("common");
  return (
    <Picture key={name} src={sourceOf(name)} alt="" fallback={iconFailed} className={SIZES[size]} />
  );
}
