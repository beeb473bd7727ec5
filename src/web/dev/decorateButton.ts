import {
  DECORATOR_EVENTS,
  DECORATOR_PATHS,
  DECORATOR_STORAGE_KEY,
} from "../../model/build/liveReload";
import css from "./decorateButton.css?inline";
import { element, shadowHost } from "./shadowHost";

interface Handlers {
  onClosed(): void;
  /** The decorator's script did not come. */
  onFailed(): void;
}

// Not `import()`: a browser may remember its failure, and the bundler would add a helper to the visitors' entry.
function loadScript(): Promise<unknown> {
  return new Promise((onload, onerror) => {
    const script = document.createElement("script");
    document.head.append(Object.assign(script, { src: DECORATOR_PATHS.script, onload, onerror }));
  });
}

/** Adds the button, and opens the decorator again if it was open before a reload. */
export function addDecorateButton({ onClosed, onFailed }: Handlers) {
  const { host, shadow } = shadowHost("hompy-tools", css);
  const button = element("button", "Decorate");
  button.title = "Arrange your mini-room and dress your figure. Visitors never see this button.";
  const tools = element("aside", button);
  Object.assign(tools, { ariaLabel: "Preview tools", lang: "en" });
  shadow.append(tools);
  document.body.append(host);

  let script: Promise<unknown> | undefined;
  let isOpen = false;

  async function open(): Promise<void> {
    if (isOpen) return;
    isOpen = true;
    try {
      script ??= loadScript();
      await script;
      dispatchEvent(new Event(DECORATOR_EVENTS.open));
    } catch {
      [script, isOpen] = [undefined, false];
      onFailed();
    }
  }

  button.addEventListener("click", open);
  addEventListener(DECORATOR_EVENTS.closed, () => {
    isOpen = false;
    button.focus();
    onClosed();
  });
  if (sessionStorage.getItem(DECORATOR_STORAGE_KEY)) void open();
  return { isOpen: () => isOpen };
}
