import { useWords } from "../../../runtime/context";
import type { AppIconName } from "../../../ui/appKit/AppIcon";
import { iconOfFile } from "../../../ui/appKit/fileIcons";
import type { WindowState } from "./windows";
import { fileAt } from "./windowUrls";

export function useTitleOf(): (window: WindowState) => string {
  const words = useWords("appNames", "labels");
  return ({ kind, title }) =>
    title ?? (kind === "portfolio" || kind === "media" ? words.portfolio : words[`${kind}App`]);
}

export function iconOf({ kind, url, icon }: WindowState): { name: AppIconName; own?: string } {
  if (kind === "viewer") return { name: iconOfFile(fileAt(url) ?? ""), own: icon };
  return { name: kind === "portfolio" ? "book" : kind === "media" ? "player" : kind, own: icon };
}
