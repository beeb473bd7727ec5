import { type ReactNode, useLayoutEffect, useRef, useState } from "react";
import { RuntimeContext, useRuntime, useView, useWords } from "../../runtime/context";
import { useStore } from "../../runtime/store";
import type { Desk } from "../../ui/appKit/contract";
import { classes } from "../../ui/classes";
import { Printout } from "../../ui/resume/Printout";
import desktop from "../classic/Desktop.module.css";
import { Frame } from "./frames/Frame";
import { type Media, MediaFrame, useMediaWindow } from "./frames/MediaFrame";
import { Surface } from "./icons/Surface";
import { MenuSlot } from "./menus/MenuSlot";
import { createDesk } from "./state/createDesk";
import { useDeskStart } from "./state/useDeskStart";
import { MAX_WINDOWS, shownWindows, windowOf } from "./state/windows";
import { Taskbar } from "./taskbar/Taskbar";
import { VisitorsAppearance } from "./VisitorsAppearance";
import styles from "./Workspace.module.css";

interface WorkspaceProps {
  media: Media;
  playSong: Desk["playSong"];
  /** Music controls: `music` and `speaker` go in the tray, and `corner` is for phones. */
  music: ReactNode;
  speaker: ReactNode;
  corner: ReactNode;
}

/** The windowed desktop. On a phone it shows only the window that the URL names. */
export function Workspace({ media, playSong, music, speaker, corner }: WorkspaceProps) {
  const [runtime, words] = [useRuntime(), useWords("appNames")];
  const [desk] = useState(() => createDesk(runtime, words, playSong));
  const { page, resume, layout } = useView();
  const state = useStore(desk.store);
  const area = useRef<HTMLElement>(null);
  const [wallpaper, setWallpaper] = useState<string>();
  useDeskStart(desk, area);
  useMediaWindow(desk, media);

  const shown = shownWindows(state);
  const isNarrow = layout === "mobile";
  const isMeasured = state.area.width > 0;
  /** The index of the frontmost maximized window, which covers everything behind it. */
  const coverIndex = shown.findLastIndex(({ isMaximized }) => isMaximized);
  // Mount the surface only once it is uncovered, so that a hidden wallpaper is not fetched.
  const [hasSurface, setHasSurface] = useState(coverIndex < 0);
  if (!hasSurface && coverIndex < 0) setHasSurface(true);

  // When no window is active, move focus to the last one's taskbar button, or to the desktop.
  const wasActive = useRef(state.active);
  useLayoutEffect(() => {
    const isLost =
      document.activeElement?.closest("[data-window]") || document.activeElement === document.body;
    if (!state.active && isLost && !desk.isFirstView()) {
      const task = document.querySelector<HTMLElement>(`[data-task="${wasActive.current}"]`);
      (task ?? area.current?.querySelector<HTMLElement>("a[data-focus-fallback]"))?.focus({
        preventScroll: true,
      });
    }
    wasActive.current = state.active;
  }, [desk, state.active]);

  const frames = state.windows.map((window) => {
    const { id, kind } = window;
    const isActive = id === state.active;
    const isOnTop = kind === "media" && media.isPlaying;
    const zIndex = isOnTop ? MAX_WINDOWS + 1 : state.stack.indexOf(id) + 1;
    const props = { desk, window, isActive, zIndex: isMeasured ? zIndex : undefined };
    if (kind === "media")
      return media.element && <MediaFrame key={id} element={media.element} {...props} />;
    const isVisible = shown.indexOf(window) >= Math.max(coverIndex, 0);
    return (isActive || !isNarrow) && <Frame key={id} isVisible={isVisible} {...props} />;
  });

  const activeKind = windowOf(state, state.active)?.kind;
  return (
    <RuntimeContext value={desk.runtime}>
      <div className={classes(desktop.desktop, styles.workspace)}>
        <main ref={area} className={styles.area}>
          {!page.tabLabel && <h1 className={desktop.visuallyHidden}>{page.title}</h1>}
          {hasSurface && (
            <Surface desk={desk} area={state.area} isCovered={coverIndex >= 0} chosen={wallpaper} />
          )}
          {frames}
          <MenuSlot desk={desk} isNarrow={isNarrow} />
          <VisitorsAppearance
            onWallpaper={setWallpaper}
            allowsSaver={!isNarrow && !(media.element && media.isPlaying)}
          />
          {activeKind !== "player" && activeKind !== "portfolio" && (
            <div className={styles.corner}>{corner}</div>
          )}
        </main>
        <Taskbar desk={desk} state={state} music={music} speaker={speaker} />
      </div>
      {resume && activeKind !== "viewer" && <Printout />}
    </RuntimeContext>
  );
}
