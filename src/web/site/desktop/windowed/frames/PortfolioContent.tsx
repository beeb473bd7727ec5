import "./PortfolioContent.css";
import { memo, useCallback } from "react";
import { PATHS } from "../../../../../model/pages/routes";
import { RuntimeContext, useRuntime, useView, useWords } from "../../../runtime/context";
import { GoneError } from "../../../runtime/loading/fetchData";
import { nestScreens } from "../../../runtime/nestScreens";
import { screensOf } from "../../../runtime/pageKinds";
import { useData } from "../../../ui/appKit/useData";
import type { WorkspaceDesk } from "../state/createDesk";
import { windowOf } from "../state/windows";
import { pathOf } from "../state/windowUrls";
import styles from "./AppContent.module.css";

/** Fetches the Portfolio window's page after a reload at another window's URL. */
function Restoring({ desk }: { desk: WorkspaceDesk }) {
  const { loading } = useWords("common");
  const load = useCallback(async () => {
    let path = pathOf(windowOf(desk.store.get(), "portfolio")?.url ?? "");
    let result = await desk.runtime.navigation?.prefetch(path);
    // The stored page may be a post that exists only in another language.
    if (!result?.page && result?.isGone) {
      path = PATHS.portfolio;
      desk.dispatch({ type: "describe", id: "portfolio", changes: { url: path } });
      result = await desk.runtime.navigation?.prefetch(path);
    }
    if (desk.portfolio.get().page.tabLabel) return;
    if (result?.page) {
      desk.portfolio.set({ page: result.page, resume: result.resume, path });
      desk.syncUrl();
    } else {
      throw result?.isGone ? new GoneError() : new Error();
    }
  }, [desk]);
  return <div className={styles.about}>{useData(load).failure || loading}</div>;
}

function Screens({ desk }: { desk: WorkspaceDesk }) {
  const { chunks, shell } = useRuntime();
  const { page } = useView();
  if (!page.tabLabel) return <Restoring desk={desk} />;
  // The first screen is the desktop itself.
  return nestScreens(screensOf(page, "desktop", shell).slice(1), chunks);
}

export const PortfolioContent = memo(({ desk }: { desk: WorkspaceDesk }) => (
  <RuntimeContext value={desk.portfolioRuntime}>
    <Screens desk={desk} />
  </RuntimeContext>
));
