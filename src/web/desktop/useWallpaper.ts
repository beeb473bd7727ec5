import { useShell } from "../runtime/context";
import hills from "./wallpaper.avif";

export function useWallpaper(): string {
  return useShell().wallpaper ?? hills;
}
