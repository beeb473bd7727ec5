import { useShell } from "../../runtime/context";
import hills from "../../ui/pictures/wallpaper.avif";

export function useWallpaper(): string {
  return useShell().wallpaper ?? hills;
}
