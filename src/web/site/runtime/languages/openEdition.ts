import type { EditionData, PageData } from "../../../../model/pages/pageData";
import type { Runtime } from "../context";
import { createChunkLoader } from "../loading/chunkLoader";
import { fetchData } from "../loading/fetchData";
import type { Notices } from "../loading/notices";
import { createNavigation, type Navigation } from "../navigation/navigation";
import { createPageLoader } from "../navigation/pageLoader";
import { createStore } from "../store";
import type { View } from "../view";

/** The app in one language. Each is made once, and waits while another is on screen. */
export interface OpenEdition {
  runtime: Runtime & { navigation: Navigation };
  sheet: CSSStyleSheet | null | undefined;
  /** Starts its navigation, the first time that it is shown. */
  start?(): void;
}

export async function openEdition(
  language: string,
  first: PageData,
  notices: Notices,
): Promise<OpenEdition> {
  const { css, ...own } = await fetchData<EditionData>(first.editions?.[language] ?? "");
  const data = { ...first, ...own, resume: undefined };
  const { shell, dataUrl } = data;
  const chunks = createChunkLoader(data);
  // The view is set before it is shown. No address asks for the first page, which is another language's.
  const view = createStore<View>({ page: first.page, path: "", layout: "both" });
  const navigation = createNavigation(shell, view, createPageLoader(data, "?", chunks), notices);
  const sheet = new CSSStyleSheet({ disabled: true });
  sheet.replaceSync(css);
  document.adoptedStyleSheets.push(sheet);
  return { runtime: { shell, view, chunks, dataUrl, navigation }, sheet, start: navigation.start };
}
