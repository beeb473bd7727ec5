import { programUrl } from "../../model/desktop/desktop";
import { RESUME_FILE } from "../../model/desktop/fileTree";
import { canonicalPath, PATHS, tabPath } from "../../model/pages/routes";
import { RESUME_SHOWN_EVENT } from "../../model/visits/insights";
import { currentLayout, onLayoutChange } from "../site/runtime/layout";
import { onBackOrForward, onUrlChange } from "../site/runtime/navigation/history";
import type { Batcher } from "./batcher";

/** Keeps a full batch within the server's request size limit. */
const MAX_URL_LENGTH = 350;

interface Landing {
  base: string;
  /** The URL prefix of each language, "" included. */
  prefixes: string[];
  /** False after a reload or Back, which show again what was already counted. */
  isFresh: boolean;
}

const linkOf = ({ target }: Event) => (target instanceof Element ? target.closest("a") : null);

/** Reports each URL change and outbound link. The server maps the URLs to pages and projects. */
export function watchOpens({ base, prefixes, isFresh }: Landing, batcher: Batcher): void {
  const open = (url: string) => batcher.open(url.slice(0, MAX_URL_LENGTH));
  const isAt = ({ pathname }: { pathname: string }, path: string) =>
    prefixes.some((prefix) => canonicalPath(pathname) === base + prefix + path);
  const isResumeTab = (url: { pathname: string }) => isAt(url, tabPath("resume"));

  // The Resume tab shares its URL with the mobile page's contact row, so scrolling, a rotation and
  // Back all lead there too. It counts only when a click or a link led to it, on the desktop.
  let isTabWanted = isFresh && isResumeTab(location) && currentLayout() === "desktop";
  /** The Portfolio keeps its tab while the URL names another window. */
  let isTabCurrent = false;
  let isViewerCounted = !isFresh;

  function reportUrl(): void {
    const path = canonicalPath(location.pathname.slice(base.length));
    const hasFile = isAt(location, programUrl("viewer")) || isAt(location, programUrl("run"));
    const file = hasFile ? location.hash : "";
    const isInViewer = file === `#${RESUME_FILE}`;
    if (isInViewer && !isViewerCounted) batcher.openResume();
    isViewerCounted = isInViewer;
    if (path.includes(PATHS.portfolio)) isTabCurrent = isResumeTab(location);
    if (isResumeTab(location)) {
      if (!isTabWanted || currentLayout() === "mobile") return;
      batcher.openResume();
    }
    open(path);
    if (file && !isInViewer) open(path + file);
  }

  function noteIntent(event: MouseEvent): void {
    const link = linkOf(event);
    // A link with `hreflang` is the language switch, which stays on the same tab.
    const isOwnLink = link && isResumeTab(link) && !link.hreflang;
    isTabWanted = currentLayout() === "desktop" && Boolean(!isTabCurrent || isOwnLink);
  }

  function forgetIntent(): void {
    isTabWanted = false;
  }

  function reportLink(event: MouseEvent): void {
    const link = linkOf(event);
    if (!link || event.button > 1 || !link.protocol?.startsWith("http")) return;
    if (link.origin !== location.origin) open(link.href);
    else if (isAt(link, PATHS.resumePdf) || isAt(link, PATHS.resumeText)) batcher.openResume();
  }

  /** Most pages print the resume in their place. */
  function reportPrint(): void {
    if (document.querySelector("[data-printout]")) batcher.openResume();
  }

  onLayoutChange(forgetIntent);
  onBackOrForward(() => {
    forgetIntent();
    isViewerCounted = true;
  });
  onUrlChange(reportUrl);
  // In the capture phase, since the app may change the URL before the click bubbles this far.
  addEventListener("click", noteIntent, true);
  addEventListener("click", reportLink);
  addEventListener("auxclick", reportLink);
  // Runs before the app's listener, which removes the printout.
  addEventListener("afterprint", reportPrint);
  matchMedia("print").addEventListener("change", reportPrint);
  addEventListener(RESUME_SHOWN_EVENT, batcher.openResume);
  reportUrl();
}
