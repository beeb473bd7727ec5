import { hydrateRoot } from "react-dom/client";
import { DATA_ID, ROOT_ID } from "../../model/constants";
import type { PageData } from "../../model/pages/pageData";
import { App } from "./App";
import { countVisit } from "./features/visits/countVisit";
import type { Runtime } from "./runtime/context";
import { guardDoubleClicks } from "./runtime/doubleClick";
import { keepFocus } from "./runtime/keepFocus";
import type { startEditions } from "./runtime/languages/editions";
import { currentLayout } from "./runtime/layout";
import { createChunkLoader } from "./runtime/loading/chunkLoader";
import { createNotices } from "./runtime/loading/notices";
import { currentEntry } from "./runtime/navigation/history";
import { createNavigation } from "./runtime/navigation/navigation";
import { createPageLoader } from "./runtime/navigation/pageLoader";
import { pathInUrl } from "./runtime/navigation/urls";
import { persistPlaces } from "./runtime/places/savedPlaces";
import type * as PreviewModule from "./runtime/preview/Preview";
import { createStore, type Store } from "./runtime/store";
import type { View } from "./runtime/view";

async function main(): Promise<void> {
  const root = document.getElementById(ROOT_ID);
  const data: PageData = JSON.parse(document.getElementById(DATA_ID)?.textContent ?? "null");
  if (!root || !data.words.common) throw new Error("This page was not written by Hompy.");
  const { shell, page, resume } = data;
  const path = pathInUrl(shell, performance.getEntriesByType("navigation")[0]?.name);
  const chunks = createChunkLoader(data);
  const loadPage = createPageLoader(data, path, chunks);
  const notices = createNotices(data.words.common);

  // Outside React, so that no render, resize or change of route can count a second visit.
  void countVisit(shell, chunks, notices);

  // Until its screens load, the page is static HTML with working links.
  let layout = currentLayout();
  for (;;) {
    const [result, editions] = await Promise.all([
      loadPage(path, layout),
      shell.languages && chunks.load("editions"),
      data.chunks.preview && chunks.load("preview"),
    ]);
    if (!result.page) await notices.askToRetry("page", result.chunkFailure);
    else if (editions && "failure" in editions) await notices.askToRetry("page", editions.failure);
    else if (layout === currentLayout()) break;
    layout = currentLayout();
  }

  const view = createStore<View>({ page, resume, path, layout, entry: currentEntry() });
  const navigation = createNavigation(shell, view, loadPage, notices);
  persistPlaces();
  keepFocus();
  guardDoubleClicks();
  navigation.start();
  const runtime = { shell, view, chunks, data, navigation, otherViews: new Set<Store<View>>() };
  const editions = chunks.moduleOf<{ startEditions: typeof startEditions }>("editions");
  const Root = chunks.moduleOf<typeof PreviewModule>("preview")?.withUpdates(App) ?? App;
  const appOf = (one: Runtime) => <Root runtime={one} />;
  if (editions) editions.startEditions({ data, runtime, notices, root, appOf });
  else hydrateRoot(root, appOf(runtime));
}

void main();
