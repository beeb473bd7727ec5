import { type ComponentType, memo, type RefObject, useLayoutEffect, useMemo, useRef } from "react";
import type { Program } from "../../../../../model/desktop/apps";
import { chunkOf } from "../../../../../model/desktop/desktop";
import { fill } from "../../../../../model/i18n/fill";
import { PATHS } from "../../../../../model/pages/routes";
import { useShell, useWords } from "../../../runtime/context";
import { ErrorBoundary } from "../../../runtime/loading/ErrorBoundary";
import { useChunk } from "../../../runtime/loading/useChunk";
import { Link } from "../../../runtime/navigation/Link";
import { AppIcon } from "../../../ui/appKit/AppIcon";
import type { AppProps, AppWindow } from "../../../ui/appKit/contract";
import controls from "../../../ui/controls.module.css";
import type { WorkspaceDesk } from "../state/createDesk";
import { windowOf } from "../state/windows";
import styles from "./AppContent.module.css";
import { focusIfWaiting } from "./frameElement";
import { fit } from "./geometry";

interface AppContentProps extends Pick<AppProps, "file" | "isVisible"> {
  desk: WorkspaceDesk;
  id: string;
  program: Program;
}

function ownWindow(desk: WorkspaceDesk, id: string, root: RefObject<Element | null>): AppWindow {
  return {
    offerFocus: () => focusIfWaiting(root.current),
    showFile: (path) => desk.showFile(id, path),
    setTitle: (title, icon) => desk.dispatch({ type: "describe", id, changes: { title, icon } }),
    readState: () => Object(windowOf(desk.store.get(), id)?.appState),
    writeState: (appState) => desk.dispatch({ type: "describe", id, changes: { appState } }),
    close: () => desk.close(id),
    resize(size, isMinimum) {
      const state = desk.store.get();
      const window = windowOf(state, id);
      if (!window || window.isMaximized) return;
      const { rect, min } = window;
      if (isMinimum && rect.width >= size.width && rect.height >= size.height) return;
      desk.dispatch({ type: "place", id, rect: fit({ ...rect, ...size }, min, state.area, true) });
    },
  };
}

/** Loads an app. Its description shows until the chunk arrives, or if scripts are off. */
// Memoized on primitive props, so that moving or raising a window does not re-render its app.
export const AppContent = memo(({ desk, id, program, file, isVisible }: AppContentProps) => {
  const words = useWords("appNames", "windows", "common");
  const { name } = useShell().owner;
  const { module, failure } = useChunk<{ default: ComponentType<AppProps> }>(chunkOf(program));
  const root = useRef<HTMLDivElement>(null);
  const frame = useMemo(() => ownWindow(desk, id, root), [desk, id]);
  useLayoutEffect(() => {
    if (module) focusIfWaiting(root.current);
  }, [module]);

  return (
    <div ref={root} className={styles.app}>
      {module ? (
        <ErrorBoundary>
          <module.default desk={desk} frame={frame} file={file} isVisible={isVisible} />
        </ErrorBoundary>
      ) : (
        <div className={styles.about}>
          <AppIcon name={program === "viewer" ? "document" : program} size={48} />
          <strong>{words[`${program}App`]}</strong>
          <p>{fill(words[`${program}About`], { name })}</p>
          {failure ?? <p data-needs-script>{words.loading}</p>}
          <noscript>
            <p>{words.needsScript}</p>
          </noscript>
          <Link href={PATHS.portfolio} className={controls.button}>
            {words.portfolioInvitation}
          </Link>
        </div>
      )}
    </div>
  );
});
