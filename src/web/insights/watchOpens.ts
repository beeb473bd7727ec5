import { programUrl } from "../../model/desktop/desktop";
import { RESUME_FILE } from "../../model/desktop/fileTree";
import { canonicalPath, PATHS, tabPath } from "../../model/pages/routes";
import { currentLayout, onLayoutChange } from "../site/runtime/layout";
import { onUrlChange } from "../site/runtime/navigation/history";
import type { Batcher } from "./batcher";

/** So that a full batch stays within the host's limit. */
const MAX_ADDRESS_LENGTH = 350;

/** Reports each address that the page comes to have, and each link that leads out of the app. */
export function watchOpens(base: string, batcher: Batcher): void {
  const pathOf = ({ pathname }: { pathname: string }) => canonicalPath(pathname.slice(base.length));
  const open = (address: string) => batcher.open(address.slice(0, MAX_ADDRESS_LENGTH));

  function noteAddress(): void {
    const path = pathOf(location);
    // By their ends, since a language's prefix may stand before them.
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

  function noteLink({ target, button }: MouseEvent): void {
    const link = target instanceof Element && target.closest("a");
    if (!link || button > 1 || !link.protocol?.startsWith("http")) return;
    const path = pathOf(link);
    if (link.origin !== location.origin) open(link.href);
    else if (path.endsWith(PATHS.resumePdf) || path.endsWith(PATHS.resumeText))
      batcher.openResume();
  }

  onUrlChange(noteAddress);
  onLayoutChange(noteAddress);
  addEventListener("click", noteLink);
  addEventListener("auxclick", noteLink);
  noteAddress();
}
