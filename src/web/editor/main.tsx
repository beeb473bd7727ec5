// The entry point of the editor and the wizard: a separate bundle, which no visitor loads.
import "./strictCsp";
import "./hangulFont";
import { createRoot } from "react-dom/client";
import { inEdition } from "../../model/i18n/languages";
import { guardDoubleClicks } from "../site/runtime/doubleClick";
import { useStore } from "../site/runtime/store";
import { SECTION_GROUPS, SECTIONS } from "./sections/sections";
import { Wizard } from "./setup/Wizard";
import { Editor } from "./shell/Editor";
import { listenForShortcuts } from "./shell/shortcuts";
import { currentSite, followBuilds, siteStore } from "./state/site";
import { keepUnsavedText } from "./state/unsaved";
import { hrefOf, languageOfPage, type Route, requestFocus } from "./state/view";
import { interfaceLanguage, t } from "./words/words";
import "./styles/window.css";
import "./styles/controls.css";
import "./styles/form.css";
import "./styles/problems.css";
import "./styles/source.css";
import "./styles/lists.css";
import "./styles/tiles.css";
import "./styles/preview.css";
import "./styles/room.css";
import "./styles/wizard.css";

/** The section for the page on which Edit was pressed. */
function routeOfPage(page: string): Route | undefined {
  const { documents, prefixes } = currentSite();
  const prefix = prefixes[languageOfPage(page)];
  const document = documents.find(({ path }) => path === page);
  const section = SECTION_GROUPS.flatMap(([, names]) => names).find((name) => {
    const own = SECTIONS[name].page;
    return own?.startsWith("/portfolio/") && page.startsWith(inEdition(prefix, own));
  });
  return document ? { section: document.kind, item: document.file } : section && { section };
}

function start(): void {
  keepUnsavedText(currentSite().folderId);
  const route = routeOfPage(new URLSearchParams(location.search).get("page") ?? "");
  if (location.hash) return;
  const { isSetup } = currentSite();
  location.replace(hrefOf(route ?? { section: isSetup ? "start" : "basics" }));
  if (!route && !isSetup) requestFocus({ path: ["basics", "name"] });
}

function App() {
  const { language } = useStore(interfaceLanguage);
  const { site } = useStore(siteStore);
  document.documentElement.lang = language;
  if (!site) return <p className="waiting">{t("loading")}</p>;
  return site.isSetup ? <Wizard key={language} /> : <Editor key={language} />;
}

const stopWaiting = siteStore.subscribe(() => {
  if (!siteStore.get().site) return;
  stopWaiting();
  start();
});
listenForShortcuts();
guardDoubleClicks();
followBuilds();
createRoot(document.getElementById("editor") ?? document.body).render(<App />);
