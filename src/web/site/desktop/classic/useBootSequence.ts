import { useCallback, useEffect } from "react";
import { PATHS } from "../../../../model/pages/routes";
import { useRuntime, useUrl } from "../../runtime/context";
import { useAnyInput } from "./useAnyInput";
import { useWallpaper } from "./useWallpaper";

const SKIP_KEYS = ["Enter", " ", "Escape"];
/** The wallpaper goes first. The desktop's code follows after this, or when the pointer comes. */
const PREFETCH_DELAY_MS = 1500;

/** Goes on to the desktop after the boot's delay, or on a click or a key. Returns the desktop's prefetch. */
export function useBootSequence(): () => void {
  const {
    shell: { bootDelayMs },
    navigation,
  } = useRuntime();
  // Replacing, or Back would lead into another boot and straight forward again.
  const finish = useCallback(() => navigation?.go(PATHS.home, { replace: true }), [navigation]);
  const prefetch = useCallback(() => navigation?.prefetch(PATHS.home), [navigation]);
  const wallpaper = useUrl(useWallpaper());

  useAnyInput((key) => SKIP_KEYS.includes(key), finish);
  useEffect(() => {
    // Fetched now, so that the desktop appears with its wallpaper in place.
    new Image().src = wallpaper;
    // A link that the visitor has just followed must not be overtaken.
    const timer = setTimeout(() => navigation?.isMoving() || finish(), bootDelayMs);
    return () => clearTimeout(timer);
  }, [navigation, finish, bootDelayMs, wallpaper]);

  useEffect(() => {
    const timer = setTimeout(prefetch, Math.min(bootDelayMs / 2, PREFETCH_DELAY_MS));
    return () => clearTimeout(timer);
  }, [prefetch, bootDelayMs]);
  return prefetch;
}
