import type { PageLink } from "../diary/diary";
import type { Demo } from "../embeds/embed";
import { PATHS } from "../pages/routes";
import type { SiteSkin } from "../site/skins";
import type { AppName, Program, WindowSpec } from "./apps";

export type WindowKind = Program | "portfolio" | "media";

export type WindowSpecs = Record<WindowKind, WindowSpec>;

export interface Size {
  width: number;
  height: number;
}

/** A project's icon on the desktop, in CSS px. Keep in sync with ProjectIcon.module.css. */
export const PROJECT_ICON: Size = { width: 112, height: 70 };

export const WELCOME_PATH = "/welcome";
export const VCARD_PATH = "/contact.vcf";

/** The windowed desktop, which the `desktop` setting turns on. */
export interface DesktopSettings {
  apps: AppName[];
  /** The projects' own programs, if there are any. */
  demos?: Demo[];
  /** The URL of each project's icon, in the order of `projectsOf`. The build sets it. */
  projectIcons?: string[];
}

/** The windowed desktop's part of the `Shell`. */
export interface DesktopShell extends Omit<DesktopSettings, "projectIcons"> {
  skin: SiteSkin;
  phoneApps: AppName[];
  windows: WindowSpecs;
  home: { title: string; description: string };
  /** The featured projects, by their paths in the file tree. */
  shortcuts: (PageLink & { icon?: string })[];
}

export function programsOf({ apps, demos }: DesktopSettings): Program[] {
  return [...apps, "viewer", ...(demos ? (["run"] as const) : [])];
}

/** These have a window for each file or demo. Every other kind has a single window. */
export const hasManyWindows = (kind: WindowKind) => kind === "viewer" || kind === "run";

export const chunkOf = (program: Program) => `${program}App` as const;

/** An app's URL path. The fragment names the file or folder to open, if any. */
export function programUrl(program: Program, file = ""): string {
  return `${PATHS.home}/${program}${file && `#${encodeURI(file)}`}`;
}

export function programTitle(label: string, homeTitle: string): string {
  return `${label} · ${homeTitle}`;
}
