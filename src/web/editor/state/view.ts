// Where the owner is: the section in the URL, the field that should have focus, and the preview.
import type { Path } from "../../../content/schema/source";
import type { ShowMessage } from "../../../model/editor/protocol";
import { languageAt } from "../../../model/i18n/languages";
import { decodePath } from "../../../model/pages/routes";
import { createStore } from "../../site/runtime/store";
import { currentSite } from "./site";

export interface Route {
  section: string;
  /** A document, an application or an album's folder. */
  item?: string;
  isSource?: boolean;
}

export interface FocusRequest {
  path?: Path;
  language?: string;
  /** For a text editor: a line of the file, or a text on it. */
  line?: number;
  text?: string;
}

export const hrefOf = ({ section, item, isSource }: Route) =>
  `#/${section}${item ? `/${encodeURIComponent(item)}` : ""}${isSource ? "?source" : ""}`;

function routeNow(): Route {
  const [, section = "basics", item, source] =
    /^#\/(\w+)(?:\/([^?]+))?(\?source)?/.exec(location.hash) ?? [];
  return { section, item: item && decodePath(item), isSource: Boolean(source) };
}

export const view = createStore<{
  route: Route;
  focus?: FocusRequest;
  shown: ShowMessage;
  /** An application's PDF, which takes the place of the site. */
  pdf?: { bytes?: Uint8Array };
}>({ route: routeNow(), shown: {} });

addEventListener("hashchange", () => view.set({ route: routeNow() }));

export function go(route: Route, focus?: FocusRequest): void {
  location.hash = hrefOf(route);
  view.set({ route: routeNow(), focus });
}

export const requestFocus = (focus: FocusRequest | undefined) => view.set({ focus });

/** After a click in the preview it stays on its page, until the owner moves on in the editor. */
let isPinned = false;

export function pinPreview(isWanted = true): void {
  isPinned = isWanted;
}
addEventListener("pointerdown", () => (isPinned = false), true);
addEventListener("focusin", () => (isPinned &&= view.get().focus !== undefined), true);

export function languageOfPage(path: string): string {
  const { prefixes, languages } = currentSite();
  const all = Object.entries(prefixes).map(([tag, prefix]) => ({ tag, prefix, name: tag }));
  return languageAt(all, path)?.tag ?? languages[0];
}

export function showInPreview(path: string | undefined, text?: string, isQuiet?: boolean): void {
  if (!isPinned && path)
    view.set({ shown: { path, text, isQuiet, language: languageOfPage(path) } });
}
