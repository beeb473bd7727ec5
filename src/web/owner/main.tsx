// The owner's page. It is built apart from the visitors' app, and only the owner downloads it.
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
  // Or Back could bring the page out of the browser's memory, still logged on.
  addEventListener("pagehide", () => app.unmount(), { once: true });
}

if (root) {
  show(root);
  addEventListener("pageshow", ({ persisted }) => persisted && show(root));
}
