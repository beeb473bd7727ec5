import { useShell } from "../../runtime/context";
import hills from "../../ui/parts/wallpaper.avif";

export function useWallpaper(): string {
  return useShell().wallpaper ?? hills;
}
