import { programUrl } from "../../../../model/desktop/desktop";
import { PROJECTS_FOLDER, RESUME_FILE } from "../../../../model/desktop/fileTree";
import { fill } from "../../../../model/i18n/fill";
import { PATHS, tabPath } from "../../../../model/pages/routes";
import { useShell, useWords } from "../../runtime/context";
import type { AppIconName } from "../../ui/appKit/AppIcon";
import { fileUrl } from "../../ui/appKit/openFile";

export interface Shortcut {
  url: string;
  label: string;
  lang?: string;
  icon: AppIconName;
  /** The URL of a project's own icon. */
  ownIcon?: string;
  /** The link target when scripts are off, if it differs from `url`. */
  noScriptUrl?: string;
}

/** The shortcuts for the desktop icons and the start menu. */
export function useShortcuts() {
  const words = useWords("appNames", "labels", "navigation", "runLabel");
  const shell = useShell();
  const { apps = [], shortcuts = [], demos = [] } = shell.desktop ?? {};
  const projectsTab = tabPath("project");
  const portfolio: Shortcut = { url: PATHS.portfolio, label: words.portfolio, icon: "browser" };
  const resume: Shortcut = {
    url: programUrl("viewer", RESUME_FILE),
    label: words.resume,
    icon: "document",
    noScriptUrl: shell.resumePath,
  };
  const folder: Shortcut = {
    url: fileUrl({ kind: "folder", path: PROJECTS_FOLDER, page: projectsTab }, shell),
    label: words.projects,
    icon: "folder",
    noScriptUrl: projectsTab,
  };
  return {
    portfolio,
    resume,
    folders: shortcuts.length > 0 ? [folder] : [],
    projects: shortcuts.map(
      ({ path, title, lang, icon }): Shortcut => ({
        url: programUrl("viewer", path),
        label: title,
        lang,
        icon: "text",
        ownIcon: icon,
        noScriptUrl: projectsTab,
      }),
    ),
    demos: demos.map(
      ({ id, title, icon, src }): Shortcut => ({
        url: programUrl("run", id),
        label: fill(words.runProject, { title }),
        icon: "run",
        ownIcon: icon,
        noScriptUrl: src,
      }),
    ),
    apps: apps.map(
      (app): Shortcut => ({ url: programUrl(app), label: words[`${app}App`], icon: app }),
    ),
  };
}
