import { programUrl } from "../../model/desktop/desktop";
import { RESUME_FILE } from "../../model/desktop/fileTree";
import { canonicalPath, PATHS, tabPath } from "../../model/pages/routes";
import { currentLayout, onLayoutChange } from "../site/runtime/layout";
import { onUrlChange } from "../site/runtime/navigation/history";
import type { Batcher } from "./batcher";

/** Keeps a full batch within the server's request size limit. */
const MAX_URL_LENGTH = 350;

/** Reports each URL change and outbound link. The server maps the URLs to pages and projects. */
export function watchOpens(base: string, batcher: Batcher): void {
  const pathOf = ({ pathname }: { pathname: string }) => canonicalPath(pathname.slice(base.length));
  const open = (url: string) => batcher.open(url.slice(0, MAX_URL_LENGTH));

  function reportUrl(): void {
    const path = pathOf(location);
    // Match by suffix, since the path may have a language prefix.
    if (path.endsWith(tabPath("resume"))) {
      // On the mobile page this is the contact row, which a visitor only scrolls past.
      if (currentLayout() === "mobile") return;
      batcher.openResume();
    }
    open(path);
    if (!path.endsWith(programUrl("viewer")) || !location.hash) return;
    if (location.hash === `#${RESUME_FILE}`) batcher.openResume();
    else open(path + location.hash);
  }

  function reportLink({ target, button }: MouseEvent): void {
    const link = target instanceof Element && target.closest("a");
    if (!link || button > 1 || !link.protocol?.startsWith("http")) return;
    const path = pathOf(link);
    if (link.origin !== location.origin) open(link.href);
    else if (path.endsWith(PATHS.resumePdf) || path.endsWith(PATHS.resumeText))
      batcher.openResume();
  }

  onUrlChange(reportUrl);
  onLayoutChange(reportUrl);
  addEventListener("click", reportLink);
  addEventListener("auxclick", reportLink);
  reportUrl();
}
