import { programUrl } from "../../../../model/desktop/desktop";
import { PROJECTS_FOLDER, RESUME_FILE } from "../../../../model/desktop/fileTree";
import { PATHS, tabPath } from "../../../../model/pages/routes";
import { useShell, useWords } from "../../runtime/context";
import type { AppIconName } from "../../ui/appKit/AppIcon";
import { fileUrl } from "../../ui/appKit/openFile";

export interface Shortcut {
  address: string;
  label: string;
  lang?: string;
  icon: AppIconName;
  /** Tells projects apart, which share an icon. */
  tint?: number;
  /** Where it leads without script, if elsewhere. */
  plainAddress?: string;
}

/** What the desktop's icons and the start menu lead to. */
export function useShortcuts() {
  const words = { ...useWords("appNames"), ...useWords("labels"), ...useWords("navigation") };
  const shell = useShell();
  const { apps = [], shortcuts = [] } = shell.desktop ?? {};
  const projectsTab = tabPath("project");
  const portfolio: Shortcut = { address: PATHS.portfolio, label: words.portfolio, icon: "browser" };
  const resume: Shortcut = {
    address: programUrl("viewer", RESUME_FILE),
    label: words.resume,
    icon: "document",
    plainAddress: shell.resumePath,
  };
  const folder: Shortcut = {
    address: fileUrl({ kind: "folder", path: PROJECTS_FOLDER, page: projectsTab }, shell),
    label: words.projects,
    icon: "folder",
    plainAddress: projectsTab,
  };
  return {
    portfolio,
    resume,
    folders: shortcuts.length > 0 ? [folder] : [],
    projects: shortcuts.map(
      ({ path, title, lang }, tint): Shortcut => ({
        address: programUrl("viewer", path),
        label: title,
        lang,
        icon: "project",
        tint,
        plainAddress: projectsTab,
      }),
    ),
    apps: apps.map(
      (app): Shortcut => ({ address: programUrl(app), label: words[`${app}App`], icon: app }),
    ),
  };
}
