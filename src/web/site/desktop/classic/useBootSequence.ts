import { useCallback, useEffect } from "react";
import { PATHS } from "../../../../model/pages/routes";
import { useRuntime, useUrl } from "../../runtime/context";
import { prefetchImage } from "../../ui/pictures/sources";
import { useAnyInput } from "./useAnyInput";
import { useWallpaper } from "./useWallpaper";

const SKIP_KEYS = ["Enter", " ", "Escape"];
/** The wallpaper loads first. The desktop is prefetched after this delay, or on hover. */
const PREFETCH_DELAY_MS = 1500;

/** Navigates to the desktop after a delay, a click or a key. Returns a function to prefetch it. */
export function useBootSequence(): () => void {
  const {
    shell: { bootDelayMs },
    navigation,
  } = useRuntime();
  // Replace the history entry, or Back would boot again and return straight to the desktop.
  const finish = useCallback(() => navigation?.go(PATHS.home, { replace: true }), [navigation]);
  const prefetch = useCallback(() => navigation?.prefetch(PATHS.home), [navigation]);
  const { src, sources: { srcSet, sizes } = {} } = useWallpaper();
  const url = useUrl(src);

  useAnyInput((key) => SKIP_KEYS.includes(key), finish);
  // Fetched now, so that the desktop appears with its wallpaper in place.
  useEffect(() => prefetchImage(url, { srcSet, sizes }), [url, srcSet, sizes]);
  useEffect(() => {
    // Do not interrupt a navigation that the visitor has started.
    const timer = setTimeout(() => navigation?.isNavigating() || finish(), bootDelayMs);
    return () => clearTimeout(timer);
  }, [navigation, finish, bootDelayMs]);

  useEffect(() => {
    const timer = setTimeout(prefetch, Math.min(bootDelayMs / 2, PREFETCH_DELAY_MS));
    return () => clearTimeout(timer);
  }, [prefetch, bootDelayMs]);
  return prefetch;
}
