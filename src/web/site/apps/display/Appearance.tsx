import { useLayoutEffect } from "react";
import { useShell } from "../../runtime/context";
import { createStore, useStore } from "../../runtime/store";
import type { AppearanceProps } from "../../ui/appKit/contract";
import { applySkin, DESKTOP_WALLPAPERS, preferencesOf } from "./preferences";
import { ScreenSaver } from "./ScreenSaver";
import { useSaverTimer } from "./useSaverTimer";

const screen = createStore({ hasSaver: false });

export const startSaver = () => screen.set({ hasSaver: true });
const endSaver = () => screen.set({ hasSaver: false });

export function Appearance({ onWallpaper, allowsSaver }: AppearanceProps) {
  const preferences = useStore(preferencesOf(useShell().base));
  const { wallpaper, skin, saver } = preferences;
  const { hasSaver } = useStore(screen);
  useLayoutEffect(() => applySkin(document.documentElement, skin), [skin]);
  useLayoutEffect(
    () => onWallpaper(wallpaper && DESKTOP_WALLPAPERS[wallpaper]),
    [wallpaper, onWallpaper],
  );
  useLayoutEffect(() => endSaver, []);
  useSaverTimer(preferences, allowsSaver && !hasSaver, startSaver);
  return hasSaver && saver && <ScreenSaver saver={saver} onEnd={endSaver} />;
}
