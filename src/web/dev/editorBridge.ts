// The preview's side of the editor's frame. It finds parts of a page by their text, so that the
// published markup needs no marks for the editor.
import { UPDATE_EVENT, type UpdateRequest } from "../../model/build/liveReload";
import { type PreviewMessage, type ShowMessage, searchKeyOf } from "../../model/editor/protocol";

/** An element with more text than this is a whole pane, which says nothing about a click. */
const MAX_TEXT_LENGTH = 1200;
/** How long a page may take to show a text, after a navigation. */
const REVEAL_MS = 1500;

function textsAround(target: Element): string[] {
  const texts = target instanceof HTMLImageElement ? [target.alt] : [];
  for (let one: Element | null = target; one; one = one.parentElement) {
    if (one.textContent.length > MAX_TEXT_LENGTH && texts.length > 0) break;
    if (one.textContent.length <= MAX_TEXT_LENGTH || one.matches("p, li, pre"))
      texts.push(one.textContent);
    else break;
  }
  return [...new Set(texts)].filter(Boolean);
}

function elementShowing(text: string): Element | undefined {
  const key = searchKeyOf(text.split("\n")[0] ?? "").slice(0, 40);
  const has = (one: Element) =>
    (one.checkVisibility() || getComputedStyle(one).display === "contents") &&
    searchKeyOf(one.textContent).includes(key);
  let found: Element | undefined;
  for (
    let next = [...document.querySelectorAll("main")].find(has) as Element | undefined;
    key && next;
  ) {
    found = next;
    next = [...next.children].find(has);
  }
  return found;
}

let revealing: ReturnType<typeof setTimeout> | undefined;

function reveal(message: ShowMessage, isThere: () => boolean, until: number): void {
  clearTimeout(revealing);
  const found = isThere() ? elementShowing(message.text ?? "") : undefined;
  if (!found && performance.now() < until)
    revealing = setTimeout(reveal, 100, message, isThere, until);
  found?.scrollIntoView({ block: "nearest" });
  const outline = ["3px solid #ffb400", "3px solid #ffb400", "3px solid #ffb40000"];
  if (!message.isQuiet) found?.animate({ outline, outlineOffset: ["2px", "2px"] }, 1400);
}

export function connectToEditor(editor: string, base: string): void {
  const origins = [editor, editor.replace("127.0.0.1", "localhost")];
  // The CSP lets only the editor be the parent, under either name.
  const tell = (message: PreviewMessage) => parent.postMessage(message, "*");
  const here = () => location.pathname.slice(base.length).replace(/(.)\/$/, "$1");

  async function show(message: ShowMessage): Promise<void> {
    const { path, language, text } = message;
    if (text) reveal(message, () => path === here(), performance.now() + REVEAL_MS);
    if (!path || path === here()) return;
    const detail: UpdateRequest = { path };
    if (language === document.documentElement.lang)
      dispatchEvent(new CustomEvent(UPDATE_EVENT, { detail }));
    if (!(await detail.result)) location.replace(base + path);
  }

  addEventListener("message", ({ source, origin, data }) => {
    if (source === parent && origins.includes(origin)) void show(data);
  });
  addEventListener(
    "click",
    ({ target, isTrusted, detail }) => {
      // A key that follows a link is browsing, and so is a click on the site's own controls.
      if (!(target instanceof Element) || !isTrusted || detail === 0) return;
      const part = target.closest("[data-room]")
        ? "room"
        : target.matches("img")
          ? "picture"
          : undefined;
      if (!part && target.closest("nav, button, input, textarea, select, summary")) return;
      tell({ type: "click", path: here(), texts: textsAround(target), part });
    },
    true,
  );
  addEventListener("pagehide", () => tell({ type: "gone" }));
  tell({ type: "ready" });
}
