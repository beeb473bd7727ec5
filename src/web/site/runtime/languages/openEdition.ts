import type { EditionData, PageData } from "../../../../model/pages/pageData";
import type { Runtime } from "../context";
import { createChunkLoader } from "../loading/chunkLoader";
import { fetchData } from "../loading/fetchData";
import type { Notices } from "../loading/notices";
import { createNavigation, type Navigation } from "../navigation/navigation";
import { createPageLoader } from "../navigation/pageLoader";
import { createStore } from "../store";
import type { View } from "../view";

/** The runtime of one language. Each is created once, and idles while another is shown. */
export interface OpenEdition {
  runtime: Runtime & { navigation: Navigation };
  sheet: CSSStyleSheet | null | undefined;
  /** Starts the edition's navigation. Called the first time that the edition is shown. */
  start?(): void;
}

export async function openEdition(
  language: string,
  first: PageData,
  notices: Notices,
): Promise<OpenEdition> {
  const { css, ...own } = await fetchData<EditionData>(first.editions?.[language] ?? "");
  const data = { ...first, ...own, resume: undefined };
  const { shell } = data;
  const chunks = createChunkLoader(data);
  // A placeholder, replaced before it is shown. Below, "?" matches no path, so the page loader
  // never returns `first.page`, which is in another language.
  const view = createStore<View>({ page: first.page, path: "", layout: "both" });
  const navigation = createNavigation(shell, view, createPageLoader(data, "?", chunks), notices);
  const sheet = new CSSStyleSheet({ disabled: true });
  sheet.replaceSync(css);
  document.adoptedStyleSheets.push(sheet);
  return {
    runtime: { shell, view, chunks, data, navigation, otherViews: new Set() },
    sheet,
    start: navigation.start,
  };
}
