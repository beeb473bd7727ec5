import type { PageLink } from "../diary/diary";
import { PATHS } from "../pages/routes";
import type { SiteSkin } from "../site/skins";

export const APP_NAMES = ["explorer", "terminal", "player", "mail", "mines", "display"] as const;
export type AppName = (typeof APP_NAMES)[number];

/** The viewer is on every working desktop. It has no icon: files open in it. */
export type Program = AppName | "viewer";
export type WindowKind = Program | "portfolio" | "media";

/** A phone has no wallpaper or screen saver to try. */
export const suitsPhone = (app: AppName) => app !== "display";

export const WELCOME_PATH = "/welcome";
export const VCARD_PATH = "/contact.vcf";

/** The working desktop, which the `desktop` setting switches on. */
export interface Desktop {
  apps: AppName[];
  /** The owner's photo, small enough for the desktop's first paint. */
  thumbnail?: string;
}

/** What every page carries of it. */
export interface DesktopShell extends Desktop {
  skin: SiteSkin;
  home: { title: string; description: string };
  /** The featured projects, by their paths in the file tree. */
  shortcuts: PageLink[];
}

export const programsOf = (apps: AppName[] = []): Program[] => [...apps, "viewer"];

export const chunkOf = (program: Program) => `${program}App` as const;

/** With a path in the file tree, the address shows that file or folder. */
export function addressOfProgram(program: Program, file = ""): string {
  return `${PATHS.home}/${program}${file && `#${encodeURI(file)}`}`;
}

export function programTitle(label: string, homeTitle: string): string {
  return `${label} · ${homeTitle}`;
}
