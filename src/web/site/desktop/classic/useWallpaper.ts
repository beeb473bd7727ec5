import { useShell } from "../../runtime/context";
import { ownSources } from "../../ui/pictures/sources";
import hills from "../../ui/pictures/wallpaper.avif";

/** The one that the visitor chose, or else the site's. */
export function useWallpaper(chosen?: string) {
  const shell = useShell();
  const src = chosen ?? shell.wallpaper ?? hills;
  return { src, sources: ownSources(shell, src, [1440, 100, 1.6]) };
}
