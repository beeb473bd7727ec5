// The build's only entry into the app. `publish` imports nothing else from `web`.

import { renderToStaticMarkup, renderToString } from "react-dom/server";
import type { PageData } from "../../model/pages/pageData";
import type { Preload } from "../../model/site/picture";
import { App } from "./App";
import { EMBEDS, FEATURES, SCREENS } from "./chunks";
import { type Runtime, RuntimeContext } from "./runtime/context";
import {
  type ChunkName,
  type ChunkResults,
  createChunkLoader,
} from "./runtime/loading/chunkLoader";
import { LAYOUTS, screensOf } from "./runtime/pageKinds";
import { createStore } from "./runtime/store";
import type { View } from "./runtime/view";
import { ICONS } from "./ui/icons";
import avatar from "./ui/pictures/avatar.png";
import { ResumeText } from "./ui/resume/ResumeText";

export { featuresOf, hasMobilePage, type Layout, screensOf } from "./runtime/pageKinds";
export type { ChunkName };

/** The published URLs of the built-in images. */
export const ART = { favicon: ICONS.house, avatar };

const PRERENDERED: Partial<Record<ChunkName, () => Promise<unknown>>> = {
  ...SCREENS,
  ...FEATURES,
  ...EMBEDS,
};
const loaded: ChunkResults = {};

/** Preloads the chunks that the pages use. Call it before rendering, which is synchronous. */
export async function loadChunks(names: ChunkName[]): Promise<void> {
  for (const name of names.filter((one) => one in PRERENDERED))
    loaded[name] ??= { module: await PRERENDERED[name]?.() };
}

function runtimeOf(data: PageData): Runtime {
  const { shell, page, resume } = data;
  const view = createStore<View>({ page, resume, path: page.path, layout: "both" });
  return { shell, view, data, chunks: createChunkLoader(data, loaded) };
}

export interface RenderedApp {
  markup: string;
  preloads: Preload[];
}

/** The app's markup, with both layouts. Synchronous: a streamed render needs inline scripts. */
export function renderApp(data: PageData): RenderedApp {
  const screens = LAYOUTS.flatMap((layout) => screensOf(data.page, layout, data.shell));
  const missing = screens.find((name) => !loaded[name]);
  if (missing) throw new Error(`The screen ${missing} is not loaded, and would render as nothing.`);
  const preloads: Preload[] = [];
  return { markup: renderToString(<App runtime={{ ...runtimeOf(data), preloads }} />), preloads };
}

/** The resume as text, for a page with no script. */
export function renderResumeText(data: PageData): string {
  return renderToStaticMarkup(
    <RuntimeContext value={runtimeOf(data)}>
      <ResumeText isWholePage />
    </RuntimeContext>,
  );
}

const STYLE_SHEETS = import.meta.glob<string>("./**/*.css", {
  query: "?inline",
  import: "default",
  eager: true,
});

const SHEET_PATHS = Object.keys(STYLE_SHEETS);

/** A stylesheet's minified CSS, by its path in `web/site`. Names are short: pages list them. */
export function styleSheet(path: string): [name: string, css: string] {
  const css = STYLE_SHEETS[`./${path}`];
  if (css === undefined) throw new Error(`The package was built without ${path}.`);
  // The name starts with a letter, because objects reorder integer keys.
  return [`s${SHEET_PATHS.indexOf(`./${path}`).toString(36)}`, css.trim()];
}
