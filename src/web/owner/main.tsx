// The owner's page: one HTML file that shares no script with the visitors' app.
import { createRoot } from "react-dom/client";
import { ROOT_ID } from "../../model/constants";
import "../site/global.css";
import { guardDoubleClicks } from "../site/runtime/doubleClick";
import { keepFocus } from "../site/runtime/keepFocus";
import { OwnerApp } from "./OwnerApp";
import { language, site, words } from "./site";

const root = document.getElementById(ROOT_ID);
document.documentElement.lang = language;
document.title = `${words.controlPanel} · ${site.name}`;
guardDoubleClicks();
keepFocus();

function show(container: HTMLElement): void {
  const app = createRoot(container);
  app.render(<OwnerApp />);
  // Otherwise Back could restore the page from the back/forward cache, still logged on.
  addEventListener("pagehide", () => app.unmount(), { once: true });
}

if (root) {
  show(root);
  addEventListener("pageshow", ({ persisted }) => persisted && show(root));
}
